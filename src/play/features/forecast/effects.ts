// Conditions and effects as a simulated fight follows them.
import { recordOf } from "../../../casts.ts";
import { changesOf, spanOf, type Addition } from "../../../compat.ts";
import { pathOfAddend, stopsActions } from "../../../config.ts";
import { SYSTEM_ID } from "../../../constants.ts";
import { ridersOf, type Rider, type Use } from "../../../data/card/kinds/use.ts";
import { eachTurnOf, withNumbersOf, type EachTurn } from "../../../data/each-turn.ts";
import { extraOf, onlyIfOf, traitsOf } from "../../../data/effect.ts";
import { unsavedEffect } from "../../../data/history/kinds/effects.ts";
import { damageDataOf } from "../../../data/roll-data.ts";
import type { Character, Effect } from "../../../data/world.ts";
import { readFormula } from "../../../input.ts";
import { ADDENDS, isHelpless, isSatisfied, risenSave, type Addend } from "../../../rules/conditions.ts";
import { ROUND_SECONDS } from "../../../rules/durations.ts";
import type { ExtraDamage, FightEffect } from "../../../rules/forecast/fighter.ts";
import { sum } from "../../../rules/index.ts";
import { joinTraits, tagsOf, TRAITS, type Traits } from "../../../rules/tags.ts";
import { timeLeft } from "../../core/time.ts";
import { readCondition } from "../../roll/plan-damage.ts";

type Parts = Pick<FightEffect, "key" | "conditions" | "rounds"> &
  Partial<Pick<FightEffect, "traits" | "extra" | "onlyIf" | "until" | "once">>;

function fightEffect(
  parts: Parts,
  additions: Addition[],
  { damage, heals = false, tags = [], save }: Partial<EachTurn> = {},
): FightEffect {
  const { key, conditions, traits, extra, onlyIf, rounds, until = "", once = false } = parts;
  const added = (addend: Addend): number =>
    sum(additions.filter((each) => each.key === pathOfAddend(addend)).map(({ value }) => value));
  return {
    key,
    conditions,
    adds: recordOf(ADDENDS, added),
    helpless: conditions.some(isHelpless),
    stopsActions: conditions.some((condition) => stopsActions(condition) && !isHelpless(condition)),
    traits,
    extra,
    onlyIf,
    eachTurn: damage ? { formula: readFormula(damage), heals, tags: tagsOf(tags) } : undefined,
    save: save ?? undefined,
    rounds,
    until,
    once,
  };
}

function fromRider({ key, rounds, untilNextTurn, endingSave }: Rider, level: number): FightEffect {
  const { additions = [], damage, tags, save: own } = CONFIG.RULE_OF_COOL.conditions[key] ?? {};
  const save = endingSave ?? own;
  const parts: Parts = { key, conditions: [key], rounds: rounds ?? Infinity, until: untilNextTurn ? "nextTurn" : "" };
  return fightEffect(parts, additions, { damage, tags, save: save && risenSave(save, level) });
}

function extraIn(effect: Effect, actor: Character): ExtraDamage | undefined {
  const extra = extraOf(effect);
  if (!extra) return undefined;
  const condition = extra.condition.trim() && readCondition(extra.condition, effect.name).key;
  return { formula: readFormula(extra.damage, undefined, damageDataOf(actor)), condition };
}

function fromEffect(effect: Effect, actor: Character, lasts: Pick<Parts, "rounds" | "until">): FightEffect {
  const [conditions, traits, [eachTurn]] = [[...effect.statuses], joinTraits(traitsOf(effect)), eachTurnOf(effect)];
  const parts = {
    ...lasts,
    key: conditions[0] ?? effect.name,
    conditions,
    traits: TRAITS.some((trait) => traits[trait].length) ? traits : undefined,
    extra: extraIn(effect, actor),
    onlyIf: onlyIfOf(effect),
    once: Boolean(effect.getFlag(SYSTEM_ID, "once")),
  };
  return fightEffect(parts, changesOf(effect).additions, eachTurn && withNumbersOf(actor, eachTurn));
}

/** What an item lends for good is only part of its bearer's numbers. Down is left to health. */
function isFollowed(effect: Effect): boolean {
  const mayChange = effect.parent instanceof Actor || spanOf(effect) || onlyIfOf(effect);
  return !effect.statuses.has("down") && Boolean(mayChange || effect.statuses.size || eachTurnOf(effect).length);
}

/** It may come to count during the fight. */
const isWaiting = (effect: Effect, { statuses }: Character): boolean =>
  !effect.disabled && !isSatisfied(onlyIfOf(effect), (condition) => statuses.has(condition));

export const effectsOn = (actor: Character): FightEffect[] =>
  [...actor.allApplicableEffects()]
    .filter((effect) => (effect.active || isWaiting(effect, actor)) && isFollowed(effect))
    .map((effect) => fromEffect(effect, actor, { rounds: timeLeft(effect, actor) / ROUND_SECONDS }));

/** Without what those effects add. */
export const lastingTraitsOf = (actor: Character): Traits =>
  joinTraits(actor.system._source, ...actor.appliedEffects.filter((effect) => !isFollowed(effect)).map(traitsOf));

/** The extra damage that those effects add to its attacks now. */
export const passingExtrasOf = (actor: Character): ExtraDamage[] =>
  actor.appliedEffects.filter(isFollowed).flatMap((effect) => extraIn(effect, actor) ?? []);

function durationOf(effect: Effect): Pick<Parts, "rounds" | "until"> {
  const span = spanOf(effect);
  if (!span) return { rounds: Infinity };
  const rounds = "rounds" in span ? Math.max(span.rounds, 1) : span.seconds / ROUND_SECONDS;
  return { rounds, until: effect.getFlag(SYSTEM_ID, "until") ?? "" };
}

function isWhole(effect: Effect): boolean {
  const { additions, others } = changesOf(effect);
  return !others.length && additions.every(({ key }) => ADDENDS.some((addend) => pathOfAddend(addend) === key));
}

/** `leftOut` names those that would change something that a simulated fight cannot follow, such as a score. */
export function effectsOfUse(use: Use, actor: Character): { effects: FightEffect[]; leftOut: string[] } {
  const given = use.effects.map(unsavedEffect);
  return {
    effects: [
      ...ridersOf(use).map((rider) => fromRider(rider, actor.system.level)),
      ...given.map((effect) => fromEffect(effect, actor, durationOf(effect))),
    ],
    leftOut: given.filter((effect) => !isWhole(effect)).map(({ name }) => name),
  };
}
