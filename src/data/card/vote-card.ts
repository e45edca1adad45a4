import { FORMAT } from "../../constants.ts";
import { TEXT, WHOLE } from "../field-options.ts";

const { NumberField, StringField } = foundry.data.fields;

const voteCardSchema = () => ({
  format: new NumberField({ ...WHOLE, initial: FORMAT }),
  card: new StringField(TEXT),
  attempt: new StringField(TEXT),
  actor: new StringField(TEXT),
  pitch: new StringField(TEXT),
});

type VoteCardSchema = ReturnType<typeof voteCardSchema>;

/** The public face of a private roll's vote. The vote itself stays on the roll's card. */
export class VoteCardData extends foundry.abstract.TypeDataModel<VoteCardSchema, ChatMessage.Implementation> {
  static override defineSchema(): VoteCardSchema {
    return voteCardSchema();
  }
}
