// A Down character's luck save, at the start of their turn.
import { termLabel } from "../../../config.ts";
import { t } from "../../../i18n.ts";
import { LAST_STAND } from "../../../rules/conditions.ts";
import { WHOLE } from "../../field-options.ts";
import { change } from "../change.ts";
import { turnsSchema, type DataOf } from "../fields.ts";
import { onSaves } from "../turn-saves.ts";
import type { CardKind } from "./index.ts";

const { NumberField } = foundry.data.fields;

export const lastStandSchema = () => ({
  ...turnsSchema(),
  /** How far the character's history had come. Any healing after that ends the call for it. */
  order: new NumberField(WHOLE),
});

/** The detail of the healing that a last stand brings. The history thus knows who has had theirs in a fight. */
export const lastStandIn = (fight: string): string => `last stand in ${fight}`;

export const LAST_STAND_KIND: CardKind<DataOf<typeof lastStandSchema>> = {
  title: () => t("Option.lastStand.name"),
  subtitle: () => t("Card.lastStand", { name: termLabel(LAST_STAND.attribute), health: LAST_STAND.health }),
  pendingChanges: ({ fight }, facts) =>
    onSaves(facts, (uuid) => change(uuid, "health", LAST_STAND.health, lastStandIn(fight))),
};
