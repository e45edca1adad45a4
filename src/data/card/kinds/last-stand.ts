// A Down character's luck save, at the start of their turn.
import { termLabel } from "../../../config.ts";
import { t } from "../../../i18n.ts";
import { LAST_STAND } from "../../../rules/conditions.ts";
import { WHOLE } from "../../field-options.ts";
import { lastStandIn } from "../../history/kinds/health.ts";
import { change, when } from "../change.ts";
import { turnsSchema } from "../fields.ts";
import { onSaves } from "../turn-saves.ts";
import type { CardKind } from "./index.ts";

const { NumberField } = foundry.data.fields;

const lastStandSchema = () => ({
  ...turnsSchema(),
  /** How far the character's history had come. Any healing after that ends the call for it. */
  order: new NumberField(WHOLE),
});

export const LAST_STAND_KIND: CardKind<typeof lastStandSchema> = {
  schema: lastStandSchema,
  title: () => t("Option.lastStand.name"),
  subtitle: () => t("Card.lastStand", { name: termLabel(LAST_STAND.attribute), health: LAST_STAND.health }),
  pendingChanges: ({ fight }, facts) =>
    onSaves(facts, (uuid, isWon) => when(isWon, change(uuid, "health", LAST_STAND.health, lastStandIn(fight)))),
};
