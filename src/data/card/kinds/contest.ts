// A test against another actor.
import { TEXT } from "../../system-data.ts";
import { whoSchema } from "../fields.ts";
import { againstSubject } from "../words.ts";
import type { CardKind } from "./index.ts";

const { BooleanField, SchemaField, StringField } = foundry.data.fields;

const contestSchema = () => ({
  subject: new SchemaField(whoSchema()),
  /** The opponent's attribute. Formats 1 and 2 did not have it. */
  against: new StringField(TEXT),
  /** The opponent was Down or Fainted. */
  helpless: new BooleanField(),
});

export const CONTEST: CardKind<typeof contestSchema> = { schema: contestSchema, subtitle: againstSubject };
