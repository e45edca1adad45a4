// The part of a plan that comes from a weapon, spell, ability, piece of gear or trap.
import { changesOf } from "../../compat.ts";
import { inflictableConditions } from "../../config.ts";
import { iconPath, SYSTEM_ID } from "../../constants.ts";
import { isAttack, type Action } from "../../data/action.ts";
import type { Terms } from "../../data/card/attempt.ts";
import { sourceOf, takesTargets, type Use } from "../../data/card/kinds/use.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { ownEachTurn, withNumbersOf } from "../../data/each-turn.ts";
import { extraOf, lightOf, onlyIfOf, traitsOf } from "../../data/effect.ts";
import { MELEE_PACES, NO_EXTENT, type Extent } from "../../data/extent.ts";
import { disguiseOf, nameOf, who } from "../../data/gate.ts";
import { strike, WEAPON_KINDS } from "../../data/item/weapon.ts";
import { named, total } from "../../data/modifier.ts";
import {
  among,
  isCharacter,
  isItem,
  isTrap,
  isUsable,
  typeOf,
  type Character,
  type ItemOf,
  type Trap,
  type Usable,
} from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { readChoice, readOptionalWhole } from "../../input.ts";
import { Refusal } from "../../refusal.ts";
import { PLAIN_SAVE, risenSave } from "../../rules/conditions.ts";
import { DEFAULT_TARGET, meanDamage } from "../../rules/index.ts";
import { setting } from "../../settings.ts";
import { aim } from "./aim.ts";
import { skillsOf } from "./attempts.ts";
import type { RollConfig } from "./config.ts";
import { aimOnMap, type Aiming } from "./measure.ts";
import { addActorDamage, isAnyDamage, joinDamage, ownDamage, readCondition } from "./plan-damage.ts";

type Rules = CardData["rules"];

/** Without measuring, a spell's paces still describe it, but a weapon has no range. */
export function extentOf(item: Usable): Extent {
  const { paces, shape, range, area, targets } = item.system;
  return {
    paces: isItem(item, "weapon") ? (setting("measuring") ? item.system.rangeInPaces : null) : paces,
    shape: { ...shape },
    range,
    area,
    targets,
  };
}

/** An ability that is made with a weapon has the weapon's range and shape, unless it says otherwise, if only in words. */
function extentWith(ability: Usable, weapon: Usable): Extent {
  const [own, lent] = [extentOf(ability), extentOf(weapon)];
  return {
    ...own,
    paces: own.paces ?? (own.range.trim() ? null : lent.paces),
    shape: own.shape.kind || own.area.trim() ? own.shape : lent.shape,
  };
}

const extentOfStrike = ({ skill }: Action): Extent | undefined =>
  skill === "strength" ? { ...NO_EXTENT, paces: MELEE_PACES } : undefined;

/** What an effect deals each turn goes by whoever inflicts it, as the hit's own damage does, and so does its save. */
function inflictedData(effect: ActiveEffect.Implementation, source: Usable | Trap): Use["effects"][number] {
  for (const each of [onlyIfOf(effect), extraOf(effect)])
    if (each?.condition) readCondition(each.condition, effect.name);
  const user = isTrap(source) ? undefined : source.actor;
  const flags = {
    ...(effect.getFlag(SYSTEM_ID, "eachTurn") && { eachTurn: withNumbersOf(source, ownEachTurn(effect)) }),
    ...(isCharacter(user) && { giver: user.uuid, level: user.system.level }),
  };
  const data = foundry.utils.mergeObject(effect.toObject(), { flags: { [SYSTEM_ID]: flags } });
  return foundry.utils.mergeObject(data, disguiseOf(effect, source, user ?? source));
}

/** An item's transferred effects are its bearer's. A trap has no bearer. */
function effectsOf(source: Usable | Trap): Use["effects"] {
  const effects: ActiveEffect.Implementation[] = source.effects.contents;
  return effects
    .filter(({ disabled, transfer, statuses }) => !disabled && (isTrap(source) || !transfer) && !statuses.has("dead"))
    .map((effect) => inflictedData(effect, source));
}

