// The GM asks for rolls. The card has an attempt for each member, and no actor of its own.
import { t } from "../../../i18n.ts";
import { GROUP_MODES } from "../../../rules/index.ts";
import { TEXT } from "../../system-data.ts";
import { rollTitle } from "../words.ts";
import type { CardKind } from "./index.ts";

const { StringField } = foundry.data.fields;

const requestSchema = () => ({
  words: new StringField(TEXT),
  /** Who sees each result. The card itself is public, so that all can answer. */
  audience: new StringField({ required: true, choices: ["all", "owners", "gm"] as const, initial: "all" }),
  groupMode: new StringField({ ...TEXT, choices: ["", ...GROUP_MODES] as const }),
});

export const REQUEST: CardKind<typeof requestSchema> = {
  schema: requestSchema,
  title: ({ groupMode }, facts) => t(groupMode ? "Card.groupAction" : "Card.request", { title: rollTitle(facts) }),
  subtitle: ({ groupMode }) => groupMode && t(`Group.${groupMode}`),
};
