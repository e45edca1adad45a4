// A test against another actor.
import { whoSchema } from "../fields.ts";
import { againstSubject } from "../words.ts";
import type { CardKind } from "./index.ts";

const { BooleanField, SchemaField } = foundry.data.fields;

const contestSchema = () => ({
  subject: new SchemaField(whoSchema()),
  /** The opponent was Down or Fainted. */
  helpless: new BooleanField(),
});

export const CONTEST: CardKind<typeof contestSchema> = { schema: contestSchema, subtitle: againstSubject };
