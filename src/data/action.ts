// What a weapon, spell, ability, piece of gear or trap rolls, and what it does.
import { conditionNamed, stopsActions } from "../config.ts";
import { LIMITS } from "../constants.ts";
import { SAVE_RESULTS } from "../rules/damage.ts";
import { ATTRIBUTES, STATS } from "../rules/index.ts";
import { OPTIONAL_WHOLE, TEXT, WHOLE, wordsField, type ValuesOf } from "./system-data.ts";

const { BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;

export const SAVES = [...ATTRIBUTES, "luck"] as const;
export type SaveAttribute = (typeof SAVES)[number];

const ROLLS = ["none", "attack", "check", "test", "save", "contest"] as const;

export const rollSchema = (initial: (typeof ROLLS)[number] = "none") => ({
  roll: new StringField({ required: true, choices: ROLLS, initial }),
  bonus: new NumberField({ ...WHOLE, ...LIMITS.number }),
  stat: new StringField({ ...TEXT, choices: STATS, initial: initial === "none" ? "" : "mind" }),
  skill: new StringField(TEXT),
  secondSkill: new StringField(TEXT),
  attribute: new StringField({ required: true, choices: SAVES, initial: "str" }),
  /** The stat that an attack is held against. */
  against: new StringField({ required: true, choices: STATS, initial: "body" }),
  /** The target's side of a contest. */
  againstAttribute: new StringField({ required: true, choices: ATTRIBUTES, initial: "str" }),
  /** A test's DL or a check's target. Without one, the table's default applies. */
  difficulty: new NumberField({ ...OPTIONAL_WHOLE, ...LIMITS.number }),
  onSelf: new BooleanField(),
});

const saveSchema = () => ({
  attribute: new StringField({ ...TEXT, choices: SAVES }),
  difficulty: new NumberField({ ...WHOLE, ...LIMITS.number }),
  /** The form starts an item's save as rising. One that a macro gives, or that an older format stored, is fixed. */
  rising: new BooleanField(),
  onSuccess: new StringField({ required: true, choices: SAVE_RESULTS, initial: "half" }),
});

export const resultSchema = () => ({
  damage: new StringField(TEXT),
  heals: new BooleanField(),
  tags: wordsField(),
  /** More damage, on a target that has this condition. */
  extra: new SchemaField({ damage: new StringField(TEXT), condition: new StringField(TEXT) }),
  /** A creature's role adds its damage. Without this it does so only on an attack roll that has no dice of its own. */
  withRole: new BooleanField(),
  save: new SchemaField(saveSchema()),
  condition: new StringField(TEXT),
  conditionRounds: new NumberField({ ...OPTIONAL_WHOLE, ...LIMITS.positive }),
  conditionUntil: new StringField({ ...TEXT, choices: ["", "nextTurn", "save"] as const }),
});

type Result = ValuesOf<ReturnType<typeof resultSchema>>;

export type Action = ValuesOf<ReturnType<typeof rollSchema>> & Result;

export const NO_ROLL: ValuesOf<ReturnType<typeof rollSchema>> = {
  roll: "none",
  bonus: 0,
  stat: "",
  skill: "",
  secondSkill: "",
  attribute: "str",
  against: "body",
  againstAttribute: "str",
  difficulty: null,
  onSelf: false,
};

export const NO_RESULT: Result = {
  damage: "",
  heals: false,
  tags: [],
  extra: { damage: "", condition: "" },
  withRole: false,
  save: { attribute: "", difficulty: 0, rising: false, onSuccess: "half" },
  condition: "",
  conditionRounds: null,
  conditionUntil: "",
};

/** A model's result fields alone, as plain data. */
export function resultOf(model: Result): Result {
  const { damage, heals, tags, extra, withRole, save, condition, conditionRounds, conditionUntil } = model;
  return { damage, heals, tags, extra, withRole, save, condition, conditionRounds, conditionUntil };
}

/** A reaction only gives its user something: its condition and its effects. */
export const asReaction = ({ condition, conditionRounds, conditionUntil }: Result): Action => ({
  ...NO_ROLL,
  ...NO_RESULT,
  onSelf: true,
  condition,
  conditionRounds,
  conditionUntil,
});

/** Healing, and what the user does to themselves, is welcome: no defense stands against it. */
export const isWelcome = ({ heals, onSelf }: Action): boolean => heals || onSelf;

/** What an item rolls. Its stored choice is kept, for when the box is unticked again. */
export const rollOf = (action: Action): Action["roll"] =>
  (action.roll === "attack" || action.roll === "contest") && isWelcome(action) ? "none" : action.roll;

function isHarmful(typed: string): boolean {
  const condition = conditionNamed(typed) ?? "";
  const { additions = [], damage } = CONFIG.RULE_OF_COOL.conditions[condition] ?? {};
  return stopsActions(condition) || Boolean(damage) || additions.some(({ value }) => value < 0);
}

/** An attack is anything aimed at an unwilling target, but for a contest that deals no damage, such as a shove. */
export function isAttack(action: Action): boolean {
  if (action.roll === "attack") return true;
  const dealsDamage = Boolean(action.damage || action.extra.damage || action.withRole);
  if (action.roll === "contest") return dealsDamage;
  const hurts = dealsDamage || action.save.attribute || isHarmful(action.condition);
  return !isWelcome(action) && Boolean(hurts);
}