function riderOf({ condition, conditionRounds, conditionUntil, save }: Action, name: string): Use["condition"] {
  const labelled = condition.trim() ? readCondition(condition, name) : undefined;
  if (!labelled || !inflictableConditions().includes(labelled.key)) return undefined;
  const {
    attribute,
    difficulty,
    rising = false,
  } = save.attribute
    ? { ...save, attribute: save.attribute }
    : (CONFIG.RULE_OF_COOL.conditions[labelled.key]?.save ?? PLAIN_SAVE);
  if (conditionUntil === "save" && !conditionRounds && labelled.key === "fainted" && attribute !== "luck")
    throw new Refusal("faintedCannotSave", { name });
  return {
    ...labelled,
    rounds: conditionRounds,
    untilNextTurn: conditionUntil === "nextTurn",
    endingSave: conditionUntil === "save" ? { attribute, difficulty, rising } : undefined,
  };
}

/** A trap has no level, so its save is left to rise with each victim's. */
function saveOf({ save }: Action, level: number | null): Use["save"] {
  const given = save.attribute ? { ...save, attribute: save.attribute } : undefined;
  return given && level !== null ? risenSave(given, level) : given;
}

/** The facts of an action, without its targets and what its user adds to the damage. Without a source, it is a strike. */
export function newUse(action: Action, source?: Usable | Trap): Use {
  const reach = action.skill === "finesse" ? "ranged" : "melee";
  const name = who(source).name || t(`Action.${reach}`);
  const item = isUsable(source) ? source : undefined;
  const type = item?.system.usedAs ?? (source ? typeOf(source) : "weapon");
  const level = isCharacter(item?.actor) ? item.actor.system.level : null;
  const damage = ownDamage(action, name, source);
  const against: Partial<Record<Action["roll"], Use["against"]>> = {
    attack: action.against,
    contest: action.againstAttribute,
  };
  return {
    key: source ? (item?.id ?? "") : reach,
    name,
    img: source ? (source.img ?? "") : iconPath("weapon"),
    type,
    weapon: "",
    level,
    isAttack: !isTrap(source) && isAttack(action),
    against: against[action.roll] ?? "",
    extent: item ? extentOf(item) : extentOfStrike(action),
    area: undefined,
    damage: type === "weapon" || action.withRole || isAnyDamage(damage) ? damage : undefined,
    save: saveOf(action, level),
    condition: riderOf(action, name),
    weaponCondition: undefined,
    effects: source ? effectsOf(source) : [],
    withdrawn: undefined,
    spell: isItem(source, "spell")
      ? { greaterEffect: source.system.greaterEffect, mishap: source.system.mishap }
      : undefined,
    targets: [],
    costs: [],
  };
}

/** The facts of an action that has neither a user nor a source, only a name. */
export function hazardUse(action: Action, name: string): Use {
  const damage = action.damage ? ownDamage(action, name) : undefined;
  return {
    ...newUse(action),
    key: "",
    name,
    img: "",
    type: "hazard",
    isAttack: false,
    damage,
    condition: riderOf(action, name),
  };
}

function termsOf(use: Use, rules: Rules, action: Action): Terms | undefined {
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
  if (roll === "contest" || (use.type === "weapon" && !rules.majorActions))
    return { kind: "contest", attribute, extras, difficulty: null };
  const kind = use.type === "spell" ? "spell" : roll;
  return { kind, stat, skills, extras, difficulty: roll === "attack" ? null : (difficulty ?? DEFAULT_TARGET) };
}

export function actionOf({ item, reach }: RollConfig): Action {
  if (!item) return strike(readChoice(reach ?? "melee", t("Field.kind"), WEAPON_KINDS));
  return item.system.action;
}

interface Planned {
  use: Use;
  terms: Terms | undefined;
}

