// The damage or healing of a use: the action's own, and what its user adds.
import { conditionNamed, storedCondition } from "../../config.ts";
import type { Action } from "../../data/action.ts";
import { isAttackRoll, type Use } from "../../data/card/kinds/use.ts";
import { extraOf, type ExtraDamage } from "../../data/effect.ts";
import { named, term, total, withoutZeros } from "../../data/modifier.ts";
import { damageDataOf } from "../../data/roll-data.ts";
import type { Character } from "../../data/world.ts";
import { excerpt, readFormula } from "../../input.ts";
import { Refusal } from "../../refusal.ts";
import type { Formula } from "../../rules/index.ts";
import { tagsOf } from "../../rules/tags.ts";
import type { Rules } from "./aim.ts";

type Damage = NonNullable<Use["damage"]>;

/** A condition that the thing of this name speaks of. One that is not on offer is refused. */
export function readCondition(typed: string, name: string): Damage["extras"][number]["condition"] {
  const key = conditionNamed(typed);
  if (!key) throw new Refusal("noSuchCondition", { name, typed: excerpt(typed) });
  return { key, ...storedCondition(key) };
}

const unrolled = ({ pools }: Formula): Damage["pools"] => pools.map((pool) => ({ ...pool, rolled: [] }));

function add(damage: Damage, formula: Formula, flat: Damage["modifiers"][number]): void {
  damage.pools.push(...unrolled(formula));
  damage.modifiers.push(...withoutZeros([flat]));
}

type Source = Parameters<typeof damageDataOf>[0];

/** Roll data takes longer to work out than the rest of a plan's damage, and few formulas refer to it. */
const formulaOf = (typed: string, source?: Source): Formula =>
  readFormula(typed, undefined, source && typed.includes("@") ? damageDataOf(source) : undefined);

function addExtra(damage: Damage, name: string, { damage: typed, condition }: ExtraDamage, source?: Source): void {
  const formula = formulaOf(typed, source);
  if (!condition.trim()) return add(damage, formula, named(name, formula.flat));
  damage.extras.push({ condition: readCondition(condition, name), pools: unrolled(formula), flat: formula.flat });
}

export function ownDamage({ damage: typed, heals, tags, extra }: Action, name: string, source?: Source): Damage {
  const damage: Damage = { heals, tags: heals ? [] : tagsOf(tags), pools: [], modifiers: [], extras: [] };
  const formula = formulaOf(typed, source);
  add(damage, formula, named(name, formula.flat));
  if (extra.damage.trim()) addExtra(damage, name, extra, source);
  return damage;
}

export const isAnyDamage = ({ pools, modifiers, extras }: Damage): boolean =>
  pools.length + modifiers.length + extras.length > 0;

export function addActorDamage(use: Use, { majorActions }: Rules, action: Action, actor: Character): void {
  const [{ name, type, damage }, { system }] = [use, actor];
  if (!damage) return;
  // Without major actions, a weapon's own dice are not rolled.
  const hasOwnDice = majorActions && formulaOf(action.damage, actor).pools.length > 0;
  if (type === "weapon") {
    const count = system.rankOf(action.skill);
    damage.modifiers = withoutZeros([named(name, action.bonus + (majorActions ? total(damage.modifiers) : 0))]);
    if (!majorActions) damage.pools = [{ count: 1, faces: 6, rolled: [] }];
    else if (count) damage.pools.push({ count, faces: 3, rolled: [] });
  }
  if (majorActions) damage.modifiers.push(...system.statModifiers(action.stat));
  if (damage.heals) return;
  damage.modifiers.push(...system.bonusModifiers("damage"));
  if (action.withRole || (isAttackRoll(use) && !hasOwnDice))
    add(damage, system.addedDamage, term("role", system.addedDamage.flat));
  for (const effect of isAttackRoll(use) ? actor.appliedEffects : []) {
    const extra = extraOf(effect);
    if (extra) addExtra(damage, effect.name, extra, actor);
  }
}

/** An ability's damage on top of that of the weapon with which it is made. */
export const joinDamage = (weapon: Damage, ability: Damage): Damage => ({
  ...weapon,
  tags: tagsOf([...weapon.tags, ...ability.tags]),
  pools: [...weapon.pools, ...ability.pools],
  modifiers: [...weapon.modifiers, ...ability.modifiers],
  extras: [...weapon.extras, ...ability.extras],
});
