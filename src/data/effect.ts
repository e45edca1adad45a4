// What an effect does besides adding numbers and acting each turn.
import { recordOf } from "../casts.ts";
import { changesOf, spanOf } from "../compat.ts";
import { conditionNamed } from "../config.ts";
import { LIMITS, SYSTEM_ID } from "../constants.ts";
import { isBlank } from "../input.ts";
import type { OnlyIf } from "../rules/conditions.ts";
import { TRAITS, type Traits } from "../rules/tags.ts";
import { within } from "../rules/typed.ts";
import type { Effect } from "./world.ts";

/** More damage, on a target that has the condition. With a blank one, on any target. */
export interface ExtraDamage {
  damage: string;
  condition: string;
}

/** In a fight, an effect may end with its bearer's next turn, or as the next turn of whoever gave it starts. */
export const EFFECT_ENDS = ["nextTurn", "usersTurn"] as const;
export type EffectEnd = (typeof EFFECT_ENDS)[number];

/** The flags that say what an effect does. */
export const RULE_FLAGS = ["eachTurn", "onlyIf", "extra", "until", "once", "light"] as const;

/** A flag is whatever a macro wrote. A condition that is not on offer stays as it was typed, for the refusal to name. */
const keyOf = (typed?: string): string => (typed && !isBlank(typed) ? (conditionNamed(typed) ?? typed) : "");

export function onlyIfOf(effect: Effect): OnlyIf | undefined {
  const onlyIf = effect.getFlag(SYSTEM_ID, "onlyIf");
  const condition = keyOf(onlyIf?.condition);
  return condition ? { condition, has: onlyIf?.has ?? true } : undefined;
}

export function extraOf(effect: Effect): ExtraDamage | undefined {
  const extra = effect.getFlag(SYSTEM_ID, "extra");
  return extra?.damage ? { damage: extra.damage, condition: keyOf(extra.condition) } : undefined;
}

/** The radius of its light, in paces. */
export const lightOf = (effect: Effect): number =>
  within(Number(effect.getFlag(SYSTEM_ID, "light")) || 0, LIMITS.paces);

export function traitsOf(effect: Effect): Traits {
  const { words } = changesOf(effect);
  return recordOf(TRAITS, (trait) => words.filter(({ key }) => key === `system.${trait}`).map(({ word }) => word));
}

/** Equal for two effects that do the same, whatever they are called. A form may leave a flag empty, or leave it out. */
export function rulesOfEffect(effect: Effect): unknown[] {
  const { damage = "", heals = false, tags = [], save } = effect.getFlag(SYSTEM_ID, "eachTurn") ?? {};
  const ending = save && [save.attribute, save.difficulty, Boolean(save.rising)];
  const [until, once] = [effect.getFlag(SYSTEM_ID, "until") ?? "", Boolean(effect.getFlag(SYSTEM_ID, "once"))];
  const eachTurn = [damage, heals, tags, ending];
  return [
    [...effect.statuses],
    changesOf(effect),
    spanOf(effect),
    eachTurn,
    onlyIfOf(effect),
    extraOf(effect),
    until,
    once,
    lightOf(effect),
  ];
}
