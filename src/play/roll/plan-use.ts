// The part of a plan that comes from a weapon, spell, ability, piece of gear or trap.
import { changesOf } from "../../compat.ts";
import { inflictableConditions, storedCondition } from "../../config.ts";
import { iconPath, LIMITS, SYSTEM_ID } from "../../constants.ts";
import { isAttack, type Action, type Extent } from "../../data/action.ts";
import type { Terms } from "../../data/card/attempt.ts";
import { takesTargets, type Target, type Use } from "../../data/card/kinds/use.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { ownEachTurn, withNumbersOf } from "../../data/each-turn.ts";
import { who } from "../../data/gate.ts";
import { strike, WEAPON_KINDS } from "../../data/item/weapon.ts";
import { named, term, total, withoutZeros } from "../../data/modifier.ts";
import { damageDataOf } from "../../data/roll-data.ts";
import {
  charactersAmong,
  isItem,
  isTrap,
  isUsable,
  typeOf,
  type Character,
  type Trap,
  type Usable,
} from "../../data/world.ts";
import { t } from "../../i18n.ts";
import { readChoice, readFormula, readOptionalWhole } from "../../input.ts";
import { Refusal } from "../../refusal.ts";
import { DEFAULT_TARGET } from "../../rules/index.ts";
import { skillsOf } from "./attempts.ts";
import type { RollConfig } from "./config.ts";

const extentOf = ({ range, area, targets }: Extent): Extent => ({ range, area, targets });

/** What an effect deals each turn goes by whoever inflicts it, as the hit's own damage does. */
function inflictedData(effect: ActiveEffect.Implementation, source?: Usable | Trap): Use["effects"][number] {
  const eachTurn = effect.getFlag(SYSTEM_ID, "eachTurn") && source && withNumbersOf(source, ownEachTurn(effect));
  return foundry.utils.mergeObject(effect.toObject(), eachTurn ? { flags: { [SYSTEM_ID]: { eachTurn } } } : {});
}

/** The facts of an action that do not depend on who takes it. Without a source, it is a strike. */
export function newUse(action: Action, source?: Usable | Trap): Use {
  const { heals, save, condition } = action;
  const { pools, flat } = readFormula(action.damage, undefined, source && damageDataOf(source));
  const name = who(source).name || t(action.skill === "finesse" ? "Action.ranged" : "Action.melee");
  const type = source ? typeOf(source) : "weapon";
  const effects: ActiveEffect.Implementation[] = source?.effects.contents ?? [];
  // An item's transferred effects are its bearer's. A trap has no bearer.
  const inflicted = effects.filter((effect) => !effect.disabled && (isTrap(source) || !effect.transfer));
  const damage = {
    heals,
    pools: pools.map((pool) => ({ ...pool, rolled: [] })),
    modifiers: withoutZeros([named(name, flat)]),
  };
  return {
    name,
    img: source ? (source.img ?? "") : iconPath("weapon"),
    type,
    against: action.roll === "attack" ? action.against : "",
    extent: isUsable(source) ? extentOf(source.system) : undefined,
    damage: type === "weapon" || pools.length || flat ? damage : undefined,
    save: save.attribute ? { ...save, attribute: save.attribute } : undefined,
    condition: inflictableConditions().includes(condition)
      ? { key: condition, ...storedCondition(condition) }
      : undefined,
    effects: inflicted.filter(({ statuses }) => !statuses.has("dead")).map((effect) => inflictedData(effect, source)),
    withdrawn: undefined,
    spell: isItem(source, "spell")
      ? { greaterEffect: source.system.greaterEffect, mishap: source.system.mishap }
      : undefined,
    targets: [],
    costs: [],
  };
}

type Rules = CardData["rules"];

/** What the actor adds to the damage or healing. */
function addActorDamage(
  { name, type, against, damage }: Use,
  { majorActions }: Rules,
  action: Action,
  { system }: Character,
): void {
  if (!damage) return;
  if (type === "weapon") {
    const count = system.rankOf(action.skill);
    damage.modifiers = withoutZeros([named(name, action.bonus + (majorActions ? total(damage.modifiers) : 0))]);
    if (!majorActions) damage.pools = [{ count: 1, faces: 6, rolled: [] }];
    else if (count) damage.pools.push({ count, faces: 3, rolled: [] });
  }
  if (majorActions) damage.modifiers.push(...system.statModifiers(action.stat));
  if (damage.heals) return;
  damage.modifiers.push(...system.bonusModifiers("damage"));
  if (!against) return;
  const { pools, flat } = system.addedDamage;
  damage.pools.push(...pools.map((pool) => ({ ...pool, rolled: [] })));
  damage.modifiers.push(...withoutZeros([term("role", flat)]));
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
  if (use.type === "weapon" && !rules.majorActions) return { kind: "contest", attribute, extras, difficulty: null };
  const kind = use.type === "spell" ? "spell" : roll;
  return { kind, stat, skills, extras, difficulty: roll === "attack" ? null : (difficulty ?? DEFAULT_TARGET) };
}

/** Makes these actors the card's targets. Earlier ones stay on it, dropped, so that what they took can be undone. */
export function aim({ targets, against }: Use, rules: Rules, actors: Actor.Implementation[], prefix = ""): void {
  const characters = new Map(charactersAmong(actors).map((actor) => [actor.uuid, actor]));
  if (characters.size > LIMITS.targets) throw new Refusal("tooManyTargets", { max: LIMITS.targets });
  for (const target of targets) target.dropped = !characters.delete(target.uuid);
  for (const character of characters.values()) {
    const opposition = against ? character.system.defenseModifiers(against, rules.majorActions) : [];
    const target: Omit<Target, "id"> = {
      ...who(character),
      defense: against ? total(opposition) : null,
      opposition,
      helpless: !character.system.isAwake,
      dropped: false,
    };
    targets.push({ ...target, id: `${prefix}t${targets.length}` });
  }
}

export function actionOf({ item, reach }: RollConfig): Action {
  if (!item) return strike(readChoice(reach ?? "melee", t("Field.kind"), WEAPON_KINDS));
  return item.system.action;
}

function doesGood(effect: ActiveEffect.Implementation): boolean {
  const { damage, heals } = ownEachTurn(effect);
  const gains = [...changesOf(effect).additions.map(({ value }) => value > 0), ...(damage ? [heals] : [])];
  return gains.length > 0 && gains.every(Boolean);
}

/** With nobody targeted, gear or an ability that only does good, such as a potion, is for its user. */
function isForUser(action: Action, { item, targets = [] }: RollConfig): boolean {
  if (action.onSelf) return true;
  if (targets.length || !isItem(item, "gear", "ability") || isAttack(action) || action.condition) return false;
  return item.effects.contents.every((effect) => effect.transfer || doesGood(effect));
}

export function planUse(facts: CardData, config: RollConfig): Terms | undefined {
  const { actor, item, targets = [] } = config;
  const action = actionOf(config);
  const use = (facts.use = newUse(action, item));
  addActorDamage(use, facts.rules, action, actor);
  if (takesTargets(use)) aim(use, facts.rules, isForUser(action, config) ? [actor] : targets);
  const defense = use.against ? readOptionalWhole(config.difficulty, t("Term.defense")) : null;
  if (defense !== null) for (const target of use.targets) Object.assign(target, { defense, opposition: [] });
  return termsOf(use, facts.rules, action);
}
