// A character in the making, and what follows from the choices so far.
import { offeredSkills } from "../../../config.ts";
import { SYSTEM_ID } from "../../../constants.ts";
import { isSameItem } from "../../../data/item/identity.ts";
import { ORIGIN_KINDS } from "../../../data/item/origin.ts";
import { among, isGoods, type Character, type Goods } from "../../../data/world.ts";
import { isOneOf } from "../../../input.ts";
import { notifyOnRefusal } from "../../../refusal.ts";
import { RANGES, ranksGained, STANDARD_SCORES, STARTING_RANKS, STATS, sum } from "../../../rules/index.ts";
import { enqueue, queueFor } from "../../core/queues.ts";
import { saveChanges } from "../../core/writes.ts";
import { kitOf, originsHeld } from "../origins.ts";
import type { Choices, Origin } from "./choices.ts";
import { isUnbuilt, rolledFor, SCORES, setsInPlay, storedScores, type RolledSets, type Score } from "./scores.ts";

/** Only what the player has changed. The rest is read from the actor as it is now, so it cannot go stale. */
export interface Picks {
  name: string;
  scores: Partial<Record<Score, number>>;
  /** UUIDs, by kind of origin. */
  origins: Record<string, string>;
  /** A list, as Foundry would split a key at a UUID's dots. */
  gear: { uuid: string; ticked: boolean }[];
  /** A skill for each rank that is placed, or taken back. */
  raised: string[];
  lowered: string[];
}

export interface Draft extends Choices {
  actor: Character;
  picks: Picks;
}

const noPicks = (): Picks => ({ name: "", scores: {}, origins: {}, gear: [], raised: [], lowered: [] });

const isAmong = (item: Item.Implementation, others: Item.Implementation[]): boolean =>
  others.some((other) => isSameItem(item, other));

const anyOf = <Value>(values: readonly Value[]): Value | undefined => values[Math.floor(Math.random() * values.length)];

/** A blank character starts from the standard set. */
export function scoreOf({ actor, picks }: Draft, score: Score): number {
  const place = Math.max(SCORES.attributes.indexOf(score), SCORES.stats.indexOf(score));
  return picks.scores[score] ?? (isUnbuilt(actor) ? STANDARD_SCORES[place] : null) ?? storedScores(actor)[score].score;
}

/** The standard set, where none is given. The highest goes where it is most `wanted`. */
export function takeScores({ picks }: Draft, sets: RolledSets = {}, wanted = (_score: Score): number => 0): void {
  for (const set of setsInPlay()) {
    SCORES[set]
      .toSorted((one, other) => wanted(other) - wanted(one))
      .forEach((score, index) => (picks.scores[score] = (sets[set] ?? STANDARD_SCORES)[index]));
  }
}

/** Whichever score had that value takes this one's in exchange. */
export function assign(draft: Draft, name: string, value: number): void {
  const set = Object.values(SCORES).find((scores) => isOneOf(name, scores));
  if (!set || !isOneOf(name, set)) return;
  const { scores } = draft.picks;
  for (const each of set) scores[each] = scoreOf(draft, each);
  scores[set.find((each) => scores[each] === value) ?? name] = scores[name];
  scores[name] = value;
}

export const offered = (draft: Draft, kind: string): Origin[] =>
  draft.origins.filter(({ item }) => item.system.kind === kind);

const heldOrigin = (draft: Draft, kind: string): Origin | undefined =>
  offered(draft, kind).find(({ item }) => isAmong(item, originsHeld(draft.actor, kind)));

/** Until the player picks another, the one that the actor already has. */
const originOf = (draft: Draft, kind: string): Origin | undefined =>
  offered(draft, kind).find(({ item }) => item.uuid === draft.picks.origins[kind]) ?? heldOrigin(draft, kind);

export const originsOf = (draft: Draft): Origin[] => ORIGIN_KINDS.flatMap((kind) => originOf(draft, kind) ?? []);

