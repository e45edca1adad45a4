// A search. It stores only what the table has been told: the rest of the find stays with the GM.
import { TEXT } from "../../system-data.ts";
import { change, following, SUBJECT_SLOT, when } from "../change.ts";
import { NOBODY, whoSchema } from "../fields.ts";
import type { CardKind } from "./index.ts";

const { SchemaField, StringField } = foundry.data.fields;

const searchSchema = () => ({
  find: new StringField(TEXT),
  /** The token of the hidden trap that was found. */
  trap: new SchemaField(whoSchema()),
  hint: new StringField(TEXT),
});

export const SEARCH: CardKind<typeof searchSchema> = {
  schema: searchSchema,
  untold: { find: "", trap: NOBODY, hint: "" },
  pendingChanges: ({ trap }) => [following(SUBJECT_SLOT, "", when(trap.uuid, change(trap.uuid, "revealed", 1)))],
};
