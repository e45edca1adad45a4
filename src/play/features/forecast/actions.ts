// What an actor can do and what it bears in a simulated fight. The numbers come from the same plan that its rolls use.
import { recordOf } from "../../../casts.ts";
import { changesOf, spanOf, type Addition } from "../../../compat.ts";
import { isAttack } from "../../../data/action.ts";
import type { Attempt } from "../../../data/card/attempt.ts";
import { damageFormula } from "../../../data/card/damage.ts";
import { takesTargets, type Use } from "../../../data/card/kinds/use.ts";
import type { CardData } from "../../../data/card/roll-card.ts";
import { isOpposed, mainAttempt, modifierOf, skillRanksOf } from "../../../data/card/verdict.ts";
import { eachTurnOf, eachTurnOn, withNumbersOf, type EachTurn } from "../../../data/each-turn.ts";
import { unsavedEffect } from "../../../data/history/kinds/effects.ts";
import { WEAPON_KINDS } from "../../../data/item/weapon.ts";
import { among, isItem, isUsable, type Character, type Usable } from "../../../data/world.ts";
import { isOneOf, readFormula } from "../../../input.ts";
import { orProblem } from "../../../refusal.ts";
import { ADDENDS, type Addend } from "../../../rules/conditions.ts";
import { ROUND_SECONDS } from "../../../rules/durations.ts";
import type { FightAction, FightEffect, FightRoll } from "../../../rules/forecast/fighter.ts";
import { ACTIONS_PER_ROUND, STATS, sum } from "../../../rules/index.ts";
import { setting } from "../../../settings.ts";
import { timeLeft } from "../../core/time.ts";
import { bonusesFor } from "../../roll/attempts.ts";
import type { RollConfig } from "../../roll/config.ts";
import { consumedBy, usesLeft } from "../../roll/costs.ts";
import { actionOf } from "../../roll/plan-use.ts";
import { plan } from "../../roll/plan.ts";

type Effect = ActiveEffect.Implementation;

const pathOf = (addend: Addend): string => (addend === "moment" ? "system.moment" : `system.bonuses.${addend}`);

const addsOf = (additions: Addition[]): FightEffect["adds"] =>
  recordOf(ADDENDS, (addend) => sum(additions.filter(({ key }) => key === pathOf(addend)).map(({ value }) => value)));

const turnPart = ({ damage, heals = false, save }: Partial<EachTurn> = {}): Pick<FightEffect, "eachTurn" | "save"> => ({
  eachTurn: damage ? { formula: readFormula(damage), heals } : undefined,
  save: save ?? undefined,
});

function conditionIn(key: string): FightEffect {
  const condition = CONFIG.RULE_OF_COOL.conditions[key];
  return { key, adds: addsOf(condition?.additions ?? []), helpless: key === "fainted", ...turnPart(condition) };
}

function fightEffect(effect: Effect, rounds: number | undefined, eachTurn: EachTurn | undefined): FightEffect {
  const [key = effect.name] = effect.statuses;
  const adds = addsOf(changesOf(effect).additions);
  return { key, adds, rounds, helpless: effect.statuses.has("fainted"), ...turnPart(eachTurn) };
}

/** Down is left to health. What an item lends for good is only part of its bearer's numbers, unless it acts each turn. */
export function effectsOn(actor: Character): FightEffect[] {
  const lingering = eachTurnOn(actor);
  return actor.appliedEffects.flatMap((effect) => {
    const eachTurn = lingering.find((each) => each.effect === effect);
    const matters = !effect.statuses.has("down") && (effect.parent === actor || spanOf(effect) || eachTurn);
    return matters
      ? fightEffect(effect, timeLeft(effect, actor) / ROUND_SECONDS, eachTurn && withNumbersOf(actor, eachTurn))
      : [];
  });
}

const inflictedBy = ({ effects }: Use): Effect[] => effects.map(unsavedEffect);

function roundsOf(effect: Effect): number | undefined {
  const span = spanOf(effect);
  if (!span) return undefined;
  return "rounds" in span ? Math.max(span.rounds, 1) : span.seconds / ROUND_SECONDS;
}

function effectsOfUse(use: Use): FightEffect[] {
  return [
    ...(use.condition ? [conditionIn(use.condition.key)] : []),
    ...inflictedBy(use).map((effect) => fightEffect(effect, roundsOf(effect), eachTurnOf(effect)[0])),
  ];
}

/** The names of those that would change something that a simulated fight cannot follow, such as a score. */
function effectsLeftOut(use: Use): string[] {
  const isFollowed = (effect: Effect): boolean => {
    const { additions, others } = changesOf(effect);
    return !others.length && additions.every(({ key }) => ADDENDS.some((addend) => pathOf(addend) === key));
  };
  return inflictedBy(use)
    .filter((effect) => !isFollowed(effect))
    .map(({ name }) => name);
}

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
    against: STATS.find((stat) => stat === facts.use?.against) ?? attempt.difficulty ?? 0,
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
