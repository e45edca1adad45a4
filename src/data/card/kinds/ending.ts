// The saves that end a condition or an effect, for all whose turn has just ended. Its card is a request too.
import { wordsOf } from "../../../config.ts";
import { t } from "../../../i18n.ts";
import { TEXT } from "../../field-options.ts";
import { change } from "../change.ts";
import { labelledSchema, turnsSchema } from "../fields.ts";
import { onSaves } from "../turn-saves.ts";
import { rollTitle } from "../words.ts";
import type { CardKind } from "./index.ts";

const { ArrayField, StringField } = foundry.data.fields;

const endingSchema = () => ({
  ...labelledSchema(),
  ...turnsSchema(),
  /** The UUIDs of the effects. A save is due only while its own is there. */
  effects: new ArrayField(new StringField(TEXT)),
});

export const ENDING: CardKind<typeof endingSchema> = {
  schema: endingSchema,
  title: (part, facts) => t("Card.ending", { name: wordsOf(part), title: rollTitle(facts) }),
  pendingChanges: ({ key, effects }, facts) =>
    onSaves(facts, (uuid, isWon) => [change(uuid, "ended", Number(isWon), key)]).map((pending) => ({
      ...pending,
      against: { key, effects },
    })),
};
