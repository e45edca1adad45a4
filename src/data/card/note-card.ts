import { FORMAT } from "../../constants.ts";
import { TEXT, WHOLE } from "../field-options.ts";

const { ArrayField, HTMLField, NumberField, StringField } = foundry.data.fields;

const noteCardSchema = () => ({
  format: new NumberField({ ...WHOLE, initial: FORMAT }),
  kind: new StringField({ required: true, choices: ["plain", "task", "welcome"] as const, initial: "plain" }),
  title: new StringField(TEXT),
  img: new StringField(TEXT),
  lines: new ArrayField(new StringField(TEXT)),
  description: new HTMLField(TEXT),
  /** The UUID of the task that the card shows. */
  subject: new StringField(TEXT),
});

type NoteCardSchema = ReturnType<typeof noteCardSchema>;

/** A card with no roll: an item shown, a rest, a recap. */
export class NoteCardData extends foundry.abstract.TypeDataModel<NoteCardSchema, ChatMessage.Implementation> {
  static override defineSchema(): NoteCardSchema {
    return noteCardSchema();
  }
}