function planAction(actor: Character, rules: Rules, action: Action, item?: Usable): Planned {
  const use = newUse(action, item);
  addActorDamage(use, rules, action, actor);
  return { use, terms: termsOf(use, rules, action) };
}

/** Those with which an ability can be made, the hardest-hitting first. */
export function weaponsOf(actor: Character, rules: Rules): ItemOf<"weapon">[] {
  const worth = (weapon: ItemOf<"weapon">): number => {
    const { pools = [], modifiers = [] } = planAction(actor, rules, weapon.system.action, weapon).use.damage ?? {};
    return meanDamage({ pools, flat: total(modifiers) });
  };
  return among(actor.items, (item) => isItem(item, "weapon"))
    .filter(({ system }) => system.quantity > 0 && !system.heals)
    .toSorted((one, other) => worth(other) - worth(one) || one.sort - other.sort);
}

/** The weapon's attack, with all that the ability does on top. The card has one save, and the ability's comes first. */
function planWithWeapon({ actor, weapon: given }: RollConfig, rules: Rules, ability: ItemOf<"ability">): Planned {
  const weapon = weaponsOf(actor, rules).find((each) => !given || each === given);
  if (!weapon) throw new Refusal("noWeapon", { name: nameOf(actor), ability: ability.name });
  const [{ action }, own] = [ability.system, newUse(ability.system.action, ability)];
  const { use, terms } = planAction(actor, rules, weapon.system.action, weapon);
  const flags = { [SYSTEM_ID]: { source: sourceOf(use) } };
  return {
    use: {
      ...own,
      weapon: weapon.name,
      extent: extentWith(ability, weapon),
      damage: use.damage && joinDamage(use.damage, ownDamage(action, own.name, actor)),
      save: own.save ?? use.save,
      weaponCondition: use.condition?.key === own.condition?.key ? undefined : use.condition,
      effects: [...use.effects.map((effect) => foundry.utils.mergeObject(effect, { flags })), ...own.effects],
    },
    terms: terms && { ...terms, extras: [...(terms.extras ?? []), named(own.name, action.bonus)] },
  };
}

function doesGood(effect: ActiveEffect.Implementation): boolean {
  const [{ damage, heals }, { resists, immuneTo, weakTo }] = [ownEachTurn(effect), traitsOf(effect)];
  const gains = [
    ...changesOf(effect).additions.map(({ value }) => value > 0),
    ...(damage ? [heals] : []),
    ...[...resists, ...immuneTo, extraOf(effect), lightOf(effect)].filter(Boolean).map(() => true),
    ...weakTo.map(() => false),
  ];
  return gains.length > 0 && gains.every(Boolean);
}

export const doesNoHarm = (action: Action, item?: Usable): boolean =>
  !isAttack(action) &&
  action.roll !== "contest" &&
  (item?.effects.contents ?? []).every((effect) => effect.transfer || doesGood(effect));

/** With nobody targeted, gear or an ability that only does good, such as a potion, is for its user. */
function aimingOf(action: Action, { actor, item, targets = [], point }: RollConfig): Aiming {
  const isHarmless = doesNoHarm(action, item);
  const isForUser = isHarmless && !targets.length && isItem(item, "gear", "ability") && !action.condition;
  return { targets: isForUser ? [actor] : targets, point, isHarmless };
}

export function planUse(facts: CardData, config: RollConfig): Terms | undefined {
  const [{ actor, item }, { rules }] = [config, facts];
  const action = actionOf(config);
  const hasWeapon = isItem(item, "ability") && item.system.withWeapon;
  const { use, terms } = hasWeapon ? planWithWeapon(config, rules, item) : planAction(actor, rules, action, item);
  facts.use = use;
  if (takesTargets(use) && action.onSelf) aim(use, rules, [actor]);
  else if (takesTargets(use)) aimOnMap(use, rules, actor, aimingOf(action, config));
  const defense = use.against ? readOptionalWhole(config.difficulty, t("Term.defense")) : null;
  if (defense !== null) for (const target of use.targets) Object.assign(target, { defense, opposition: [] });
  return terms;
}
