// What an attack's targets have answered it with. The referee adds this part to the attack's own card.
import { TEXT, WHOLE } from "../../system-data.ts";
import type { PendingChange } from "../change.ts";
import { traitsField, type DataOf } from "../fields.ts";
import type { CardData } from "../roll-card.ts";
import type { CardKind } from "./index.ts";
import { pendingHit, useSchema } from "./use.ts";

const { ArrayField, BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;

const reactionSchema = () => ({
  /** Of whoever reacts. It counts against each hit that the card has on them. */
  uuid: new StringField(TEXT),
  slot: new StringField(TEXT),
  use: new SchemaField(useSchema()),
  /** What it adds to the defense, by the target's id. An attack that is aimed at them later meets it by itself. */
  gains: new ArrayField(new SchemaField({ id: new StringField(TEXT), defense: new NumberField(WHOLE) })),
  /** What it adds to their lists. */
  traits: traitsField(),
  undone: new BooleanField(),
});

const reactionsSchema = () => ({ made: new ArrayField(new SchemaField(reactionSchema())) });

export type Reaction = DataOf<typeof reactionSchema>;

/** Its costs and what it gives are one change, so that one Undo takes back both. */
export function pendingReaction(facts: CardData, { uuid, slot, use }: Reaction): PendingChange {
  const alone = { ...facts, use, groupAttack: undefined, reactions: undefined, attempts: [], applied: [] };
  const [given] = use.targets.map((target) => pendingHit(alone, target));
  const changes = [...use.costs, ...(given?.changes ?? [])];
  return { slot, ownerUuid: uuid, changes, occasion: given?.occasion, automatic: false, follows: false };
}

export const REACTIONS: CardKind<typeof reactionsSchema> = {
  schema: reactionsSchema,
  untold: { made: [] },
  pendingChanges: ({ made }, facts) => made.filter(({ undone }) => !undone).map((each) => pendingReaction(facts, each)),
};
