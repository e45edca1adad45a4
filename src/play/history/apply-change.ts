// Brings the world into line with one of a card's pending changes. Apply, undo and "put it right" are all this one step,
// and running it twice changes nothing: each changed document has an entry in its history, and the card is written last.
import { appliedTo, stampOf, type Applied, type Change, type PendingChange } from "../../data/card/change.ts";
import { titleOf } from "../../data/card/kinds/index.ts";
import { pendingAt, pendingChangesOf, scaled } from "../../data/card/pending-changes.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { targetsOf } from "../../data/card/verdict.ts";
import { eachTurnOf } from "../../data/each-turn.ts";
import { audienceOf, isPrivate, publicFacts } from "../../data/gate.ts";
import {
  causeKey,
  entryKey,
  newEntry,
  type Entry,
  type Keeper,
  type Occasion,
  type Step,
} from "../../data/history/entry.ts";
import { hasOwnHistory } from "../../data/history/history.ts";
import { kindOf } from "../../data/history/kinds/index.ts";
import { hasOlderRecords } from "../../data/migrations/older-history.ts";
import {
  allTasks,
  cardAt,
  characterAt,
  everyActor,
  everyToken,
  inWorld,
  isCharacter,
  type Card,
  type Character,
} from "../../data/world.ts";
import { notifyOnRefusal, Refusal } from "../../refusal.ts";
import { instantFor } from "../core/time.ts";
import { allOrRefusal, sideBySide } from "../core/writes.ts";
import { record } from "./align.ts";
import { differencesOn, identitiesOf } from "./effects.ts";
import { asGivenNow } from "./gifts.ts";
import { historyOf, stepsOf } from "./read.ts";
import { amending, type EntryChange } from "./write.ts";

/** A change that a slot has made or should make, and whether it should now stand. */
type ChangeWrite = Change & { undone: boolean };

/** The slot that asks for some writes. */
interface SlotOfCard {
  card: Card;
  facts: CardData;
  pending: Omit<PendingChange, "ownerUuid" | "changes" | "automatic" | "follows">;
  /** It corrects what was applied, or takes back an unconfirmed write. So a change that stands again keeps its place. */
  inPlace: boolean;
}

const isSame = (one: Change, other: Change): boolean => one.uuid === other.uuid && one.kind === other.kind;

/** Undefined where the thing is gone, and so there is nothing to change. */
function keeperOf(change: Change): Keeper | undefined {
  const [kind, named] = [kindOf(change), inWorld(change.uuid)];
  const isKeeper = named instanceof Actor.implementation || named instanceof Item.implementation;
  const keeper = kind.keeper ? kind.keeper(named) : isKeeper ? named : undefined;
  return keeper && kind.read(keeper, change.subject) !== undefined ? keeper : undefined;
}

/** What a card notes of what its change did. */
export const noteOf = ({ before = 0, actual = 0, calls, save }: Partial<Step> = {}): Omit<
  Applied["changes"][number],
  keyof Change
> => ({
  actual,
  before,
  callsForSave: Boolean(calls && save),
});

function stepFor(card: Card, slot: string, change: Change): Step | undefined {
  const [keeper, key] = [keeperOf(change), entryKey({ id: card.id, slot }, change.kind)];
  return keeper && stepsOf(keeper).find((step) => step.key === key);
}

/** A save against a condition ends whatever gives it. One against an effect ends only that effect. */
function savedAgainst(actor: Character, { key, effects }: NonNullable<PendingChange["against"]>): string[] {
  const against = actor.appliedEffects
    .filter(({ statuses, uuid }) => statuses.has(key) || effects.includes(uuid ?? ""))
    .filter((effect) => eachTurnOf(effect).some((each) => each.key === key && each.save));
  return identitiesOf(actor, against);
}

function entryFor(keeper: Keeper, { card, facts, pending }: SlotOfCard, write: ChangeWrite, order: number): Entry {
  const { slot, occasion: given, against, saveSlot } = pending;
  const cause = { type: "card", id: card.id, slot } as const;
  const actor = isCharacter(keeper) ? keeper : undefined;
  const occasion: Occasion = {
    cause,
    ...given,
    start: given?.start ?? (actor && instantFor(actor)),
    ends: actor && against && savedAgainst(actor, against),
    save: saveSlot ? { ...cause, slot: saveSlot } : undefined,
  };
  const [kind, { uuid: _uuid, ...gist }] = [kindOf(write), write];
  const details = kind.details?.(keeper, gist, occasion);
  return newEntry(cause, order, {
    ...gist,
    max: kind.field?.max(keeper, gist.subject) ?? 0,
    ...details,
    ...(actor && details?.gifts && { gifts: details.gifts.map((gift) => asGivenNow(gift, actor)) }),
    title: titleOf(publicFacts(facts)),
    secret: isPrivate(card) || audienceOf(facts) !== "all",
    stamp: stampOf(card),
  });
}

