// What an actor can do in a simulated fight. The numbers come from the same plan that its rolls use.
import { SYSTEM_ID } from "../../../constants.ts";
import type { Attempt } from "../../../data/card/attempt.ts";
import { damageFormula } from "../../../data/card/damage.ts";
import { isAttackRoll, takesTargets, type Use } from "../../../data/card/kinds/use.ts";
import type { CardData } from "../../../data/card/roll-card.ts";
import { isOpposed, mainAttempt, modifierOf, skillRanksOf } from "../../../data/card/verdict.ts";
import { WEAPON_KINDS } from "../../../data/item/weapon.ts";
import { maneuverOf, MANEUVERS } from "../../../data/maneuvers.ts";
import { among, isItem, isLimited, isUsable, roleOf, type Character, type Usable } from "../../../data/world.ts";
import { isOneOf } from "../../../input.ts";
import { isSameJson } from "../../../json.ts";
import { orProblem } from "../../../refusal.ts";
import { ADDENDS } from "../../../rules/conditions.ts";
import type { ExtraDamage, FightAction, FightEffect, FightRoll } from "../../../rules/forecast/fighter.ts";
import { defenseIn } from "../../../rules/forecast/move.ts";
import { ACTIONS_PER_ROUND, sum } from "../../../rules/index.ts";
import { setting } from "../../../settings.ts";
import { bonusesFor } from "../../roll/attempts.ts";
import type { RollConfig } from "../../roll/config.ts";
import { consumedBy } from "../../roll/costs.ts";
import { actionOf } from "../../roll/plan-use.ts";
import { plan } from "../../roll/plan.ts";
import { usesLeft } from "../../roll/uses.ts";
import { isReaction } from "../reactions.ts";
import { effectsOfUse, passingExtrasOf } from "./effects.ts";

interface Read {
  action?: FightAction;
  leftOut: string[];
}

function rollOf(facts: CardData, use: Use, attempt: Attempt): FightRoll {
  return {
    opposed: isOpposed(attempt),
    modifier: modifierOf(attempt),
    skillRanks: skillRanksOf(attempt),
    addends: bonusesFor(facts, attempt).filter((bonus) => isOneOf(bonus, ADDENDS)),
    against: use.against || (attempt.difficulty ?? 0),
  };
}

