// A fight's initiative, in turn order. It has no verdict, so its rolls are no attempts, and it follows the tracker.
import { t } from "../../../i18n.ts";
import { TEXT, WHOLE } from "../../system-data.ts";
import { facesField, whoSchema, type DataOf } from "../fields.ts";
import type { CardKind } from "./index.ts";

const { ArrayField, NumberField, SchemaField, StringField } = foundry.data.fields;

const turnSchema = () => ({
  /** Minions share a turn. */
  members: new ArrayField(new SchemaField({ id: new StringField(TEXT), ...whoSchema() })),
  total: new NumberField({ ...WHOLE, integer: false }),
  /** None for a number that was typed. */
  pools: new ArrayField(new SchemaField({ faces: new NumberField(WHOLE), rolled: facesField() })),
});

const initiativeSchema = () => ({ turns: new ArrayField(new SchemaField(turnSchema())) });

export type InitiativeTurn = DataOf<typeof turnSchema>;

/** What a combatant keeps of its roll. */
export type InitiativeRoll = Omit<InitiativeTurn, "members">;

/** Whether every player may know of this turn. */
export const isInSight = ({ members }: InitiativeTurn): boolean => members.some(({ hidden }) => !hidden);

export const INITIATIVE: CardKind<typeof initiativeSchema> = {
  schema: initiativeSchema,
  title: () => t("Card.initiative"),
};
