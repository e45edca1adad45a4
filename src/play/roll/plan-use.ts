// The part of a plan that comes from a weapon, spell, ability, piece of gear or trap.
import { iconPath, LIMITS } from "../../constants.ts";
import type { Action } from "../../data/action.ts";
import type { CardData, Target, Use } from "../../data/card/schema.ts";
import { isItem, isTrap, typeOf } from "../../data/guards.ts";
import { strike, WEAPON_KINDS } from "../../data/item/items.ts";
import { charactersAmong } from "../../data/lookups.ts";
import { named, total, withoutZeros } from "../../data/modifier.ts";
import type { Character, Trap, Usable } from "../../data/types.ts";
import { t } from "../../i18n.ts";
import { readChoice, readFormula } from "../../input.ts";
import { Refusal } from "../../refusal.ts";
import { DEFAULT_TARGET } from "../../rules/index.ts";
import { skillsOf, who, type Terms } from "./attempts.ts";
import type { RollConfig } from "./config.ts";

/** The facts of an action that do not depend on who takes it. */
export function describeUse(use: Use, action: Action, source?: Usable | Trap): void {
  const { pools, flat } = readFormula(action.damage);
  const effects: ActiveEffect.Implementation[] = source?.effects.contents ?? [];
  // An item's transferred effects are its bearer's. A trap has no bearer.
  const inflicted = effects.filter((effect) => !effect.disabled && (isTrap(source) || !effect.transfer));
  Object.assign(use, {
    ...(source && { name: source.name, img: source.img ?? "", type: typeOf(source) }),
    against: action.roll === "attack" ? action.against : "",
    hasDamage: pools.length > 0 || flat !== 0,
    heals: action.heals,
    pools: pools.map((pool) => ({ ...pool, rolled: [] })),
    modifiers: withoutZeros([named(source?.name ?? "", flat)]),
    save: { ...action.save },
    condition: action.condition,
    effects: inflicted.map((effect) => effect.toObject()),
  } satisfies Partial<Use>);
}

function addWeaponDamage({ use, rules }: CardData, action: Action, { system }: Character): void {
  use.hasDamage = true;
  use.modifiers = withoutZeros([named(use.name, action.bonus + (rules.majorActions ? total(use.modifiers) : 0))]);
  if (!rules.majorActions) {
    use.pools = [{ count: 1, faces: 6, rolled: [] }];
    return;
  }
  const count = action.skill ? system.skills[action.skill].rank : 0;
  if (count) use.pools.push({ count, faces: 3, rolled: [] });
}

function termsOf({ use, rules }: CardData, action: Action): Terms | undefined {
  const { roll, stat, attribute, difficulty } = action;
  const extras = [named(use.name, action.bonus)];
  const skills = skillsOf(action.skill, action.secondSkill);
  if (roll === "none") return undefined;
  if (roll === "test" || roll === "save") {
    return {
      kind: attribute === "luck" ? "save" : roll,
      attribute,
      extras,
      ...(difficulty !== null && { difficulty }),
    };
  }
  if (use.type === "weapon" && !rules.majorActions) return { kind: "contest", attribute, extras, difficulty: null };
  const kind = use.type === "spell" ? "spell" : roll;
  return { kind, stat, skills, extras, difficulty: roll === "attack" ? null : (difficulty ?? DEFAULT_TARGET) };
}

/** Makes these actors the card's targets. Earlier ones stay on it, dropped, so that what they took can be undone. */
export function aim(facts: CardData, actors: Actor.Implementation[]): void {
  const characters = new Map(charactersAmong(actors).map((actor) => [actor.uuid, actor]));
  if (characters.size > LIMITS.targets) throw new Refusal("tooManyTargets", { max: LIMITS.targets });
  for (const target of facts.targets) target.dropped = !characters.delete(target.uuid);
  for (const character of characters.values()) {
    const { against } = facts.use;
    const opposition = against ? character.system.defenseModifiers(against, facts.rules.majorActions) : [];
    const target: Omit<Target, "id"> = {
      ...who(character),
      defense: against ? total(opposition) : null,
      opposition,
      dropped: false,
    };
    facts.targets.push({ ...target, id: `t${facts.targets.length}` });
  }
}

export function actionOf({ item, reach }: RollConfig): Action {
  if (!item) return strike(readChoice(reach ?? "melee", t("Field.kind"), WEAPON_KINDS));
  return isItem(item, "weapon") ? item.system.action : (item.system as Action);
}

/** Whether the action does anything to anyone. If not, a leftover target stays off its card. */
export const takesTargets = ({ against, hasDamage, save, condition, effects }: Use): boolean =>
  Boolean(against || hasDamage || save.attribute || condition || effects.length);

export function planUse(facts: CardData, config: RollConfig): Terms | undefined {
  const { actor, item } = config;
  const { use } = facts;
  const action = actionOf(config);
  const name = t(action.skill === "finesse" ? "Action.ranged" : "Action.melee");
  Object.assign(use, { name, img: iconPath("weapon"), type: "weapon" });
  describeUse(use, action, item);
  if (isItem(item, "spell"))
    Object.assign(use, { greaterEffect: item.system.greaterEffect, mishap: item.system.mishap });
  if (use.type === "weapon") addWeaponDamage(facts, action, actor);
  if (use.hasDamage) {
    if (facts.rules.majorActions) use.modifiers.push(...actor.system.statModifiers(action.stat));
    if (!use.heals) use.modifiers.push(...actor.system.bonusModifiers("damage"));
  }
  if (takesTargets(use)) aim(facts, action.onSelf ? [actor] : (config.targets ?? []));
  return termsOf(facts, action);
}
