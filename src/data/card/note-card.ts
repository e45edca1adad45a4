import { SystemData, systemSchema, TEXT } from "../system-data.ts";

const { ArrayField, HTMLField, StringField } = foundry.data.fields;

const noteCardSchema = () => ({
  ...systemSchema(),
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
export class NoteCardData extends SystemData<NoteCardSchema, ChatMessage.Implementation> {
  static override defineSchema(): NoteCardSchema {
    return noteCardSchema();
  }
}