/** The list, less one of each of these. */
function without<Each extends object>(list: Each[], unwanted: Each[]): Each[] {
  const left = [...list];
  for (const each of unwanted) {
    const index = left.findIndex((other) => isSameJson(other, each));
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

/** The plan has the extra damage of effects that may end. A simulated fight adds that itself, while they count. */
function damageOf(facts: CardData, use: Use, actor: Character): Pick<FightAction, "damage" | "extras"> {
  if (!use.damage) return { damage: undefined, extras: [] };
  const { heals, tags } = use.damage;
  const passing = isAttackRoll(use) ? passingExtrasOf(actor) : [];
  const onAny = passing.filter(({ condition }) => !condition).map(({ formula }) => formula);
  const { pools, flat } = damageFormula(facts);
  const formula = {
    pools: without(
      pools,
      onAny.flatMap((each) => each.pools),
    ),
    flat: flat - sum(onAny.map((each) => each.flat)),
  };
  const extras = use.damage.extras.map((extra): ExtraDamage => ({
    formula: damageFormula(facts, extra),
    condition: extra.condition.key,
  }));
  return { damage: { formula, heals, tags }, extras: without(extras, passing) };
}

/** In actions. A reaction takes one, whatever its casting time. */
function costOf(item: Usable | undefined): number {
  if (!isItem(item, "spell") || item.system.reaction) return 1;
  const { value, units } = item.system.castingTime;
  if (units === "actions") return value;
  return units === "rounds" ? value * ACTIONS_PER_ROUND : Infinity;
}

const isManeuver = (item: Usable | undefined): boolean => Boolean(item?.getFlag(SYSTEM_ID, "maneuver"));

function usesOf(actor: Character, item: Usable | undefined): Pick<FightAction, "uses" | "usesPerRound"> {
  const stock = (item && consumedBy(actor, item)?.system.quantity) ?? Infinity;
  if (item?.system.isOnceARound) return { uses: stock, usesPerRound: 1 };
  if (!isLimited(item)) return { uses: stock, usesPerRound: Infinity };
  const { max, per } = item.system.uses;
  if (per === "round") return { uses: stock, usesPerRound: max ?? Infinity };
  return { uses: Math.min(stock, usesLeft(item) ?? Infinity), usesPerRound: Infinity };
}

const protects = ({ adds, traits }: FightEffect): boolean =>
  defenseIn(adds) > 0 || Boolean(traits?.resists.length || traits?.immuneTo.length);

const helps = (effect: FightEffect): boolean =>
  protects(effect) ||
  Object.values(effect.adds).some((amount) => amount > 0) ||
  Boolean(effect.extra ?? effect.eachTurn?.heals);

const harms = ({ adds, helpless, stopsActions, traits, eachTurn }: FightEffect): boolean =>
  helpless ||
  stopsActions ||
  eachTurn?.heals === false ||
  Object.values(adds).some((amount) => amount < 0) ||
  Boolean(traits?.weakTo.length);

/** Undefined if it does nothing that a simulated fight knows of. */
function aimOf(
  config: RollConfig,
  { isAttack, against, damage }: Use,
  effects: FightEffect[],
): FightAction["aim"] | undefined {
  if (isReaction(config.item)) return effects.some(protects) ? "self" : undefined;
  const isGood = damage ? damage.heals : effects.some(helps);
  if (actionOf(config).onSelf) return isGood ? "self" : undefined;
  if (isGood && !isAttack && !against) return isManeuver(config.item) ? "others" : "friends";
  return (damage && isAttack) || effects.some(harms) ? "enemies" : undefined;
}

function read(config: RollConfig): Read {
  const { actor, item, reach = "" } = config;
  const facts = plan(config);
  const [{ use }, attempt] = [facts, mainAttempt(facts)];
  if (!use || !takesTargets(use)) return { leftOut: [] };
  const [cost, { effects, leftOut }] = [costOf(item), effectsOfUse(use, actor)];
  const aim = aimOf(config, use, effects);
  // Only an attack or a healing is given a whole turn.
  const fits = cost <= (use.isAttack || use.damage?.heals ? ACTIONS_PER_ROUND : 1);
  if (!fits || !aim) return { leftOut: [use.name] };
  const { uses, usesPerRound } = usesOf(actor, item);
  const { damage, extras } = damageOf(facts, use, actor);
  const action: FightAction = {
    id: item?.id ?? reach,
    isAttack: use.isAttack,
    isReaction: isReaction(item),
    aim,
    cost,
    targets: item?.system.targets ?? 1,
    uses,
    usesPerRound,
    roll: attempt && rollOf(facts, use, attempt),
    damage,
    extras,
    save: use.save,
    effects,
  };
  return { action, leftOut };
}

/** What cannot be used now, such as a spell without its material, is left out by name. A minion makes no maneuvers. */
export function actionsInFight(actor: Character): { actions: FightAction[]; leftOut: string[] } {
  const items = among(actor.items, isUsable).filter(({ system }) => system.isInPlay);
  const unarmed = items.some((item) => isItem(item, "weapon")) ? [] : WEAPON_KINDS;
  const maneuvers = setting("maneuvers") && roleOf(actor) !== "minion" ? MANEUVERS : [];
  const all: Partial<Read>[] = [
    ...[...items, ...maneuvers.map((maneuver) => maneuverOf(actor, maneuver))].map((item) => ({
      leftOut: [item.name],
      ...orProblem(() => read({ actor, kind: "use", item })),
    })),
    ...unarmed.map((reach) => read({ actor, kind: "use", reach })),
  ];
  return { actions: all.flatMap(({ action }) => action ?? []), leftOut: all.flatMap(({ leftOut = [] }) => leftOut) };
}
