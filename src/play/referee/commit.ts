// Writing a card, and the referee's work on it that nobody has clicked. The referee has a GM's rights, and a card is
// only its author's word, so `isAllowed` limits that work.
import { replacement } from "../../compat.ts";
import { FORMAT } from "../../constants.ts";
import { appliedTo, idIn, painSlotOf, type Change, type PendingChange } from "../../data/card/change.ts";
import { newFloats } from "../../data/card/floats.ts";
import { isOwed, pendingChangesOf } from "../../data/card/pending-changes.ts";
import { unrefereed, type CardData } from "../../data/card/roll-card.ts";
import { isRolled, leadAttempts } from "../../data/card/verdict.ts";
import { isBlind } from "../../data/gate.ts";
import { inWorld, owns, type Card } from "../../data/world.ts";
import { isFlying, lateDice } from "../../integrations/dice-so-nice.ts";
import { isSameJson } from "../../json.ts";
import { notifyOnRefusal } from "../../refusal.ts";
import { setting } from "../../settings.ts";
import { features } from "../core/feature.ts";
import { allOrNothing, written } from "../core/writes.ts";
import { applyChanges, isTooOld, recoverCard, takeBackLeftovers } from "../history/apply-change.ts";
import { CardRoller } from "../roll/card-roller.ts";
import { rebuildRolls } from "../roll/card-rolls.ts";
import { diceRolled } from "../roll/post.ts";

/** A whisper that leaves the referee out is none of its business, unless a GM wrote it. */
export const isShownToGM = ({ author, whisper }: Card): boolean =>
  !whisper.length || whisper.includes(game.user.id) || author?.isGM === true;

function isHidden({ uuid }: Change): boolean {
  const document = inWorld(uuid);
  return document instanceof Actor && document.token?.hidden === true;
}

function isAllowed(card: Card, facts: CardData, pending: PendingChange): boolean {
  const [{ author }, { slot, ownerUuid, changes, follows }] = [card, pending];
  // A blind roll changes nothing by itself, or the change would give it away.
  if (!author || isBlind(card, facts)) return false;
  // Fainting follows from the author's own roll, or from pain that somebody with the right has taken.
  if (follows && ownerUuid)
    return owns(author, ownerUuid) || appliedTo(facts, painSlotOf(idIn(slot, "faint") ?? "")) !== undefined;
  const actors = [...(facts.groupAttack?.attacks ?? [facts]), ...leadAttempts(facts)].map(({ actor }) => actor);
  return (
    isShownToGM(card) &&
    actors.every(({ uuid }) => owns(author, uuid)) &&
    (follows || setting("autoApply") || features.some((feature) => feature.vouchesFor?.(facts, pending))) &&
    (author.isGM || !changes.some(isHidden))
  );
}

/** What `follows` its verdict does so once it is applied, whoever wrote the card. A hit is put right as it is applied. */
const owedChanges = (card: Card, facts: CardData): PendingChange[] =>
  pendingChangesOf(facts).filter(
    (pending) =>
      isOwed(facts, pending) &&
      ((pending.follows && appliedTo(facts, pending.slot)) ||
        (isAllowed(card, facts, pending) && !isTooOld(card, facts, pending.slot))),
  );

/** The update that leaves the card with these facts. Foundry writes a list whole, or not at all. */
function updateOf(card: Card, facts: CardData): object {
  const rolls = rebuildRolls(card, facts).map((roll) => JSON.stringify(roll));
  const system = { ...facts, format: FORMAT };
  // The server still holds an older card in its old shape, or with its junk, so a change could not be merged into it.
  if (facts.format < FORMAT || facts.salvaged.length) return { ...replacement("system", system), rolls };
  const stored: Record<string, unknown> = card.system._source;
  // What the seal vouches for is always written, over whatever the author may have sent meanwhile.
  const always = ["format", "seal", ...Object.keys(unrefereed(facts))];
  const changed = Object.entries(system).filter(
    ([name, fact]) => always.includes(name) || !isSameJson(fact, stored[name]),
  );
  return { system: Object.fromEntries(changed), ...(!isSameJson(rolls, card._source.rolls) && { rolls }) };
}

interface CommitOptions {
  /** Whose dice the new ones are. */
  user?: User.Implementation;
  /** Whatever is still owed after this write waits for a click. */
  isLast?: boolean;
}

/** Writes the roller's facts to the card, with all that follows from them on the card itself. */
export async function commit(card: Card, roller: CardRoller, options: CommitOptions = {}): Promise<void> {
  const { facts } = roller;
  // Deleting a card cancels whatever was under way on it.
  if (!game.messages.has(card.id)) return;
  for (const feature of features) await feature.beforeCommit?.(card, roller);
  facts.unfinished = !options.isLast && owedChanges(card, facts).length > 0;
  const before = card.system.copyOfFacts();
  if (isSameJson(facts, before)) return;
  await takeBackLeftovers(card, facts);
  const waiting = new Set(before.attempts.filter((attempt) => !isRolled(attempt)).map(({ id }) => id));
  const ruleOfCool = { dice: lateDice(roller, options.user ?? game.user), floats: newFloats(before, facts) };
  const operation = { diff: false, ruleOfCool };
  await written(card.update(updateOf(card, facts), operation)).catch((error: unknown) => {
    if (game.messages.has(card.id)) throw error;
  });
  for (const feature of features) await notifyOnRefusal(async () => feature.afterCommit?.(card, before));
  for (const attempt of facts.attempts)
    if (waiting.has(attempt.id) && isRolled(attempt)) await diceRolled(card, attempt);
}

export const needsAutomation = (card: Card): boolean =>
  card.system.unfinished || features.some((feature) => feature.keepsWatching?.(card));

/** Pain may call for a faint, and that for a condition: no chain is longer. */
const PASSES = 3;

async function runPass(card: Card, isLast: boolean): Promise<void> {
  const facts = card.system.copyOfFacts();
  const owed = facts.unfinished ? owedChanges(card, facts) : [];
  const refused = await allOrNothing(async (onFailure) => {
    onFailure(() => recoverCard(card));
    const refusal = await applyChanges(card, facts, owed, ({ slot }) => appliedTo(facts, slot)?.scale ?? "full");
    // What could not be applied is left to its button. Tried again at some later load, it would come as a surprise.
    await commit(card, new CardRoller(facts), { isLast: isLast || refusal !== undefined });
    return refusal;
  });
  if (refused) throw refused;
}

export async function runAutomation(card: Card): Promise<void> {
  const isReady = (): boolean => game.messages.has(card.id) && !isFlying(card) && needsAutomation(card);
  if (isReady()) for (const feature of features) await notifyOnRefusal(async () => feature.beforeAutomation?.(card));
  for (let pass = 1; pass <= PASSES && isReady(); pass++) await runPass(card, pass === PASSES);
}
