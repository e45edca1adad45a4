// An interrogation. The subject talks, or else the GM may turn it hostile.
import { TEXT } from "../../system-data.ts";
import { change, following, SUBJECT_SLOT, when } from "../change.ts";
import { whoSchema } from "../fields.ts";
import { mainResult } from "../verdict.ts";
import { againstSubject } from "../words.ts";
import type { CardKind } from "./index.ts";

const { SchemaField, StringField } = foundry.data.fields;

const interrogationSchema = () => ({
  /** Blank until the GM names one, if nobody was targeted. */
  subject: new SchemaField(whoSchema()),
  /** What the GM has let the subject tell. */
  secret: new StringField(TEXT),
});

export const INTERROGATION: CardKind<typeof interrogationSchema> = {
  schema: interrogationSchema,
  subtitle: againstSubject,
  untold: { secret: "" },
  pendingChanges({ subject: { uuid } }, facts) {
    const changes = when(mainResult(facts)?.outcome === "failure", change(uuid, "hostile", 2));
    return uuid ? [{ ...following(SUBJECT_SLOT, "", changes), automatic: false }] : [];
  },
};
