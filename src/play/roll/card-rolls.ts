// A card's facts as Foundry's rolls, for modules and macros. The facts stay the truth: nothing is read back.
import type { Attempt } from "../../data/card/attempt.ts";
import { damageDice, rollsDamage, throwsOf, type Throw } from "../../data/card/damage.ts";
import { isInSight, type InitiativeTurn } from "../../data/card/kinds/initiative.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import {
  coolOf,
  criticalOf,
  difficultyOf,
  eachUse,
  isOpposed,
  isRolled,
  isUnopposed,
  mainAttempt,
  modifierOf,
  priceOf,
  skillDiceOf,
  skillRanksOf,
} from "../../data/card/verdict.ts";
import { audienceOf, isPrivate } from "../../data/gate.ts";
import type { Card } from "../../data/world.ts";
import { CheckRoll, type CheckTerms } from "../../dice/check-roll.ts";
import { DamageRoll, type Damage } from "../../dice/damage-roll.ts";
import { termsShowing } from "../../dice/game-roll.ts";
import { TestRoll, type TestTerms } from "../../dice/test-roll.ts";
import { formatFormula, sum } from "../../rules/index.ts";

const actionTerms = (facts: CardData, attempt: Attempt) => ({
  attempt: attempt.id,
  modifier: modifierOf(attempt) + priceOf(facts, attempt),
  cool: coolOf(facts, attempt),
  rules: { ...facts.rules },
});

export const testTerms = (facts: CardData, attempt: Attempt): TestTerms => ({
  ...actionTerms(facts, attempt),
  difficulty: difficultyOf(facts, attempt),
  helpless: attempt.helpless,
  unopposed: isUnopposed(facts, attempt),
});

export const checkTerms = (facts: CardData, attempt: Attempt): CheckTerms => ({
  ...actionTerms(facts, attempt),
  skillRanks: skillRanksOf(attempt),
  target: difficultyOf(facts, attempt),
});

export const damageTerms = (facts: CardData, { pools, flat }: Throw): Damage => ({
  pools,
  flat,
  critical: criticalOf(facts, mainAttempt(facts)) === "success",
});

const rollOf = (facts: CardData, attempt: Attempt): Roll =>
  isOpposed(attempt)
    ? TestRoll.showing(testTerms(facts, attempt), attempt)
    : CheckRoll.showing(checkTerms(facts, attempt), { ...attempt, skillDice: skillDiceOf(attempt) });

function damageRolls(facts: CardData): Roll[] {
  return (rollsDamage(facts) ? throwsOf(facts) : []).flatMap((thrown) => {
    const faces = damageDice(facts, thrown).filter((pool) => pool.length);
    return faces.length ? DamageRoll.showing(damageTerms(facts, thrown), faces) : [];
  });
}

export function initiativeRolls(turns: InitiativeTurn[]): Roll.Any[] {
  return turns
    .filter((turn) => isInSight(turn) && turn.pools.length)
    .map(({ total: rolledTotal, pools }) => {
      const faces = pools.map(({ rolled }) => rolled);
      const formula = {
        pools: pools.map((pool) => ({ ...pool, count: pool.rolled.length })),
        flat: rolledTotal - sum(faces.flat()),
      };
      return Roll.fromTerms(termsShowing(formatFormula(formula), faces));
    });
}

/** The rolls that all the card's viewers may see: its attempts' in their order, and then the damage. */
export function rebuildRolls(card: Card, facts: CardData): Roll.Any[] {
  // Foundry shows everybody that a whisper with rolls exists, so a first one would make an old card appear.
  if (audienceOf(facts) !== "all" || (isPrivate(card) && !card.isRoll)) return [];
  if (facts.initiative) return initiativeRolls(facts.initiative.turns);
  const attempts = facts.attempts.filter((attempt) => isRolled(attempt) && !attempt.dropped);
  return [...attempts.map((attempt) => rollOf(facts, attempt)), ...eachUse(facts).flatMap(damageRolls)];
}
