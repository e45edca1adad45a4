// A test against another actor.
import { whoSchema, type DataOf } from "../fields.ts";
import { againstSubject } from "../words.ts";
import type { CardKind } from "./index.ts";

const { SchemaField } = foundry.data.fields;

export const contestSchema = () => ({ subject: new SchemaField(whoSchema()) });

export const CONTEST: CardKind<DataOf<typeof contestSchema>> = { subtitle: againstSubject };
