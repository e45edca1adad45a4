// What the clock posts: damage and healing as turns start, then last stands, and saves as turns end. Those who share a
// condition and a move of the tracker share a card, and creatures need no click.
import type { Visibility } from "../../compat.ts";
import type { Attempt } from "../../data/card/attempt.ts";
import { traitsAgainst } from "../../data/card/fields.ts";
import { cardsAbout } from "../../data/card/log.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { isRolled } from "../../data/card/verdict.ts";
import { eachTurnOn, withNumbersOf, type Lingering } from "../../data/each-turn.ts";
import { isInView, who } from "../../data/gate.ts";
import { accountOf, countedState } from "../../data/history/history.ts";
import { health, lastStandIn } from "../../data/history/kinds/health.ts";
import { damageDataOf } from "../../data/roll-data.ts";
import { characterAt, typeOf, type Card, type Character } from "../../data/world.ts";
import { DamageRoll } from "../../dice/damage-roll.ts";
import { LAST_STAND, risenSave } from "../../rules/conditions.ts";
import { responseTo } from "../../rules/tags.ts";
import { setting } from "../../settings.ts";
import type { Feature } from "../core/feature.ts";
import { fightOf } from "../core/fight.ts";
import type { ActorTurn } from "../core/hooks.ts";
import { queueForCard } from "../core/queues.ts";
import { giftKeyOf } from "../history/gifts.ts";
import { historyOf, stepsOf } from "../history/read.ts";
import { commit, runAutomation } from "../referee/commit.ts";
import { asReferee } from "../referee/referee.ts";
import { CardRoller } from "../roll/card-roller.ts";
import { newCard, plan, planAttempt } from "../roll/plan.ts";
import { postCard } from "../roll/post.ts";

type Sight = { visibility: Visibility; unexplained: boolean };

/** One thing that somebody bears, in one of their turns. */
type Bearing = Lingering & Sight & { actor: Character; turn: string };

type Group = [Bearing, ...Bearing[]];

/** A turn that was cut short comes again. Its card says whether it has been seen to. */
const isSeenTo = (turn: string): boolean => cardsAbout(turn).length > 0;

const keyOf = (turn: ActorTurn, { effect, key }: Lingering): string => `${turn.key}-${effect.id}-${key}`;

const isUnseen = ({ actor, combat }: ActorTurn): boolean =>
  !actor.hasPlayerOwner && (who(actor).hidden || combat.combatants.some((each) => each.hidden && each.actor === actor));

/** The players know of a creature's effect if it is a condition, or if they saw the card that gave it. */
function isKnown({ actor }: ActorTurn, { effect, key }: Lingering): boolean {
  if (actor.hasPlayerOwner || effect.statuses.has(key)) return true;
  return stepsOf(actor).find(({ gifts }) => gifts?.some((gift) => gift.key === giftKeyOf(effect)))?.secret === false;
}

/** Whatever its cause, the players see that a creature in view heals or is hurt. They do not see it make a save. */
function sightOf(turn: ActorTurn, lingering: Lingering, shows: boolean): Sight {
  const { actor, combat } = turn;
  if (isUnseen(turn)) return { visibility: "gm", unexplained: false };
  if (isKnown(turn, lingering)) return { visibility: "public", unexplained: false };
  const isSeen = shows && combat.combatants.some((each) => each.actor === actor && isInView(each));
  return { visibility: isSeen ? "public" : "gm", unexplained: isSeen };
}

/** Each group is one card. What is the GM's alone shares none with the rest. */
function bearings(turns: ActorTurn[], isDue: (bearing: Bearing) => boolean, { shows = false } = {}): Group[] {
  const groups = new Map<string, Group>();
  for (const turn of turns) {
    for (const lingering of eachTurnOn(turn.actor)) {
      const { key, damage, heals, tags, save } = lingering;
      const sight = sightOf(turn, lingering, shows);
      const bearing = { ...lingering, ...sight, actor: turn.actor, turn: keyOf(turn, lingering) };
      if (!isDue(bearing) || isSeenTo(bearing.turn)) continue;
      const sort = JSON.stringify([key, damage, heals, tags, save, sight]);
      groups.set(sort, [...(groups.get(sort) ?? []), bearing]);
    }
  }
  return [...groups.values()];
}

/** Waits for what the card does by itself, as the next step goes by the health that it leaves. */
const play = (card: Card): Promise<void> => asReferee(() => runAutomation(card), queueForCard(card.id));

/** In a turn that was cut short, the cards that are there may not have been played out. */
async function playPosted(turns: ActorTurn[]): Promise<void> {
  const keys = turns.flatMap((turn) => eachTurnOn(turn.actor).map((lingering) => keyOf(turn, lingering)));
  for (const card of new Set(keys.flatMap(cardsAbout))) await play(card);
}

async function postAndPlay(
  facts: CardData,
  { actor, visibility }: Pick<Bearing, "actor" | "visibility">,
): Promise<void> {
  await play(await postCard(facts, { ...(facts.actor.uuid && { actor }), visibility }));
}

const creaturesSaves = ({ ending, attempts }: CardData): Attempt[] =>
  (ending ? attempts : []).filter((attempt) => {
    const saver = characterAt(attempt.actor.uuid);
    return !isRolled(attempt) && saver?.type === "creature" && !saver.hasPlayerOwner;
  });

/** Only a GM's client posts a turn's card. */
async function rollCreaturesSaves(card: Card): Promise<void> {
  if (!card.author?.isGM || !creaturesSaves(card.system).length) return;
  const roller = new CardRoller(card.system.copyOfFacts());
  for (const attempt of creaturesSaves(roller.facts)) await roller.rollWaiting(attempt);
  await commit(card, roller);
}

