// What a weapon, spell, ability or trap does to each of its targets.
import { optionsFitting, type CoolOption } from "../../rules/cool.ts";
import { criticalPools, damageAfterSave, hitDamage, sum, type Formula } from "../../rules/index.ts";
import { damageAfterTags, joinTraits, NO_TRAITS, type Traits } from "../../rules/tags.ts";
import { total } from "../modifier.ts";
import type { Attempt } from "./attempt.ts";
import type { Extra, Target } from "./kinds/use.ts";
import type { CardData } from "./roll-card.ts";
import {
  attackOf,
  chosenOn,
  criticalOf,
  isOpposed,
  isRolled,
  liveTargets,
  mainAttempt,
  outcomeOf,
  reactionOf,
  resultOf,
  saveFor,
} from "./verdict.ts";

/** Null while that is not known yet. What needs no roll always lands. */
export function lands(facts: CardData, target?: Target): boolean | null {
  const attempt = mainAttempt(attackOf(facts, target));
  if (target?.dropped || facts.use?.withdrawn) return false;
  if (!attempt) return true;
  const outcome = resultOf(facts, attempt, target)?.outcome;
  return outcome === undefined || outcome === "tie" ? null : outcome === "success";
}

/** An attack with no target yet keeps its damage ready, unless it cannot hit anyone. */
export function needsDamage(facts: CardData): boolean {
  const attempt = mainAttempt(facts);
  if (!facts.use?.damage || (attempt && !isRolled(attempt))) return false;
  const targets = liveTargets(facts);
  if (targets.length) return targets.some((target) => lands(facts, target));
  return lands(facts) ?? criticalOf(facts, attempt) !== "failure";
}

/** An area's damage is rolled whoever is hit, or its dice would tell a player that somebody hidden was. */
export const rollsDamage = (facts: CardData): boolean =>
  needsDamage(facts) || Boolean(facts.use?.area && needsDamage({ ...facts, use: { ...facts.use, targets: [] } }));

/** Dice that are rolled together: those that every target takes, or an extra's. */
export type Throw = Pick<Extra, "pools" | "flat">;

const mainThrow = ({ use }: CardData): Throw => ({
  pools: use?.damage?.pools ?? [],
  flat: total(use?.damage?.modifiers ?? []),
});

export const extrasOn = (facts: CardData, target: Target): Extra[] =>
  (facts.use?.damage?.extras ?? []).filter(
    ({ condition }) => target.conditions.includes(condition.key) && lands(facts, target),
  );

/** An extra's dice are rolled only once it has a target. */
export const throwsOf = (facts: CardData): Throw[] => [
  mainThrow(facts),
  ...new Set(liveTargets(facts).flatMap((target) => extrasOn(facts, target))),
];

export function damageFormula(facts: CardData, { pools: stored, flat } = mainThrow(facts)): Formula {
  const pools = stored.map(({ count, faces }) => ({ count, faces }));
  const critical = criticalOf(facts, mainAttempt(facts)) === "success";
  return { pools: critical ? criticalPools(pools) : pools, flat };
}

/** The faces that count, pool by pool. */
export const damageDice = (facts: CardData, thrown = mainThrow(facts)): number[][] =>
  damageFormula(facts, thrown).pools.map(({ count }, index) => thrown.pools[index]?.rolled.slice(0, count) ?? []);

/** Before the rule of cool. With a target, it includes the extras. */
export function rolledDamage(facts: CardData, target?: Target): number {
  const throws = [mainThrow(facts), ...(target ? extrasOn(facts, target) : [])];
  return facts.use?.damage ? hitDamage(sum(throws.map((each) => sum(damageDice(facts, each).flat()) + each.flat))) : 0;
}

/** For the target whose conditions bring the most. It tells nothing of anybody's lists. */
export const mostRolled = (facts: CardData): number =>
  Math.max(...[undefined, ...liveTargets(facts)].map((target) => rolledDamage(facts, target)));

export const damageTotal = (facts: CardData, target?: Target): number =>
  rolledDamage(facts, target) * (chosenOn(facts, mainAttempt(facts))?.option === "doubleDamage" ? 2 : 1);

/** The condition that a stunt leaves on each target that takes damage. */
export const stuntOf = (facts: CardData): string => chosenOn(facts, mainAttempt(facts))?.stunt ?? "";

/** The cool options that an attempt has. Once its result is known, a miss has none that change a hit. */
export function coolOptionsOf(card: CardData, attempt: Attempt, isKnown: boolean): CoolOption[] {
  const facts = attackOf(card, attempt);
  const opposed = isOpposed(attempt);
  const damage = facts.rules.coolOnHits && !attempt.cause ? facts.use?.damage : undefined;
  if (!damage || (isKnown && !needsDamage(facts))) return optionsFitting({ opposed });
  return optionsFitting({ opposed, deals: damage.heals ? "healing" : "damage" });
}

export const traitsOn = (facts: CardData, target: Target): Traits =>
  joinTraits(target.traits ?? NO_TRAITS, reactionOf(facts, target)?.traits ?? NO_TRAITS);

export interface TargetDamage {
  /** Damage, or healing where the use heals. */
  amount: number;
  /** The same, before the tags. */
  afterSave: number;
  /** Whether its effects and conditions take hold. */
  takesHold: boolean;
}

/** Null on a miss, and while the target's save is awaited. */
export function damageTo(card: CardData, target: Target): TargetDamage | null {
  const facts = attackOf(card, target);
  const { save, damage } = facts.use ?? {};
  const saved = save ? outcomeOf(facts, saveFor(facts, target, "save")) : "failure";
  if (!lands(facts, target) || (saved !== "success" && saved !== "failure")) return null;
  const whole = damageTotal(facts, target);
  const afterSave = save && saved === "success" ? damageAfterSave(whole, save.onSuccess) : whole;
  const amount = damageAfterTags(afterSave, damage?.tags ?? [], traitsOn(facts, target));
  return { amount, afterSave, takesHold: saved === "failure" };
}
