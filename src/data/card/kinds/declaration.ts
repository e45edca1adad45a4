// A player says what their character does, and the GM rules on it.
import { t } from "../../../i18n.ts";
import { TEXT } from "../../system-data.ts";
import type { CardKind } from "./index.ts";

const { StringField } = foundry.data.fields;

export const RULINGS = ["done", "impossible", "cool", "roll"] as const;

const declarationSchema = () => ({
  words: new StringField(TEXT),
  ruling: new StringField({ ...TEXT, choices: ["", ...RULINGS] as const }),
});

export const DECLARATION: CardKind<typeof declarationSchema> = {
  schema: declarationSchema,
  title: () => t("Card.declaration"),
  untold: { ruling: "" },
};
