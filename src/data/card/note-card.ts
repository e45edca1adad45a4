import { OMITTED, OPTIONAL_WHOLE, SystemData, systemSchema, TEXT, WHOLE } from "../system-data.ts";
import type { DataOf } from "./fields.ts";

const { ArrayField, HTMLField, NumberField, SchemaField, StringField } = foundry.data.fields;

/** The party's chance to win a fight, in percent, as each turn started, and the round of each. */
const curveSchema = () => ({
  chances: new ArrayField(new NumberField({ ...WHOLE, min: 0, max: 100 })),
  rounds: new ArrayField(new NumberField(WHOLE)),
  /** The places of the two chances that are marked: the lowest or highest, and the one that the turning point led to. */
  extreme: new NumberField(WHOLE),
  turn: new NumberField(OPTIONAL_WHOLE),
});

export type Curve = DataOf<typeof curveSchema>;

const noteCardSchema = () => ({
  ...systemSchema(),
  kind: new StringField({ required: true, choices: ["plain", "task", "welcome", "fight"] as const, initial: "plain" }),
  title: new StringField(TEXT),
  img: new StringField(TEXT),
  lines: new ArrayField(new StringField(TEXT)),
  description: new HTMLField(TEXT),
  /** The UUID of the task that the card shows. */
  subject: new StringField(TEXT),
  curve: new SchemaField(curveSchema(), OMITTED),
});

type NoteCardSchema = ReturnType<typeof noteCardSchema>;

/** A card with no roll: an item shown, a rest, a recap. */
export class NoteCardData extends SystemData<NoteCardSchema, ChatMessage.Implementation> {
  static override defineSchema(): NoteCardSchema {
    return noteCardSchema();
  }
}
