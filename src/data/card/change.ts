// A change to the world: as a card's facts call for it, and as the card records it once it is applied.
import { TEXT, WHOLE } from "../field-options.ts";
import type { DataOf } from "./fields.ts";
import type { CardData } from "./roll-card.ts";

const { ArrayField, BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;

export const CHANGEABLE = [
  "health",
  "pain",
  "uses",
  "quantity",
  "armed",
  "revealed",
  "hostile",
  "points",
  "effects",
  "condition",
  "stunt",
  "ended",
  "track",
] as const;

export const changeSchema = () => ({
  uuid: new StringField(TEXT),
  what: new StringField({ required: true, choices: CHANGEABLE, initial: "health" }),
  amount: new NumberField(WHOLE),
  /** A condition's or track's key, effects' names, a material's name or the period of a limited use. */
  detail: new StringField(TEXT),
});

export const appliedSchema = () => ({
  slot: new StringField(TEXT),
  scale: new StringField({ required: true, choices: ["full", "half", "double", "heal"] as const, initial: "full" }),
  undone: new BooleanField(),
  /** `amount` is what was due, and `actual` what really happened to a value that stood at `before`. */
  changes: new ArrayField(
    new SchemaField({ ...changeSchema(), actual: new NumberField(WHOLE), before: new NumberField(WHOLE) }),
  ),
});

export type Change = DataOf<typeof changeSchema>;
export type Applied = DataOf<typeof appliedSchema>;

/** The record of a change on an item, a trap, a token or a task. Format 1 stored neither `undone` nor `stamp`. */
export type Receipt = Applied["changes"][number] & { key: string; undone?: boolean; stamp?: number };

/** What a changed document calls this slot of this card. */
export const causeOf = (card: { id: string }, slot: string): string => `${card.id}-${slot}`;

/** The key of a change's record, on the changed document. */
export const recordKey = (cause: string, what: Change["what"]): string => `${cause}-${what}`;

export const cardIdIn = (keyOrCause: string): string => keyOrCause.slice(0, keyOrCause.indexOf("-"));

export const slotIn = (key: string): string => key.slice(key.indexOf("-") + 1, key.lastIndexOf("-"));

/** The key under which a card makes somebody faint. A fainting save on a card of its own is its first attempt. */
export const faintKey = (id: string, attempt = "a0"): string =>
  recordKey(causeOf({ id }, `faint-${attempt}`), "condition");

/** When the server last wrote the card. */
export const stampOf = ({ _stats }: ChatMessage.Implementation): number => _stats.modifiedTime ?? 0;

/** What one Apply button stands for. */
export interface PendingChange {
  slot: string;
  /** The UUID whose owner may apply and undo it. Without one, only a GM may. */
  ownerUuid: string;
  changes: Change[];
  /** The data behind an `effects` change. */
  effects?: object[];
  /** Applied without a click. */
  automatic: boolean;
  /** Once applied, it tracks the verdict by itself. */
  follows: boolean;
}

/** The slot of what a card does to its task, its trap or the one interrogated. */
export const SUBJECT_SLOT = "subject";

export function change(uuid: string, what: Change["what"], amount: number, detail = ""): Change {
  return { uuid, what, amount, detail };
}

/** Its detail is a condition's key. What has been ended may also go by an effect's name. */
export const namesCondition = ({ what }: Pick<Change, "what">): boolean =>
  what === "condition" || what === "stunt" || what === "ended";

export const when = (condition: unknown, ...changes: Change[]): Change[] => (condition ? changes : []);

export const effectsChange = (uuid: string, effects: Record<string, unknown>[]): Change[] =>
  when(effects.length, change(uuid, "effects", 1, effects.map(({ name }) => String(name)).join(", ")));

/** Changes that need no click, and track the verdict. */
export const following = (slot: string, ownerUuid: string, changes: Change[]): PendingChange => ({
  slot,
  ownerUuid,
  changes,
  automatic: true,
  follows: true,
});

export const appliedTo = (facts: CardData, slot: string): Applied | undefined =>
  facts.applied.find((applied) => applied.slot === slot && !applied.undone);
