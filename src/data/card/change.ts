// A change to the world: as a card's facts call for it, and as the card notes it once it is applied.
import { keysOf } from "../../casts.ts";
import type { Occasion, Step } from "../history/entry.ts";
import { CHANGE_KINDS, kindOf, type KindOfChange } from "../history/kinds/index.ts";
import { TEXT, WHOLE } from "../system-data.ts";
import type { DataOf } from "./fields.ts";
import type { CardData } from "./roll-card.ts";

const { ArrayField, BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;

export const changeSchema = () => ({
  uuid: new StringField(TEXT),
  kind: new StringField({ required: true, choices: keysOf(CHANGE_KINDS), initial: "health" }),
  amount: new NumberField(WHOLE),
  /** A condition's or track's key, effects' names, a material's name or the period of a limited use. */
  subject: new StringField(TEXT),
});

export const appliedSchema = () => ({
  slot: new StringField(TEXT),
  scale: new StringField({ required: true, choices: ["full", "half", "double", "heal"] as const, initial: "full" }),
  undone: new BooleanField(),
  /** `amount` is what was due, and `actual` what really happened to a value that stood at `before`. */
  changes: new ArrayField(
    new SchemaField({
      ...changeSchema(),
      actual: new NumberField(WHOLE),
      before: new NumberField(WHOLE),
      /** It is pain that calls for a fainting save, from somebody who was awake when it came. */
      callsForSave: new BooleanField(),
    }),
  ),
});

export type Change = DataOf<typeof changeSchema>;
export type Applied = DataOf<typeof appliedSchema>;

/** What a card does to one target (`hit`, `reaction`, `turn`) or for one attempt. A slot names one of these, and is stored data. */
type SlotType = "hit" | "reaction" | "turn" | "risk" | "push" | "move" | "faint" | "save";

export const slotOf = (type: SlotType, id: string): string => `${type}-${id}`;

/** The id of the target or attempt that the slot names, if the slot is of this type. */
export const idIn = (slot: string, type: SlotType): string | undefined =>
  slot.startsWith(`${type}-`) ? slot.slice(type.length + 1) : undefined;

/** A fainting save's cause is an attempt, for the pain of its risk, or else the slot of other pain. This gives the slot. */
export const painSlotOf = (cause: string): string => (idIn(cause, "push") ? cause : slotOf("risk", cause));

/** The slot of what a card does to its task, its trap or the one interrogated. */
export const SUBJECT_SLOT = "subject";

/** When the server last wrote the card. */
export const stampOf = ({ _stats }: ChatMessage.Implementation): number => _stats.modifiedTime ?? 0;

/** What one Apply button stands for. */
export interface PendingChange {
  slot: string;
  /** The UUID whose owner may apply and undo it. Without one, only a GM may. */
  ownerUuid: string;
  changes: Change[];
  /** Applied without a click. */
  automatic: boolean;
  /** Once applied, it tracks the verdict by itself. */
  follows: boolean;
  /** What the changes' entries need to know. Without a `start`, effects run from when they are given. */
  occasion?: Pick<Occasion, "effects" | "source" | "riders" | "level" | "start" | "contributor">;
  /** For a save that ends a condition or an effect: its key or name, and the UUIDs of the effects. */
  against?: { key: string; effects: string[] };
  /** The slot of the faint that its pain may bring. */
  saveSlot?: string;
}

export function change(uuid: string, kind: KindOfChange, amount: number, subject = ""): Change {
  return { uuid, kind, amount, subject };
}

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

/** Damage or healing: what half, double and heal apply to. */
export const isScaled = (each: Change): boolean => kindOf(each).isScaled === true;

/** A save that failed has its entry, and a faint may not be due any more, but neither has done anything. */
export const tellsAnything = (each: Change & { actual?: number }): boolean =>
  kindOf(each).text({ ...each, actual: each.actual ?? each.amount }) !== "";

/** The condition that a change has left, if any. */
export const leftBy = (noted: Pick<Step, "kind" | "subject" | "before" | "actual">): string =>
  kindOf(noted).leaves?.(noted) || "";
