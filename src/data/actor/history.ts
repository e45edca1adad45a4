// What has changed an actor, as it is stored. Health and pain are counted from it.
import { healthLeft, replay, type Hurt, type Moved } from "../../rules/history.ts";
import { CHANGEABLE, recordKey } from "../card/change.ts";
import type { DataOf } from "../card/fields.ts";
import { OPTIONAL_WHOLE, TEXT, WHOLE } from "../field-options.ts";

const { BooleanField, NumberField, SchemaField, StringField, TypedObjectField } = foundry.data.fields;

/** `unknown` is a change that was found, not seen: one from format 1, or written straight into a token's delta. */
export const SOURCES = ["card", "hand", "breather", "night", "unknown"] as const;

const entrySchema = () => ({
  owner: new StringField(TEXT),
  /** One more than any that its writer had seen. Ties go by key, so every client counts in the same order. */
  order: new NumberField(WHOLE),
  /** The entries of one cause are shown and undone together. A card's is its id and the slot. */
  cause: new StringField(TEXT),
  source: new StringField({ required: true, choices: SOURCES, initial: "unknown" }),
  what: new StringField({ required: true, choices: CHANGEABLE, initial: "health" }),
  amount: new NumberField(WHOLE),
  detail: new StringField(TEXT),
  max: new NumberField(WHOLE),
  undone: new BooleanField(),
  whileDown: new BooleanField(),
  /** What it put on had ended before it was undone, and so does not come back with it. */
  wasOver: new BooleanField(),
  /** A faint that went because its failed save was no longer due. It is back if the save is. */
  lapsed: new BooleanField(),
  /** The card's title, and whether any player was kept from its result. */
  title: new StringField(TEXT),
  secret: new BooleanField(),
  /** When the card had last been written. If it has not been since, it may know nothing of this entry. */
  stamp: new NumberField(WHOLE),
  /** For pain: the reason that Fainted is given if the fainting save fails. */
  faint: new StringField(TEXT),
});

const baseSchema = () => ({
  owner: new StringField(TEXT),
  /** How many entries it stands for. Of two bases, the one that stands for more counts. */
  folded: new NumberField(WHOLE),
  wounds: new NumberField(WHOLE),
  pain: new NumberField(WHOLE),
});

/** Entries and bases are keyed, so that two seats' writes merge. */
export const historySchema = () => ({
  /** The UUID of the actor whose entries count. A copy or an unlinked token goes by them until it has its own. */
  owner: new StringField(TEXT),
  bases: new TypedObjectField(new SchemaField(baseSchema())),
  entries: new TypedObjectField(new SchemaField(entrySchema())),
  /** `health.value` and `pain.value` as they were last stored with the history. */
  health: new NumberField(OPTIONAL_WHOLE),
  pain: new NumberField(WHOLE),
});

export type StoredHistory = DataOf<typeof historySchema>;
export type Entry = DataOf<typeof entrySchema> & { key: string };
export type HistoryStep = Entry & Moved;

export interface History {
  base: Hurt & { folded: number };
  entries: Entry[];
}

interface Stored {
  history: StoredHistory;
  health: { value?: number | null };
  pain: { value: number };
}

export const isRest = (source: Entry["source"]): boolean => source === "breather" || source === "night";

export const inOrder = (entries: Entry[]): Entry[] =>
  entries.toSorted((one, other) => one.order - other.order || (one.key < other.key ? -1 : 1));

export const nextOrder = (entries: { order: number }[]): number =>
  Math.max(0, ...entries.map(({ order }) => order)) + 1;

export function newEntry(entry: Pick<Entry, "cause" | "source" | "what" | "amount"> & Partial<Entry>): Entry {
  const blank = { owner: "", order: 0, detail: "", max: 0, undone: false, title: "", secret: false, stamp: 0 };
  const marks = { whileDown: false, wasOver: false, lapsed: false };
  return { ...blank, ...marks, faint: "", ...entry, key: recordKey(entry.cause, entry.what) };
}

export function readHistory({ owner, bases, entries }: StoredHistory): History {
  const own = <Part extends { owner: string }>(parts: Record<string, Part>): (Part & { key: string })[] =>
    Object.entries(parts).flatMap(([key, part]) => (part.owner === owner ? [{ ...part, key }] : []));
  const [base] = own(bases).toSorted((one, other) => other.folded - one.folded || (one.key < other.key ? -1 : 1));
  const { wounds = 0, pain = 0, folded = 0 } = base ?? {};
  return { base: { wounds, pain, folded }, entries: inOrder(own(entries)) };
}

/** Whether a number was stored without the history: in format 1, at creation, or in a token's delta. */
export const isUnrecorded = ({ history, health, pain }: Stored): boolean =>
  health.value !== history.health || pain.value !== history.pain;

/** The history's count, unless a number was stored without it. Then that number stands. */
export function hurtOf({ history, health, pain }: Stored, max: number): Hurt {
  const { base, entries } = readHistory(history);
  const counted = replay(base, entries);
  return {
    wounds: health.value === history.health ? counted.wounds : Math.max(0, max - (health.value ?? max)),
    pain: pain.value === history.pain ? counted.pain : pain.value,
  };
}

/** `health.value` as it is stored: null means unhurt. */
export const storedHealth = (wounds: number, max: number): number | null => (wounds ? healthLeft(wounds, max) : null);

/** The history, with an entry at its end for each difference from these values. */
export function leadingTo(
  { base, entries }: History,
  values: { health?: number; pain?: number },
  like: Pick<Entry, "cause" | "source" | "order" | "max"> & Partial<Entry>,
): History {
  const { wounds, pain } = replay(base, entries);
  const now = { health: healthLeft(wounds, like.max), pain };
  const differences = (["health", "pain"] as const)
    .map((what) => newEntry({ ...like, what, amount: (values[what] ?? now[what]) - now[what] }))
    .filter(({ amount }) => amount);
  return { base, entries: [...entries, ...differences] };
}
