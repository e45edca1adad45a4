// A character in the making, and what follows from the choices so far. None of it touches the actor.
import { offeredSkills } from "../../config.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { isItem } from "../../data/guards.ts";
import { ORIGIN_KINDS } from "../../data/item/origin.ts";
import type { Character } from "../../data/types.ts";
import { isOneOf } from "../../input.ts";
import { RANGES, ranksGained, STANDARD_SCORES, STARTING_RANKS, sum } from "../../rules/index.ts";
import type { Choices, Gear, Origin } from "./choices.ts";
import { SCORES, setsInPlay, type Score, type ScoreSet } from "./scores.ts";

export interface Draft extends Choices {
  actor: Character;
  name?: string;
  /** Only those that the player has set. */
  scores: Partial<Record<Score, number>>;
  /** A draft rolls each set once, however often the player changes their mind. */
  rolled: Partial<Record<ScoreSet, number[]>>;
  /** UUIDs, by kind of origin. */
  picked: Record<string, string | undefined>;
  /** Where the player's gear differs from the kit, by UUID. */
  ticked: Record<string, boolean>;
  ranks: string[];
}

export const isAmong = (item: Item.Implementation, others: Item.Implementation[]): boolean =>
  others.some((other) => other.name === item.name && other.type === item.type);

const anyOf = <Value>(values: readonly Value[]): Value | undefined => values[Math.floor(Math.random() * values.length)];

function storedScores(actor: Character): Record<Score, { score: number }> {
  const { attributes, stats } = actor.system._source;
  return { ...attributes, ...stats };
}

/** Whether the actor has nothing that building would replace. */
export const isUnbuilt = (actor: Character): boolean =>
  Object.values(storedScores(actor)).every(({ score }) => score === 10) &&
  offeredSkills().every((skill) => !actor.system.rankOf(skill)) &&
  !actor.items.some((item) => isItem(item, "origin"));

export function newDraft(actor: Character, choices: Choices): Draft {
  const draft: Draft = { ...choices, actor, scores: {}, rolled: {}, picked: {}, ticked: {}, ranks: [] };
  if (isUnbuilt(actor)) takeScores(draft);
  draft.ranks = offeredSkills().flatMap((skill) => Array<string>(actor.system.ownRankOf(skill)).fill(skill));
  return draft;
}

export const scoreOf = (draft: Draft, score: Score): number =>
  draft.scores[score] ?? storedScores(draft.actor)[score].score;

/** The standard set, where none is given. The highest goes where it is most `wanted`. */
export function takeScores(draft: Draft, sets: Draft["rolled"] = {}, wanted = (_score: Score): number => 0): void {
  for (const set of setsInPlay()) {
    SCORES[set]
      .toSorted((one, other) => wanted(other) - wanted(one))
      .forEach((score, index) => (draft.scores[score] = (sets[set] ?? STANDARD_SCORES)[index]));
  }
}

/** Whichever score had that value takes this one's in exchange. */
export function assign(draft: Draft, name: string, value: number): void {
  const set = Object.values(SCORES).find((scores) => isOneOf(name, scores));
  if (!set || !isOneOf(name, set)) return;
  draft.scores[set.find((each) => scoreOf(draft, each) === value) ?? name] = scoreOf(draft, name);
  draft.scores[name] = value;
}

export const offered = (draft: Draft, kind: string): Origin[] =>
  draft.origins.filter(({ item }) => item.system.kind === kind);

/** Until the player picks another, the one that the actor already has. */
export const originOf = (draft: Draft, kind: string, uuid = draft.picked[kind]): Origin | undefined =>
  offered(draft, kind).find(({ item }) => (uuid ? item.uuid === uuid : isAmong(item, draft.actor.items.contents)));

export const originsOf = (draft: Draft): Origin[] => ORIGIN_KINDS.flatMap((kind) => originOf(draft, kind) ?? []);

/** A rank that the new origin would push past the highest comes back. */
export function pick(draft: Draft, kind: string, uuid: string | undefined): void {
  draft.picked[kind] = uuid;
  for (const skill of draft.ranks.splice(0)) raise(draft, skill);
}

/** What the origins add to a score or a skill. */
export const gainOf = (draft: Draft, name: string): number =>
  sum(originsOf(draft).flatMap(({ gains }) => gains.map(({ key, value }) => (key.includes(`.${name}.`) ? value : 0))));

export const placedIn = (draft: Draft, skill: string): number => draft.ranks.filter((each) => each === skill).length;

/** Those of its levels too. What is not placed here waits on the sheet. */
export const ranksLeft = ({ actor, ranks }: Draft): number =>
  Math.max(0, STARTING_RANKS + ranksGained(1, actor.system._source.level) - ranks.length);

export const mayRaise = (draft: Draft, skill: string): boolean =>
  ranksLeft(draft) > 0 && placedIn(draft, skill) + gainOf(draft, skill) < RANGES.rank.max;

export function raise(draft: Draft, skill: string): void {
  if (mayRaise(draft, skill)) draft.ranks.push(skill);
}

export function lower(draft: Draft, skill: string): void {
  if (placedIn(draft, skill)) draft.ranks.splice(draft.ranks.indexOf(skill), 1);
}

export const gearOf = (draft: Draft): Gear[] =>
  draft.gear.filter(
    ({ uuid }) =>
      draft.ticked[uuid] ?? originsOf(draft).some(({ item }) => item.getFlag(SYSTEM_ID, "kit")?.includes(uuid)),
  );

/** Picks at random, then puts the best scores where the origins help most. */
export function surprise(draft: Draft): void {
  draft.ranks = [];
  draft.ticked = {};
  for (const kind of ORIGIN_KINDS) pick(draft, kind, anyOf(offered(draft, kind))?.item.uuid);
  takeScores(draft, draft.rolled, (score) => gainOf(draft, score) + Math.random());
  for (let skill; (skill = anyOf(offeredSkills().filter((each) => mayRaise(draft, each))));) raise(draft, skill);
}