export const newOrigins = (draft: Draft): Origin[] =>
  originsOf(draft).filter((origin) => origin !== heldOrigin(draft, origin.item.system.kind));

export const replacedOrigins = (draft: Draft): Item.Implementation[] =>
  newOrigins(draft).flatMap(({ item }) => originsHeld(draft.actor, item.system.kind));

/** A rank that the new origin would push past the highest comes back. */
export function pick(draft: Draft, kind: string, uuid = ""): void {
  draft.picks.origins[kind] = uuid;
  draft.picks.raised = raisedOf(draft);
  for (const skill of offeredSkills()) {
    while (placedIn(draft, skill) && placedIn(draft, skill) + gainOf(draft, skill) > RANGES.rank.max)
      lower(draft, skill);
  }
}

/** What the origins add to a score or a skill. */
export const gainOf = (draft: Draft, name: string): number =>
  sum(originsOf(draft).flatMap(({ gains }) => gains.map(({ key, value }) => (key.includes(`.${name}.`) ? value : 0))));

const countOf = (skills: string[], skill: string): number => skills.filter((each) => each === skill).length;

const keptIn = ({ actor, picks }: Draft, skill: string): number =>
  Math.max(0, actor.system.ownRankOf(skill) - countOf(picks.lowered, skill));

/** Those that wait on the sheet, or that the character's level is still owed, and those taken back. */
function ranksToPlace(draft: Draft): number {
  const { system } = draft.actor;
  const own = sum(offeredSkills().map((skill) => system.ownRankOf(skill)));
  const due = Math.max(own + system._source.ranksToPlace, STARTING_RANKS + ranksGained(1, system._source.level));
  return due - sum(offeredSkills().map((skill) => keptIn(draft, skill)));
}

/** A rank may have been placed on the sheet meanwhile. */
const raisedOf = (draft: Draft): string[] => draft.picks.raised.slice(0, ranksToPlace(draft));

export const placedIn = (draft: Draft, skill: string): number =>
  Math.min(RANGES.rank.max, keptIn(draft, skill) + countOf(raisedOf(draft), skill));

/** What is not placed here waits on the sheet. */
export const ranksLeft = (draft: Draft): number =>
  ranksToPlace(draft) - sum(offeredSkills().map((skill) => placedIn(draft, skill) - keptIn(draft, skill)));

export const mayRaise = (draft: Draft, skill: string): boolean =>
  ranksLeft(draft) > 0 && placedIn(draft, skill) + gainOf(draft, skill) < RANGES.rank.max;

/** A step in one direction cancels an earlier step in the other. */
function step(skill: string, onwards: string[], back: string[]): void {
  if (back.includes(skill)) back.splice(back.indexOf(skill), 1);
  else onwards.push(skill);
}

export function raise(draft: Draft, skill: string): void {
  if (mayRaise(draft, skill)) step(skill, draft.picks.raised, draft.picks.lowered);
}

export function lower(draft: Draft, skill: string): void {
  draft.picks.raised = raisedOf(draft);
  if (placedIn(draft, skill)) step(skill, draft.picks.lowered, draft.picks.raised);
}

export function tick({ picks }: Draft, uuid: string, ticked: boolean): void {
  picks.gear = [...picks.gear.filter((each) => each.uuid !== uuid), { uuid, ticked }];
}

/** One of the actor's stacks, with the gear on offer that some of it is. */
export interface OwnGear {
  stack: Goods;
  gear: Goods;
  /** Any more in the stack are loot. */
  quantity: number;
}

/** What the builder has sold, or a ready hero's kit. Loot is not the builder's, even if the same is on offer. */
export function ownGear({ actor, gear: shelf }: Draft): OwnGear[] {
  const kits = actor.getFlag(SYSTEM_ID, "hadPurse") ? [] : actor.items.contents.flatMap(kitOf);
  const stacks = among(actor.items, isGoods).filter((stack) => !stack.getFlag(SYSTEM_ID, "grantedBy"));
  return shelf.reduce((found: OwnGear[], gear) => {
    const stack = stacks.find(
      (each) =>
        (each.getFlag(SYSTEM_ID, "startingGear") ?? kits.includes(gear.uuid ?? "")) &&
        !found.some((own) => own.stack === each) &&
        isSameItem(each, gear),
    );
    return stack ? [...found, { stack, gear, quantity: Math.min(stack.system.quantity, gear.system.quantity) }] : found;
  }, []);
}

