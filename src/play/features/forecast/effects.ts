// Conditions and effects, as a simulated fight knows them.
import { recordOf } from "../../../casts.ts";
import { changesOf, spanOf, type Addition } from "../../../compat.ts";
import type { Use } from "../../../data/card/kinds/use.ts";
import { eachTurnOf, eachTurnOn, withNumbersOf, type EachTurn } from "../../../data/each-turn.ts";
import { unsavedEffect } from "../../../data/history/kinds/effects.ts";
import type { Character } from "../../../data/types.ts";
import { readFormula } from "../../../input.ts";
import { ADDENDS, type Addend } from "../../../rules/conditions.ts";
import { ROUND_SECONDS } from "../../../rules/durations.ts";
import type { FightEffect } from "../../../rules/forecast/fighter.ts";
import { sum } from "../../../rules/index.ts";
import { timeLeft } from "../../core/time.ts";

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

export function effectsOfUse(use: Use): FightEffect[] {
  return [
    ...(use.condition ? [conditionIn(use.condition.key)] : []),
    ...inflictedBy(use).map((effect) => fightEffect(effect, roundsOf(effect), eachTurnOf(effect)[0])),
  ];
}

/** The names of those that would change something that a simulated fight cannot follow, such as a score. */
export function effectsLeftOut(use: Use): string[] {
  const isFollowed = (effect: Effect): boolean => {
    const { additions, others } = changesOf(effect);
    return !others.length && additions.every(({ key }) => ADDENDS.some((addend) => pathOf(addend) === key));
  };
  return inflictedBy(use)
    .filter((effect) => !isFollowed(effect))
    .map(({ name }) => name);
}