/** A correction or an undo keeps its entry's place, and what that gave or ended. What is applied again has happened now. */
function amended(old: Entry, entry: Entry, inPlace: boolean): Entry {
  const { undone, stamp, amount, subject } = entry;
  if (undone) return old.undone ? old : { ...old, undone, stamp };
  if (old.undone && !inPlace) return entry;
  if (old.subject !== subject) return { ...entry, order: old.order };
  return !old.undone && old.amount === amount ? old : { ...entry, ...old, undone, stamp, amount };
}

function withEntry(entries: Entry[], made: Entry, inPlace: boolean): Entry[] {
  const needs = entries.find(({ save }) => save && causeKey(save) === causeKey(made.cause))?.key;
  const [entry, old] = [{ ...made, needs }, entries.find(({ key }) => key === made.key)];
  if (!old) return entry.undone ? entries : [...entries, entry];
  return entries.map((each) => (each === old ? amended(old, entry, inPlace) : each));
}

/** A hit stands even if a module refuses the Down that follows. A change that is itself to an effect does not. */
function mustHaveEffects(actor: Character, { card, pending }: SlotOfCard): void {
  const own = stepsOf(actor).filter(({ key, kind }) => key === entryKey({ id: card.id, slot: pending.slot }, kind));
  const identities = own.flatMap(({ gifts = [], ends = [] }) => [...gifts.map(({ identity }) => identity), ...ends]);
  if (identities.length && differencesOn(actor).some(({ identity }) => identities.includes(identity)))
    throw new Refusal("notSaved");
}

/** Writes the changes, each document's in one update. A document that is deleted meanwhile is skipped. */
async function writeChanges(origin: SlotOfCard, writes: ChangeWrite[]): Promise<void> {
  for (const [keeper, own] of Map.groupBy(writes, keeperOf)) {
    if (!keeper) continue;
    const change: EntryChange = (entries, order) =>
      own.reduce((all, write) => withEntry(all, entryFor(keeper, origin, write, order), origin.inPlace), entries);
    try {
      await record(keeper, change);
      if (isCharacter(keeper)) mustHaveEffects(keeper, origin);
    } catch (error) {
      if (own.some(keeperOf)) throw error;
    }
  }
}

const isDeleted = (change: Change): boolean =>
  !inWorld(change.uuid) || kindOf(change).isOffered?.(change.subject) === false;

/** Whether all that it would change has been deleted, from the world or from the campaign. */
export const isGone = ({ changes }: PendingChange): boolean => changes.length > 0 && changes.every(isDeleted);

/** Whether what this slot has applied has been folded away. A token that has since been linked is another document. */
export function isTooOld(card: Card, facts: CardData, slot: string): boolean {
  const changes = appliedTo(facts, slot)?.changes ?? [];
  const isFolded = (change: Change): boolean =>
    keeperOf(change) !== undefined &&
    foundry.utils.getProperty(inWorld(change.uuid) ?? {}, "uuid") === change.uuid &&
    !stepFor(card, slot, change);
  const folded = changes.filter(isFolded);
  return folded.some((change) => kindOf(change).write) || (folded.length > 0 && folded.length === changes.length);
}

/** A null scale undoes. If a write fails, the slot's other writes are taken back. */
export async function applyChange(
  card: Card,
  facts: CardData,
  pending: PendingChange,
  scale: Applied["scale"] | null,
): Promise<void> {
  const { slot } = pending;
  if (isTooOld(card, facts, slot)) throw new Refusal("tooOld");
  const noted = appliedTo(facts, slot);
  const wanted = scale ? scaled(pending, scale) : [];
  const dropped = (noted?.changes ?? []).filter((old) => !wanted.some((each) => isSame(each, old)));
  const writes = [
    ...dropped.map(({ uuid, kind, subject, amount }) => ({ uuid, kind, subject, amount, undone: true })),
    ...wanted.filter((each) => !isDeleted(each)).map((each) => ({ ...each, undone: false })),
  ];
  await writeChanges({ card, facts, pending, inPlace: noted !== undefined }, writes).catch(async (error: unknown) => {
    await recoverCard(card, slot);
    throw error;
  });
  // Whom it was meant for is gone, so it is skipped.
  if (wanted.length && !wanted.some(keeperOf) && !noted && !pending.follows) return;
  const changes = wanted.map((each) => ({ ...each, ...noteOf(stepFor(card, slot, each)) }));
  const others = facts.applied.filter((applied) => applied.slot !== slot);
  facts.applied = [...others, { slot, scale: scale ?? "full", undone: !scale, changes }];
}

