// Brings the world into line with one of a card's pending changes. Apply, undo and "put it right" are all this one step,
// and running it twice changes nothing: each changed document has an entry in its history, and the card is written last.
import { appliedTo, stampOf, type Applied, type Change, type PendingChange } from "../../data/card/change.ts";
import { titleOf } from "../../data/card/kinds/index.ts";
import { pendingAt, pendingChangesOf, scaled } from "../../data/card/pending-changes.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { targetsOf } from "../../data/card/verdict.ts";
import { eachTurnOf } from "../../data/each-turn.ts";
import { audienceOf, isPrivate } from "../../data/gate.ts";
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
import { sideBySide } from "../core/writes.ts";
import { record } from "./align.ts";
import { identitiesOf } from "./effects.ts";
import { stepsOf } from "./read.ts";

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
  const [kind, { uuid: _uuid, ...deed }] = [kindOf(write), write];
  return newEntry(cause, order, {
    ...deed,
    max: kind.field?.max(keeper, deed.subject) ?? 0,
    ...kind.details?.(keeper, deed, occasion),
    title: titleOf(facts),
    secret: isPrivate(card) || audienceOf(facts) !== "all",
    stamp: stampOf(card),
  });
}

/** A correction or an undo keeps its entry's place. What is applied again has happened now. */
function withEntry(entries: Entry[], entry: Entry, inPlace: boolean): Entry[] {
  const old = entries.find(({ key }) => key === entry.key);
  const needed = entries.find(({ save }) => save && causeKey(save) === causeKey(entry.cause));
  const place = needed && { needs: needed.key };
  if (!old) return entry.undone ? entries : [...entries, { ...entry, ...place }];
  const { undone, stamp, amount, subject } = entry;
  if (old.undone === undone && (undone || (old.amount === amount && old.subject === subject))) return entries;
  const kept = old.subject === subject || undone ? { ...entry, ...old } : { ...entry, order: old.order };
  const changed = { ...(old.undone && !inPlace ? entry : { ...kept, undone, stamp, amount }), ...place };
  return entries.map((each) => (each === old ? changed : each));
}

/** Writes the changes, each document's in one update. */
async function writeChanges(origin: SlotOfCard, writes: ChangeWrite[]): Promise<void> {
  for (const [keeper, own] of Map.groupBy(writes, keeperOf)) {
    if (!keeper) continue;
    const change = (entries: Entry[], order: number): Entry[] =>
      own.reduce((all, write) => withEntry(all, entryFor(keeper, origin, write, order), origin.inPlace), entries);
    // A hit stands even if a module refuses the Down that follows. A change that is itself to an effect does not.
    await record(keeper, change, { mustAlign: own.some((write) => !kindOf(write).write) }).catch((error: unknown) => {
      if (own.some(keeperOf)) throw error;
    });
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

/**
 * A card is written after the documents that it changes. If that write is refused, or the referee drops first, they hold
 * entries that the card knows nothing of. Those are taken back; if the intent is sent again, it then happens whole.
 * Once the card has been written again, a difference is no longer the referee's unconfirmed work, unless the card says
 * that it has undone the entry, as it may have while a token was linked.
 */
export async function takeBack(keeper: Keeper, fits = (_step: Step): boolean => true): Promise<void> {
  const unconfirmed = stepsOf(keeper).flatMap((step) => {
    const card = step.stamp && fits(step) ? cardAt(step.cause.id) : undefined;
    const isUndoneThere = card?.system.applied.some(({ slot, undone }) => undone && slot === step.cause.slot);
    if (!card || !(isUndoneThere || step.stamp === stampOf(card))) return [];
    const isNoted = (change: Change): boolean => change.kind === step.kind && keeperOf(change) === keeper;
    const noted = appliedTo(card.system, step.cause.slot)?.changes.find(isNoted);
    if (noted ? !step.undone && noted.amount === step.amount : step.undone) return [];
    const pending = pendingAt(card.system, step.cause.slot) ?? { slot: step.cause.slot };
    return { step, noted, origin: { card, facts: card.system, pending, inPlace: true } };
  });
  const restore = (entries: Entry[], order: number): Entry[] =>
    unconfirmed.reduce((all, { step, noted, origin }) => {
      if (!noted) return all.map((each) => (each.key === step.key ? { ...each, undone: true } : each));
      const { uuid, kind, subject, amount } = noted;
      return withEntry(all, entryFor(keeper, origin, { uuid, kind, subject, amount, undone: false }, order), true);
    }, entries);
  if (unconfirmed.length) await notifyOnRefusal(() => record(keeper, restore));
}

/** Takes back what the card, or this slot of it, has changed and not noted. */
export async function recoverCard(card: Card, slot?: string): Promise<void> {
  const facts = card.system;
  const named = [...pendingChangesOf(facts), ...facts.applied].flatMap(({ changes }) => changes.map(keeperOf));
  const actors = [...facts.attempts.map(({ actor }) => actor), ...targetsOf(facts)].map(({ uuid }) =>
    characterAt(uuid),
  );
  const fits = ({ cause }: Step): boolean => cause.id === card.id && (slot === undefined || cause.slot === slot);
  await Promise.all([...new Set([...named, ...actors])].map(async (keeper) => keeper && takeBack(keeper, fits)));
}

/** The same for every card, for a new referee. */
export async function recoverCards(): Promise<void> {
  const actors = everyActor();
  const keepers = [...actors, ...actors.flatMap(({ items }) => items.contents), ...everyToken(), ...allTasks()];
  const changed = keepers.filter((keeper) => hasOwnHistory(keeper) || hasOlderRecords(keeper));
  await Promise.all(changed.map((keeper) => takeBack(keeper)));
}