/** Unless the player says otherwise: the builder's own gear, with what is lacking of a new origin's kit in place of the old one's. */
export function gearOf(draft: Draft): Goods[] {
  const [coming, going] = [newOrigins(draft).flatMap(({ item }) => kitOf(item)), replacedOrigins(draft).flatMap(kitOf)];
  const own = ownGear(draft).map(({ gear }) => gear);
  const isWanted = (gear: Goods): boolean =>
    own.includes(gear)
      ? coming.includes(gear.uuid) || !going.includes(gear.uuid)
      : coming.includes(gear.uuid) && !isAmong(gear, draft.actor.items.contents);
  return draft.gear.filter((gear) => draft.picks.gear.find(({ uuid }) => uuid === gear.uuid)?.ticked ?? isWanted(gear));
}

export const grantsOf = (draft: Draft): Item.Implementation[] => newOrigins(draft).flatMap(({ grants }) => grants);

/** What is ticked, and neither sold already nor granted. */
export function newGear(draft: Draft): Goods[] {
  const carried = [...ownGear(draft).map(({ gear }) => gear), ...grantsOf(draft)];
  return gearOf(draft).filter((item) => !isAmong(item, carried));
}

export function untickedGear(draft: Draft): OwnGear[] {
  const ticked = gearOf(draft);
  return ownGear(draft).filter(({ gear }) => !ticked.includes(gear));
}

/** What the class adds to a score, and to the skills that are rolled with it. */
function classNeedFor(draft: Draft, score: Score): number {
  const names = [score, ...(isOneOf(score, STATS) ? offeredSkills(score) : [])];
  const gains = originOf(draft, "class")?.gains ?? [];
  return sum(gains.filter(({ key }) => names.some((name) => key.includes(`.${name}.`))).map(({ value }) => value));
}

/** Picks at random, then puts the best scores where the class needs them, and next where the other origins help. */
export function surprise(draft: Draft): void {
  const lowered = offeredSkills().flatMap((skill) => Array<string>(draft.actor.system.ownRankOf(skill)).fill(skill));
  draft.picks = { ...noPicks(), name: draft.picks.name, lowered };
  for (const kind of ORIGIN_KINDS) pick(draft, kind, anyOf(offered(draft, kind))?.item.uuid);
  takeScores(
    draft,
    rolledFor(draft.actor),
    (score) => 100 * classNeedFor(draft, score) + gainOf(draft, score) + Math.random(),
  );
  for (let skill; (skill = anyOf(offeredSkills().filter((each) => mayRaise(draft, each))));) raise(draft, skill);
}

/** The builder's writes go one at a time: Foundry would compare a second with what the first has not yet changed. */
export const enqueueOnDraft = <Result>(actor: Character, job: () => Result | Promise<Result>): Promise<Result> =>
  enqueue(queueFor(actor, "flags"), job);

/**
 * The picks are kept in a flag of their actor, so they outlive a reload and follow the player to another computer.
 * Nobody waits for the write, so it tells the user of a refusal itself.
 */
export const savePicks = (draft: Draft): Promise<unknown> =>
  enqueueOnDraft(draft.actor, () =>
    notifyOnRefusal(() => saveChanges(draft.actor, { flags: { [SYSTEM_ID]: { draft: draft.picks } } })),
  );

export const savedPicks = (actor: Character): Promise<Picks> =>
  enqueueOnDraft(actor, () => ({ ...noPicks(), ...foundry.utils.deepClone(actor.getFlag(SYSTEM_ID, "draft")) }));
