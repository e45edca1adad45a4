// What makes an ability a signature move: the roll that it repeats, its cool option, and where it comes from.
import { STUNTS } from "../../rules/index.ts";
import { SIGNATURE_OPTIONS } from "../../rules/signature-moves.ts";
import { TEXT, WHOLE, wordsField, type ValuesOf } from "../system-data.ts";

const { NumberField, SchemaField, StringField } = foundry.data.fields;

export const DEED_KINDS = [
  "test",
  "save",
  "contest",
  "check",
  "search",
  "interrogate",
  "arm",
  "disarm",
  "use",
] as const;

/** A kind of roll, without its numbers or its targets. */
const deedSchema = () => ({
  kind: new StringField({ required: true, choices: DEED_KINDS, initial: "test" }),
  attribute: new StringField(TEXT),
  /** The opponent's attribute in a contest. */
  against: new StringField(TEXT),
  stat: new StringField(TEXT),
  skills: wordsField(),
  /** What was used, as its card named it. */
  used: new SchemaField({ key: new StringField(TEXT), name: new StringField(TEXT), type: new StringField(TEXT) }),
  /** The kind of weapon that may stand in for the one that was used. */
  reach: new StringField(TEXT),
});

export const signatureSchema = () => ({
  deed: new SchemaField(deedSchema()),
  option: new StringField({ required: true, choices: SIGNATURE_OPTIONS, initial: "doubleAction" }),
  stunt: new StringField({ ...TEXT, choices: ["", ...STUNTS] as const }),
  /** The card and attempt whose vote gave it. */
  roll: new StringField(TEXT),
  session: new NumberField(WHOLE),
  /** The names of the users who voted for it. */
  witnesses: wordsField(),
  /** It is higher than that of any move which its character had by then. */
  order: new NumberField(WHOLE),
  /** The ids of the moves that have had its place. They stay, retired, and so the last is back if this one is taken away. */
  replaces: wordsField(),
});

export type Deed = ValuesOf<ReturnType<typeof deedSchema>>;
export type Signature = ValuesOf<ReturnType<typeof signatureSchema>>;
