// What a weapon, spell, ability, piece of gear or trap rolls, and what it does.
import { LIMITS } from "../constants.ts";
import { t } from "../i18n.ts";
import { ATTRIBUTES, STATS } from "../rules/index.ts";
import { OPTIONAL_WHOLE, TEXT, WHOLE, type ValuesOf } from "./system-data.ts";

const { BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;

export const SAVES = [...ATTRIBUTES, "luck"] as const;
export type SaveAttribute = (typeof SAVES)[number];

const ROLLS = ["none", "attack", "check", "test", "save"] as const;

export const rollSchema = (initial: (typeof ROLLS)[number] = "none") => ({
  roll: new StringField({ required: true, choices: ROLLS, initial }),
  bonus: new NumberField({ ...WHOLE, ...LIMITS.number }),
  stat: new StringField({ ...TEXT, choices: STATS, initial: initial === "none" ? "" : "mind" }),
  skill: new StringField(TEXT),
  secondSkill: new StringField(TEXT),
  attribute: new StringField({ required: true, choices: SAVES, initial: "str" }),
  /** The stat that an attack is held against. */
  against: new StringField({ required: true, choices: STATS, initial: "body" }),
  /** A test's DL or a check's target. Without one, the table's default applies. */
  difficulty: new NumberField({ ...OPTIONAL_WHOLE, ...LIMITS.number }),
  onSelf: new BooleanField(),
});

export const saveSchema = () => ({
  attribute: new StringField({ ...TEXT, choices: SAVES }),
  difficulty: new NumberField({ ...WHOLE, ...LIMITS.number }),
  onSuccess: new StringField({ required: true, choices: ["half", "negate"] as const, initial: "half" }),
});

export const resultSchema = () => ({
  damage: new StringField(TEXT),
  heals: new BooleanField(),
  save: new SchemaField(saveSchema()),
  condition: new StringField(TEXT),
});

/** How far and how wide it reaches. The GM rules on both, so they are only words. */
export const extentSchema = () => ({
  range: new StringField(TEXT),
  area: new StringField(TEXT),
  /** How many it usually catches. */
  targets: new NumberField({ ...WHOLE, min: 1, max: LIMITS.targets, initial: 1 }),
});

export type Extent = ValuesOf<ReturnType<typeof extentSchema>>;

export function extentText({ range, area, targets }: Extent): string {
  return [range.trim(), area.trim(), targets > 1 && t("Action.usualTargets", { targets })].filter(Boolean).join(" · ");
}

export type Action = ValuesOf<ReturnType<typeof rollSchema> & ReturnType<typeof resultSchema>>;

export const NO_ROLL: ValuesOf<ReturnType<typeof rollSchema>> = {
  roll: "none",
  bonus: 0,
  stat: "",
  skill: "",
  secondSkill: "",
  attribute: "str",
  against: "body",
  difficulty: null,
  onSelf: false,
};

export const NO_RESULT: ValuesOf<ReturnType<typeof resultSchema>> = {
  damage: "",
  heals: false,
  save: { attribute: "", difficulty: 0, onSuccess: "half" },
  condition: "",
};

/** Healing, and what the user does to themselves, is welcome: no defense stands against it. */
export const isWelcome = ({ heals, onSelf }: Action): boolean => heals || onSelf;

/** What an item rolls. Its stored choice is kept, for when the box is unticked again. */
export const rollOf = (action: Action): Action["roll"] =>
  action.roll === "attack" && isWelcome(action) ? "none" : action.roll;

function isHarmful(condition: string): boolean {
  const { additions = [], damage } = CONFIG.RULE_OF_COOL.conditions[condition] ?? {};
  return condition === "fainted" || Boolean(damage) || additions.some(({ value }) => value < 0);
}

/** An attack is anything aimed at an unwilling target. */
export function isAttack(action: Action): boolean {
  if (action.roll === "attack") return true;
  const hurts = action.damage || action.save.attribute || isHarmful(action.condition);
  return !isWelcome(action) && Boolean(hurts);
}
