// Dice So Nice is optional. While its dice fly on this client, a card holds back what they decide.
import type { Attempt } from "../data/card/attempt.ts";
import { isOpposed, mainAttempt } from "../data/card/verdict.ts";
import { seesNumbers, seesResistance, seesResult } from "../data/gate.ts";
import { characterAt, type Card } from "../data/world.ts";
import { isResistance } from "../dice/game-roll.ts";
import type { CardRoller } from "../play/roll/card-roller.ts";
import { pause } from "../waits.ts";

interface Dice3d {
  showForRoll(
    roll: object,
    user: User.Implementation,
    synchronize: boolean,
    whisper: null,
    blind: boolean,
    message: string,
    speaker: object,
  ): Promise<unknown>;
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      diceSoNiceMessagePreProcess: typeof passOverRebuiltRolls;
      diceSoNiceMessageProcessed: typeof passOverRebuiltRolls;
    }
  }
}

/** Dice that came to a card after it was posted. They travel in the update's options, and each client shows those that it may see. */
export interface LateDice {
  user: string;
  throws: { attempt: string; roll: string }[];
}

/** The module's promises can hang. */
const PATIENCE = 15_000;

const flying = new Map<string, { attempts: Set<string>; landed: Promise<void> }>();

/** The ids of the cards whose dice we show ourselves. */
const takenOver = new Set<string>();

function dice3d(): Dice3d | undefined {
  const withModules: { ready: boolean; dice3d?: Dice3d } = game;
  return withModules.dice3d;
}

function hold(card: Card, attempts: string[], animation: Promise<unknown>): void {
  // The module parks a hidden tab's dice until it is shown, and the referee must not wait for that.
  if (document.hidden) return;
  const earlier = flying.get(card.id);
  const flight = {
    attempts: new Set([...(earlier?.attempts ?? []), ...attempts]),
    landed: Promise.allSettled([earlier?.landed, Promise.race([animation, pause(PATIENCE)])]).then(() => {
      if (flying.get(card.id) === flight) flying.delete(card.id);
    }),
  };
  flying.set(card.id, flight);
}

/** The module animates a new message's rolls by itself, from a hook that runs after this call. */
export function watchFirstDice(card: Card): void {
  const module = dice3d();
  if (!module || !card.isRoll || !card.isContentVisible) return;
  // The module would show the whole roll.
  if (!card.system.attempts.every((attempt) => seesResistance(attempt) && (!attempt.tieDie || seesNumbers()))) {
    const attempt = mainAttempt(card.system)?.id ?? "";
    const throws = card.rolls.map((roll) => ({ attempt, roll: JSON.stringify(roll) }));
    return showLateDice(card, { user: card.author?.id ?? "", throws });
  }
  // Waiting for a message that the module has passed over would never end.
  const isAnimated = (): boolean => "_dice3danimating" in card && Boolean(card._dice3danimating);
  const animation = pause(0).then(() => (isAnimated() ? module.waitFor3DAnimationByMessageID(card.id) : null));
  hold(card, ["", ...card.system.attempts.map(({ id }) => id)], animation);
}

export const lateDice = (roller: CardRoller, user: User.Implementation): LateDice => ({
  user: user.id ?? "",
  throws: roller.throws.map(({ attempt, roll }) => ({ attempt, roll: JSON.stringify(roll) })),
});

/**
 * The module takes an update's last rolls for new ones, thrown by the card's author. On a rebuilt card they may be
 * neither, so `showLateDice` shows what is new instead.
 */
function passOverRebuiltRolls(message: string, interception: { willTrigger3DRoll: boolean }): void {
  if (takenOver.has(message)) interception.willTrigger3DRoll = false;
}

export function registerDiceSoNice(): void {
  Hooks.on("diceSoNiceMessagePreProcess", passOverRebuiltRolls);
  // The same, before the module's version 6.
  Hooks.on("diceSoNiceMessageProcessed", passOverRebuiltRolls);
}

/** The module needs it to hide the dice of the GM's creatures. Damage is the card's own. */
function speakerOf(card: Card, attempt: Attempt | undefined): object {
  const actor = attempt && characterAt(attempt.actor.uuid);
  return actor ? ChatMessage.getSpeaker({ actor, token: actor.token ?? undefined }) : card.speaker;
}

/** As much of a throw as this user may see. The only single die of a test is its tie die. */
function seenOf(card: Card, attempt: Attempt | undefined, roll: Roll.Any): Roll.Any[] {
  if (!seesResult(card, attempt)) return [];
  if (!attempt || !isOpposed(attempt) || seesNumbers()) return [roll];
  const seen = roll.dice.filter((die) => die.values.length > 1 && (seesResistance(attempt) || !isResistance(die)));
  return seen.length === roll.dice.length ? [roll] : seen.map((die) => Roll.fromTerms([die]));
}

/** Call it for each of the referee's writes, before the module's own hook runs. */
export function showLateDice(card: Card, { user, throws }: LateDice): void {
  takenOver.add(card.id);
  const module = dice3d();
  if (!module) return;
  const roller = game.users.get(user) ?? game.user;
  for (const { attempt: id, roll } of throws) {
    const attempt = card.system.attempts.find((each) => each.id === id);
    // An unseen target's save is not among a player's facts.
    if (id && !attempt) continue;
    for (const seen of seenOf(card, attempt, Roll.fromJSON(roll)))
      hold(card, [id], module.showForRoll(seen, roller, false, null, false, card.id, speakerOf(card, attempt)));
  }
}

/** Without an attempt: whether any of the card's dice are in the air. */
export function isFlying(card: Card, attempt?: { id: string }): boolean {
  const flight = flying.get(card.id);
  return flight !== undefined && (!attempt || flight.attempts.has(attempt.id));
}

export async function landed(card: Card): Promise<void> {
  while (flying.has(card.id)) await flying.get(card.id)?.landed;
}