/** Applies several side by side. One that is refused holds up no other, so its refusal is returned, not thrown. */
export async function applyChanges(
  card: Card,
  facts: CardData,
  pendings: PendingChange[],
  scaleFor: (pending: PendingChange) => Applied["scale"] | null,
): Promise<Refusal | undefined> {
  const jobs = pendings.map(async (pending) => applyChange(card, facts, pending, scaleFor(pending)));
  return (await sideBySide(jobs)).refusal;
}

/** The cards with an entry that a module has not let this referee take back, each with its stamp at that time. */
const withLeftovers = new WeakMap<Card, number>();

/**
 * A card is written after the documents that it changes. If that write is refused, or the referee drops first, they hold
 * entries that the card knows nothing of. Those are taken back; if the intent is sent again, it then happens whole.
 * Once the card has been written again, a difference is no longer the referee's unconfirmed work, unless the card says
 * that it has undone the entry, as it may have while a token was linked.
 */
async function holdToFacts(card: Card, facts: CardData, keeper: Keeper, steps: Step[]): Promise<void> {
  const stamps = [withLeftovers.get(card) ?? stampOf(card), stampOf(card)];
  const restore = (entries: Entry[], step: Step, order: number): Entry[] => {
    const { slot } = step.cause;
    if (!step.stamp || (!stamps.includes(step.stamp) && !isUndoneOn(card, slot))) return entries;
    const noted = appliedTo(facts, slot)?.changes.find((each) => each.kind === step.kind && keeperOf(each) === keeper);
    if (!noted) return amending(({ key, undone }) => key === step.key && !undone, { undone: true })(entries, order);
    const { uuid, kind, subject, amount } = noted;
    const origin = { card, facts, pending: pendingAt(facts, slot) ?? { slot }, inPlace: true };
    return withEntry(entries, entryFor(keeper, origin, { uuid, kind, subject, amount, undone: false }, order), true);
  };
  const change: EntryChange = (entries, order) => steps.reduce((all, step) => restore(all, step, order), entries);
  const { entries } = historyOf(keeper);
  if (change(entries, 0).every((entry) => entries.includes(entry))) return;
  await record(keeper, change).catch((error: unknown) => {
    withLeftovers.set(card, Math.min(...stamps));
    throw error;
  });
}

/** Takes back the entries of this document that their cards know nothing of. */
export async function takeBack(keeper: Keeper, fits = (_step: Step): boolean => true): Promise<void> {
  const steps = stepsOf(keeper).filter((step) => step.stamp && fits(step));
  for (const [card, own] of Map.groupBy(steps, ({ cause }) => cardAt(cause.id)))
    if (card) await notifyOnRefusal(() => holdToFacts(card, card.system, keeper, own));
}

export const isUndoneOn = (card: Card | undefined, slot: string): boolean =>
  card?.system.applied.some((applied) => applied.undone && applied.slot === slot) === true;

/** Every document that a card with these facts may have changed. */
function keepersOf(facts: CardData): Set<Keeper> {
  const named = [...pendingChangesOf(facts), ...facts.applied].flatMap(({ changes }) => changes.map(keeperOf));
  const actors = [...facts.attempts.map(({ actor }) => actor), ...targetsOf(facts)].map(({ uuid }) =>
    characterAt(uuid),
  );
  // A reaction spends its use before the card has heard of it.
  const items = actors.flatMap((actor) => actor?.items.filter(hasOwnHistory) ?? []);
  return new Set([...named, ...actors, ...items].filter((keeper) => keeper !== undefined));
}

/** Takes back what the card, or this slot of it, has changed and not noted. */
export async function recoverCard(card: Card, slot?: string): Promise<void> {
  const fits = ({ cause }: Step): boolean => cause.id === card.id && (slot === undefined || cause.slot === slot);
  await Promise.all([...keepersOf(card.system)].map((keeper) => takeBack(keeper, fits)));
}

/**
 * For a card that is about to be written with these facts. Its new stamp would make its leftovers stand for good, so
 * those that the facts do not note are taken back first. If that is refused again, the card must not be written.
 */
export async function takeBackLeftovers(card: Card, facts: CardData): Promise<void> {
  if (!withLeftovers.has(card)) return;
  const ownSteps = (keeper: Keeper): Step[] => stepsOf(keeper).filter(({ cause }) => cause.id === card.id);
  await allOrRefusal([...keepersOf(card.system)].map((keeper) => holdToFacts(card, facts, keeper, ownSteps(keeper))));
  withLeftovers.delete(card);
}

/** The world's documents that have a history, of this format or an older one. */
export function everyKeeper(): Keeper[] {
  const tokens = everyToken();
  const actors = everyActor(tokens);
  const all = [...actors, ...actors.flatMap(({ items }) => items.contents), ...tokens, ...allTasks()];
  return all.filter((keeper) => hasOwnHistory(keeper) || hasOlderRecords(keeper));
}
