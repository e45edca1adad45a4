// A test against another actor.
import { whoSchema, type DataOf } from "../fields.ts";
import { againstSubject } from "../words.ts";
import type { CardKind } from "./index.ts";

const { BooleanField, SchemaField } = foundry.data.fields;

export const contestSchema = () => ({
  subject: new SchemaField(whoSchema()),
  /** The opponent was Down or Fainted. */
  helpless: new BooleanField(),
});

export const CONTEST: CardKind<DataOf<typeof contestSchema>> = { subtitle: againstSubject };
