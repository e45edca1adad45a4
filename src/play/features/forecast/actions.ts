// What an actor can do in a simulated fight. The numbers come from the same plan that its rolls use.
import { isAttack } from "../../../data/action.ts";
import type { Attempt } from "../../../data/card/attempt.ts";
import { damageFormula } from "../../../data/card/damage.ts";
import { takesTargets } from "../../../data/card/kinds/use.ts";
import type { CardData } from "../../../data/card/roll-card.ts";
import { isOpposed, mainAttempt, modifierOf, skillRanksOf } from "../../../data/card/verdict.ts";
import { among, isItem, isUsable } from "../../../data/guards.ts";
import { WEAPON_KINDS } from "../../../data/item/weapon.ts";
import type { Character, Usable } from "../../../data/types.ts";
import { isOneOf } from "../../../input.ts";
import { orProblem } from "../../../refusal.ts";
import { ADDENDS } from "../../../rules/conditions.ts";
import type { FightAction, FightRoll } from "../../../rules/forecast/fighter.ts";
import { ACTIONS_PER_ROUND } from "../../../rules/index.ts";
import { setting } from "../../../settings.ts";
import { bonusesFor } from "../../roll/attempts.ts";
import type { RollConfig } from "../../roll/config.ts";
import { consumedBy, usesLeft } from "../../roll/costs.ts";
import { actionOf } from "../../roll/plan-use.ts";
import { plan } from "../../roll/plan.ts";
import { effectsLeftOut, effectsOfUse } from "./effects.ts";

interface Read {
  action?: FightAction;
  leftOut: string[];
}

function rollOf(facts: CardData, attempt: Attempt): FightRoll {
  return {
    opposed: isOpposed(attempt),
    modifier: modifierOf(attempt),
    skillRanks: skillRanksOf(attempt),
    addends: bonusesFor(facts, attempt).filter((bonus) => isOneOf(bonus, ADDENDS)),
    against: facts.use?.against || (attempt.difficulty ?? 0),
  };
}

/** In actions. */
function costOf(item: Usable | undefined): number {
  if (!isItem(item, "spell")) return 1;
  const { value, units } = item.system.castingTime;
  if (units === "actions") return value;
  return units === "rounds" ? value * ACTIONS_PER_ROUND : Infinity;
}

function usesOf(actor: Character, item: Usable | undefined): Pick<FightAction, "uses" | "usesPerRound"> {
  const stock = (item && consumedBy(actor, item)?.system.quantity) ?? Infinity;
  if (!isItem(item, "spell", "ability")) return { uses: stock, usesPerRound: Infinity };
  const { max, per } = item.system.uses;
  if (per === "round") return { uses: stock, usesPerRound: max ?? Infinity };
  return { uses: Math.min(stock, usesLeft(item) ?? Infinity), usesPerRound: Infinity };
}

function read(config: RollConfig): Read {
  const { actor, item, reach = "" } = config;
  const [facts, source] = [plan(config), actionOf(config)];
  const [{ use }, attempt] = [facts, mainAttempt(facts)];
  if (!use || !takesTargets(use)) return { leftOut: [] };
  const cost = costOf(item);
  if (cost > ACTIONS_PER_ROUND || !(isAttack(source) || use.damage?.heals)) return { leftOut: [use.name] };
  const action: FightAction = {
    id: item?.id ?? reach,
    isAttack: !use.damage?.heals,
    cost,
    targets: item?.system.targets ?? 1,
    onSelf: source.onSelf,
    ...usesOf(actor, item),
    roll: attempt && rollOf(facts, attempt),
    damage: use.damage && { formula: damageFormula(facts), heals: use.damage.heals },
    save: use.save,
    effects: effectsOfUse(use),
  };
  return { action, leftOut: effectsLeftOut(use) };
}

/** What cannot be used now, such as a spell without its material, is left out by name. */
export function actionsInFight(actor: Character): { actions: FightAction[]; leftOut: string[] } {
  const items = among(actor.items, isUsable).filter(({ system }) => setting("majorActions") || !system.isMajor);
  const unarmed = items.some((item) => isItem(item, "weapon")) ? [] : WEAPON_KINDS;
  const all: Partial<Read>[] = [
    ...items.map((item) => ({ leftOut: [item.name], ...orProblem(() => read({ actor, kind: "use", item })) })),
    ...unarmed.map((reach) => read({ actor, kind: "use", reach })),
  ];
  return { actions: all.flatMap(({ action }) => action ?? []), leftOut: all.flatMap(({ leftOut = [] }) => leftOut) };
}