/** What could change nothing gets no card. */
const isHurt = ({ actor: { system }, damage, heals, tags = [] }: Bearing): boolean =>
  damage !== "" && !heals && !system.isDead && system.health.value > 0 && responseTo(tags, system).lessens !== "immune";

const isHealed = ({ actor: { system }, damage, heals }: Bearing): boolean =>
  damage !== "" && heals && !system.isDead && system.health.value < system.health.max;

async function dealDamage(group: Group, fight: string): Promise<void> {
  const [{ key, label, name, damage, heals, tags = [], effect, unexplained }] = group;
  const bearers = [];
  for (const { actor } of group) {
    const roll = DamageRoll.from({ formula: damage, data: damageDataOf(actor) });
    const { total } = await roll.evaluate({ allowInteractive: false });
    bearers.push({
      ...who(actor),
      id: `b${bearers.length}`,
      amount: total,
      traits: traitsAgainst(heals ? [] : tags, actor.system),
    });
  }
  const turns = group.map(({ turn }) => turn);
  // The card shows numbers in place of `@level`, which may differ between its bearers.
  const shown = [...new Set(group.map((each) => withNumbersOf(each.actor, each).damage))].join(" / ");
  const eachTurn = {
    key,
    label,
    name,
    fight,
    turns,
    img: effect.img ?? "",
    damage: shown,
    heals,
    tags,
    unexplained,
    bearers,
  };
  await postAndPlay({ ...newCard(), eachTurn }, group[0]);
}

/** Whoever is Down or Fainted fails every save but luck, and is not asked. */
const maySave = ({ actor: { system }, save }: Bearing): boolean =>
  Boolean(save) && !system.isDead && (system.isAwake || save?.attribute === "luck");

async function askForSaves(group: Group, fight: string): Promise<void> {
  const [{ key, label, name, save }] = group;
  const [turns, effects] = [group.map(({ turn }) => turn), group.map(({ effect }) => effect.uuid ?? "")];
  const facts: CardData = {
    ...newCard(),
    request: { words: "", groupMode: "", audience: "all" },
    ending: { key, label, name, fight, turns, effects },
  };
  for (const actor of new Set(group.map((each) => each.actor))) planAttempt(facts, { actor, kind: "save", ...save });
  await postAndPlay(facts, group[0]);
}

/** Whether the actor would make a last stand if it were Down. Outside a fight, that is in its next one. */
export function hasLastStand(actor: Character): boolean {
  if (!setting("lastStand") || typeOf(actor) !== "character" || actor.system.isDead) return false;
  return countedState(historyOf(actor), health)?.lastStand !== lastStandIn(fightOf(actor)?.id ?? "");
}

async function askForLastStand(turn: ActorTurn, fight: string): Promise<void> {
  const { actor, key } = turn;
  if (!actor.system.isDown || !hasLastStand(actor) || isSeenTo(key)) return;
  const { attribute, difficulty } = risenSave(LAST_STAND, actor.system.level);
  const lastStand = { fight, turns: [key], order: Math.floor(stepsOf(actor).at(-1)?.order ?? 0) };
  await postAndPlay(
    { ...plan({ actor, kind: "save", attribute, difficulty }), lastStand },
    { actor, visibility: isUnseen(turn) ? "gm" : "public" },
  );
}

/** One that is refused holds up no other. The refusal is thrown after them, so that the clock tells these turns again. */
async function inTurn(posts: (() => Promise<void>)[]): Promise<void> {
  const [first, ...rest] = posts;
  if (first) await first().finally(() => inTurn(rest));
}

const oneByOne = <Due>(
  due: Due[],
  post: (each: Due, fight: string) => Promise<void>,
  { id }: Combat.Implementation,
): Promise<void> => inTurn(due.map((each) => () => post(each, id ?? "")));

const isStillDown = (actor: Character, since: number): boolean =>
  actor.system.isDown &&
  !stepsOf(actor).some(({ account, order, actual }) => account === accountOf(health) && order > since && actual > 0);

/** A save that a turn called for is made only in that fight, and while its effect lasts or its actor is Down. */
function hasTurnSaveLapsed({ system }: Card, attempt: Attempt, actor: Character): boolean {
  const { ending, lastStand } = system;
  const called = ending ?? lastStand;
  if (!called || attempt.cause) return false;
  const fights = game.combats.get(called.fight)?.combatants.some((each) => each.actor?.uuid === actor.uuid);
  if (!fights || actor.system.isDead) return true;
  if (lastStand) return !hasLastStand(actor) || !isStillDown(actor, lastStand.order);
  // The save could only fail.
  if (!actor.system.isAwake && attempt.attribute !== "luck") return true;
  return !actor.appliedEffects.some(({ uuid }) => ending?.effects.includes(uuid ?? ""));
}

export const TURNS = {
  hasLapsed: hasTurnSaveLapsed,
  needsReferee: (facts) => creaturesSaves(facts).length > 0,
  beforeAutomation: rollCreaturesSaves,
  onTurnsStart: (turns, combat) =>
    inTurn([
      () => playPosted(turns),
      () => oneByOne(bearings(turns, isHurt, { shows: true }), dealDamage, combat),
      () => oneByOne(bearings(turns, isHealed, { shows: true }), dealDamage, combat),
      () => oneByOne(turns, askForLastStand, combat),
    ]),
  onTurnsEnd: (turns, combat) =>
    inTurn([() => playPosted(turns), () => oneByOne(bearings(turns, maySave), askForSaves, combat)]),
} satisfies Feature;
