// Setting or disarming a trap. A trap that goes off posts a `use` card of its own.
import { TEXT } from "../../system-data.ts";
import { change, following, SUBJECT_SLOT, when } from "../change.ts";
import { whoSchema } from "../fields.ts";
import { mainAttempt, mainResult } from "../verdict.ts";
import { againstSubject } from "../words.ts";
import type { CardKind } from "./index.ts";

const { SchemaField, StringField } = foundry.data.fields;

const trapSchema = () => ({
  /** Blank until the GM names one, if none was targeted. */
  subject: new SchemaField(whoSchema()),
  /** The id of the card on which the GM sprang it. */
  sprung: new StringField(TEXT),
});

export const TRAP: CardKind<typeof trapSchema> = {
  schema: trapSchema,
  subtitle: againstSubject,
  untold: { sprung: "" },
  buttons: ["springTrap"],
  pendingChanges({ subject: { uuid } }, facts) {
    const isSet = mainAttempt(facts)?.kind === "arm";
    const changes = when(mainResult(facts)?.outcome === "success", change(uuid, "armed", isSet ? 1 : -1));
    const setter = mainAttempt(facts)?.actor ?? facts.actor;
    const occasion = isSet ? { contributor: { uuid: setter.uuid, name: setter.name } } : {};
    return uuid ? [{ ...following(SUBJECT_SLOT, "", changes), occasion }] : [];
  },
};
