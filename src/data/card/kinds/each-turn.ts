// One condition's or effect's damage or healing, for all whose turn has just begun.
import { wordsOf } from "../../../config.ts";
import { eachTurnTexts } from "../../each-turn.ts";
import { TEXT, WHOLE } from "../../field-options.ts";
import { change, following, slotOf, type PendingChange } from "../change.ts";
import { labelledSchema, turnsSchema, whoSchema, type DataOf } from "../fields.ts";
import type { CardKind } from "./index.ts";

const { ArrayField, BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;

const bearerSchema = () => ({
  id: new StringField(TEXT),
  ...whoSchema(),
  amount: new NumberField(WHOLE),
});

const eachTurnSchema = () => ({
  ...labelledSchema(),
  ...turnsSchema(),
  img: new StringField(TEXT),
  damage: new StringField(TEXT),
  heals: new BooleanField(),
  bearers: new ArrayField(new SchemaField(bearerSchema())),
});

type Part = DataOf<typeof eachTurnSchema>;

export const pendingTick = ({ heals }: Part, { id, uuid, amount }: Part["bearers"][number]): PendingChange =>
  following(slotOf("turn", id), uuid, [change(uuid, "health", heals ? amount : -amount)]);

export const EACH_TURN: CardKind<typeof eachTurnSchema> = {
  schema: eachTurnSchema,
  title: wordsOf,
  subtitle: ({ damage, heals }) => eachTurnTexts({ damage, heals }).join(""),
  pendingChanges: (part) => part.bearers.map((bearer) => pendingTick(part, bearer)),
};
