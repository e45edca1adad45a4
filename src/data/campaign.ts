// What a GM has made of the game, as the world setting `campaign` stores it.
import { LIMITS } from "../constants.ts";
import { ATTRIBUTES, STATS } from "../rules/index.ts";
import type { DataOf } from "./card/fields.ts";
import { TEXT, WHOLE } from "./system-data.ts";

const { ArrayField, BooleanField, NumberField, SchemaField, StringField, TypedObjectField } = foundry.data.fields;

const texts = () => new ArrayField(new StringField(TEXT));

const entrySchema = () => ({ key: new StringField(TEXT), name: new StringField(TEXT) });

const skillSchema = () => ({
  ...entrySchema(),
  stat: new StringField({ required: true, choices: STATS, initial: "body" }),
});

const conditionSchema = () => ({
  ...entrySchema(),
  icon: new StringField(TEXT),
  /** By the key of a score, skill, track or bonus. */
  modifiers: new TypedObjectField(new NumberField(WHOLE)),
  damage: new StringField(TEXT),
  save: new StringField({ ...TEXT, choices: ["", ...ATTRIBUTES, "luck"] as const }),
  difficulty: new NumberField(WHOLE),
  rising: new BooleanField(),
});

const trackSchema = () => ({
  ...entrySchema(),
  max: new NumberField({ ...WHOLE, ...LIMITS.positive, initial: 1 }),
  drains: new BooleanField(),
});

export const campaignSchema = () => ({
  names: new TypedObjectField(new StringField(TEXT)),
  skills: new ArrayField(new SchemaField(skillSchema())),
  hiddenSkills: texts(),
  conditions: new ArrayField(new SchemaField(conditionSchema())),
  tracks: new ArrayField(new SchemaField(trackSchema())),
  currency: new StringField(TEXT),
  /** The ids of what the builder draws on. With none of either, it draws on everything. */
  compendia: texts(),
  folders: texts(),
});

export type Campaign = DataOf<typeof campaignSchema>;

export const NO_CAMPAIGN: Campaign = {
  names: {},
  skills: [],
  hiddenSkills: [],
  conditions: [],
  tracks: [],
  currency: "",
  compendia: [],
  folders: [],
};
