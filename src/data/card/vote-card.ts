import { TEXT } from "../field-options.ts";
import { SystemData, systemSchema } from "../system-data.ts";

const { StringField } = foundry.data.fields;

const voteCardSchema = () => ({
  ...systemSchema(),
  card: new StringField(TEXT),
  attempt: new StringField(TEXT),
  actor: new StringField(TEXT),
  pitch: new StringField(TEXT),
});

type VoteCardSchema = ReturnType<typeof voteCardSchema>;

/** The public face of a private roll's vote. The vote itself stays on the roll's card. */
export class VoteCardData extends SystemData<VoteCardSchema, ChatMessage.Implementation> {
  static override defineSchema(): VoteCardSchema {
    return voteCardSchema();
  }
}
