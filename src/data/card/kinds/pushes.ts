// The rolls of a card that were made anyway. The referee adds this part. What each costs is derived (`priceOf`), so it
// follows a vote or a correction.
import { TEXT, WHOLE, wordsField } from "../../system-data.ts";
import { change, slotOf, when, type PendingChange } from "../change.ts";
import type { DataOf } from "../fields.ts";
import type { CardData } from "../roll-card.ts";
import { priceOf } from "../verdict.ts";
import type { CardKind } from "./index.ts";

const { ArrayField, BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;

const pushSchema = () => ({
  attempt: new StringField(TEXT),
  /** The ids of the targets that it was to reach. A roll against one number has none. */
  targets: wordsField(),
  /** Its actor's pain before it. */
  pain: new NumberField(WHOLE),
  undone: new BooleanField(),
});

const pushesSchema = () => ({ made: new ArrayField(new SchemaField(pushSchema())) });

export type Push = DataOf<typeof pushSchema>;

export function pendingPush(facts: CardData, push: Push): PendingChange {
  const attempt = facts.attempts.find(({ id }) => id === push.attempt);
  const [slot, uuid] = [slotOf("push", push.attempt), attempt?.actor.uuid ?? ""];
  const price = attempt ? priceOf(facts, attempt) : 0;
  return {
    slot,
    saveSlot: slotOf("faint", slot),
    ownerUuid: uuid,
    changes: when(price, change(uuid, "pain", price)),
    automatic: false,
    follows: true,
  };
}

export const PUSHES: CardKind<typeof pushesSchema> = {
  schema: pushesSchema,
  untold: { made: [] },
  pendingChanges: ({ made }, facts) => made.map((push) => pendingPush(facts, push)),
};
