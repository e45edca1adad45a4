// The table's vote on the rule of cool, for one attempt.
import { ALL_COOL_OPTIONS } from "../../rules/cool.ts";
import { STUNTS } from "../../rules/index.ts";
import { OMITTED, OPTIONAL_WHOLE, SystemData, systemSchema, TEXT } from "../system-data.ts";
import { changeSchema } from "./change.ts";
import type { DataOf } from "./fields.ts";

const { ArrayField, BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;

const STATES = ["open", "passed", "chosen", "vetoed", "cancelled", "takenBack"] as const;

const ballotSchema = () => ({
  user: new StringField(TEXT),
  name: new StringField(TEXT),
  vote: new StringField({ required: true, choices: ["yes", "no", "away"] as const, initial: "yes" }),
  gm: new BooleanField(),
});

export const voteSchema = () => ({
  attempt: new StringField(TEXT),
  proposer: new StringField(TEXT),
  pitch: new StringField(TEXT),
  state: new StringField({ required: true, choices: STATES, initial: "open" }),
  option: new StringField({ ...TEXT, choices: ["", ...ALL_COOL_OPTIONS] as const }),
  stunt: new StringField({ ...TEXT, choices: ["", ...STUNTS] as const }),
  /** The players who have been connected while it was open. Each is awaited, connected or not, unless marked as away. */
  voters: new ArrayField(new StringField(TEXT)),
  ballots: new ArrayField(new SchemaField(ballotSchema())),
  /** The id of the public card that shows a private roll's vote. */
  publicCard: new StringField(TEXT),
  /** The game session in which its option was chosen. */
  session: new NumberField(OPTIONAL_WHOLE),
  /** The name of the signature move that the deed became. */
  coined: new StringField(TEXT),
  /** Where a signature move stands for the vote, the use that it spent. The pitch is then the move's name. */
  move: new SchemaField({ costs: new ArrayField(new SchemaField(changeSchema())) }, OMITTED),
});

export type Vote = DataOf<typeof voteSchema>;

export const newVote = ({ id }: { id: string }): Vote => ({
  attempt: id,
  proposer: "",
  pitch: "",
  state: "open",
  option: "",
  stunt: "",
  ballots: [],
  voters: [],
  publicCard: "",
  session: null,
  coined: "",
  move: undefined,
});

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
