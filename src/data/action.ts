// What a weapon, spell, ability, piece of gear or trap rolls, and what it does.
import { ATTRIBUTES, SKILLS, STATS } from "../rules/index.ts";
import { INFLICTABLE } from "./conditions.ts";
import { blank, choice, flag, group, optionalWhole, text, whole, type Values } from "./fields.ts";

export const SAVES = [...ATTRIBUTES, "luck"] as const;
export type SaveAttribute = (typeof SAVES)[number];

const ROLLS = ["none", "attack", "check", "test", "save"] as const;

export const rollSchema = (initial: (typeof ROLLS)[number] = "none") => ({
  roll: choice(ROLLS, initial),
  bonus: whole(),
  stat: choice(["", ...STATS], initial === "none" ? "" : "mind"),
  skill: choice(["", ...SKILLS]),
  secondSkill: choice(["", ...SKILLS]),
  attribute: choice(SAVES),
  /** The stat that an attack is held against. */
  against: choice(STATS),
  /** A test's DL or a check's target. Without one, the table's default applies. */
  difficulty: optionalWhole(),
  onSelf: flag(),
});

export const saveField = () =>
  group({ attribute: choice(["", ...SAVES]), difficulty: whole(), onSuccess: choice(["half", "negate"]) });

export const resultSchema = () => ({
  damage: text(),
  heals: flag(),
  save: saveField(),
  condition: choice(INFLICTABLE),
});

export type Action = Values<ReturnType<typeof rollSchema> & ReturnType<typeof resultSchema>>;

export const blankAction: () => Action = blank(() => group({ ...rollSchema(), ...resultSchema() }));

/** An attack is anything aimed at an unwilling target. */
export function isAttack(action: Action): boolean {
  if (action.roll === "attack") return true;
  const harms = action.damage || action.save.attribute || ["fainted", "exposed"].includes(action.condition);
  return !action.heals && !action.onSelf && Boolean(harms);
}
