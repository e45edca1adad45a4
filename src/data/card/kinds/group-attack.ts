// Several attackers on one card, each with a use and a target of its own. The card has no actor.
import { t } from "../../../i18n.ts";
import { TEXT } from "../../system-data.ts";
import { whoSchema, type DataOf } from "../fields.ts";
import { targetsOf } from "../verdict.ts";
import type { CardKind } from "./index.ts";
import { pendingHit, pendingRefund, useSchema } from "./use.ts";

const { ArrayField, SchemaField, StringField } = foundry.data.fields;

const attackSchema = () => ({
  actor: new SchemaField(whoSchema()),
  /** The id of its attempt. Blank for an attack that needs no roll. */
  attempt: new StringField(TEXT),
  use: new SchemaField(useSchema()),
});

const groupAttackSchema = () => ({ attacks: new ArrayField(new SchemaField(attackSchema())) });

export type GroupedAttack = DataOf<typeof attackSchema>;

export const GROUP_ATTACK: CardKind<typeof groupAttackSchema> = {
  schema: groupAttackSchema,
  title: () => t("Card.groupAttack"),
  pendingChanges: (_part, facts) => [
    ...targetsOf(facts).map((target) => pendingHit(facts, target)),
    pendingRefund(facts),
  ],
};
