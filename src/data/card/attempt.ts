// One actor's roll on a card. Until it is rolled it has no action dice.
import { ownName } from "../../config.ts";
import { STATS } from "../../rules/index.ts";
import { SAVES } from "../action.ts";
import { OMITTED, OPTIONAL_WHOLE, TEXT, WHOLE } from "../system-data.ts";
import { facesField, instantSchema, labelledSchema, modifiersField, NOBODY, whoSchema, type DataOf } from "./fields.ts";

const { ArrayField, BooleanField, NumberField, ObjectField, SchemaField, StringField } = foundry.data.fields;

/** Rolled against resistance dice. */
export const TEST_KINDS = ["test", "save", "contest", "soak", "faint"] as const;
/** Rolled against a fixed target. */
const CHECK_KINDS = ["check", "attack", "spell", "search", "interrogate", "arm", "disarm"] as const;

export const RISK_DESTINATIONS = ["pain", "soak", "effect"] as const;

const skillSchema = () => ({
  ...labelledSchema(),
  rank: new NumberField(WHOLE),
  /** Only the first `rank` faces count, so swapping a skill never rolls a die again. */
  faces: facesField(),
});

const riskSchema = () => ({
  level: new NumberField(WHOLE),
  to: new StringField({ required: true, choices: [...RISK_DESTINATIONS, "track"] as const, initial: "pain" }),
  track: new SchemaField({ ...labelledSchema(), drains: new BooleanField() }, OMITTED),
  note: new StringField(TEXT),
  effects: new ArrayField(new ObjectField()),
  /** When its effects start to run, for a roll that has waited on its card. */
  rolledAt: new SchemaField(instantSchema(), OMITTED),
});

export const attemptSchema = () => ({
  id: new StringField(TEXT),
  actor: new SchemaField(whoSchema()),
  kind: new StringField({ required: true, choices: [...TEST_KINDS, ...CHECK_KINDS], initial: "test" }),
  attribute: new StringField({ ...TEXT, choices: ["", ...SAVES] as const }),
  stat: new StringField({ ...TEXT, choices: ["", ...STATS] as const }),
  /** The GM's word for that attribute or stat, if there was one. */
  scoreName: new StringField(TEXT),
  skills: new ArrayField(new SchemaField(skillSchema())),
  /** The actor's own, collected when the dice are rolled. */
  modifiers: modifiersField(),
  /** From the item and the situation. */
  extras: modifiersField(),
  /** The DL or target. Null where each target has its own, or the GM has yet to name it. */
  difficulty: new NumberField(OPTIONAL_WHOLE),
  /** What the difficulty is made of, where another actor sets it. */
  opposition: modifiersField(),
  actionDice: facesField(),
  resistanceDice: facesField(),
  tieDie: new NumberField({ ...OPTIONAL_WHOLE, min: 1, max: 6 }),
  helpless: new BooleanField(),
  overLimit: new BooleanField(),
  risk: new SchemaField(riskSchema(), OMITTED),
  /** The id of the attempt or target that called for this save. */
  cause: new StringField(TEXT),
  dropped: new BooleanField(),
  consequence: new StringField(TEXT),
});

export type Attempt = DataOf<typeof attemptSchema>;

/** What is to be rolled, before anybody is named to roll it. */
export type Terms = Partial<Attempt> & Pick<Attempt, "kind">;

export const newAttempt = (terms: Terms): Attempt => ({
  id: "",
  actor: { ...NOBODY },
  attribute: "",
  stat: "",
  scoreName: ownName(terms.attribute || terms.stat || ""),
  skills: [],
  modifiers: [],
  extras: [],
  difficulty: null,
  opposition: [],
  actionDice: [],
  resistanceDice: [],
  tieDie: null,
  helpless: false,
  overLimit: false,
  risk: undefined,
  cause: "",
  dropped: false,
  consequence: "",
  ...terms,
});
