// What a weapon, spell, ability or trap does to each of its targets.
import { optionsFitting, type CoolOption } from "../../rules/cool.ts";
import { criticalPools, damageAfterSave, hitDamage, sum, type Formula } from "../../rules/index.ts";
import { total } from "../modifier.ts";
import type { Attempt } from "./attempt.ts";
import type { Target } from "./kinds/use.ts";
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

export function damageFormula(facts: CardData): Formula {
  const { pools: stored = [], modifiers = [] } = facts.use?.damage ?? {};
  const pools = stored.map(({ count, faces }) => ({ count, faces }));
  const critical = criticalOf(facts, mainAttempt(facts)) === "success";
  return { pools: critical ? criticalPools(pools) : pools, flat: total(modifiers) };
}

/** The faces that count, pool by pool. */
export function damageDice(facts: CardData): number[][] {
  return damageFormula(facts).pools.map(
    ({ count }, index) => facts.use?.damage?.pools[index]?.rolled.slice(0, count) ?? [],
  );
}

/** Before the rule of cool. */
export const rolledDamage = (facts: CardData): number =>
  facts.use?.damage ? hitDamage(sum(damageDice(facts).flat()) + total(facts.use.damage.modifiers)) : 0;

export const damageTotal = (facts: CardData): number =>
  rolledDamage(facts) * (chosenOn(facts, mainAttempt(facts))?.option === "doubleDamage" ? 2 : 1);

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

interface TargetDamage {
  /** Damage, or healing where the use heals. */
  amount: number;
  /** Whether its effects and condition take hold. */
  takesHold: boolean;
}

/** Null on a miss, and while the target's save is awaited. */
export function damageTo(card: CardData, target: Target): TargetDamage | null {
  const facts = attackOf(card, target);
  if (!lands(facts, target)) return null;
  const amount = damageTotal(facts);
  if (!facts.use?.save) return { amount, takesHold: true };
  const saved = outcomeOf(facts, saveFor(facts, target, "save"));
  if (saved === "failure") return { amount, takesHold: true };
  return saved === "success" ? { amount: damageAfterSave(amount, facts.use.save.onSuccess), takesHold: false } : null;
}
