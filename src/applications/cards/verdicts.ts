// Verdicts in words.
import type { Attempt } from "../../data/card/attempt.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import {
  coolOf,
  criticalOf,
  hitsOrMisses,
  isRolled,
  meetsDefenses,
  resultsOf,
  type Result,
} from "../../data/card/verdict.ts";
import { nameOf, seesResult } from "../../data/gate.ts";
import type { Card } from "../../data/world.ts";
import { captioned, t } from "../../i18n.ts";
import { isFlying } from "../../integrations/dice-so-nice.ts";

export interface Verdict {
  outcome: Result["outcome"] | "open";
  critical: boolean;
  text: string;
}

export const verdict = (outcome: Verdict["outcome"], text: string, critical = false): Verdict => ({
  outcome,
  critical,
  text,
});

export function verdictOfResult({ outcome, critical }: Pick<Result, "outcome" | "critical">, attack: boolean): Verdict {
  return verdict(
    outcome,
    t(`Verdict.${critical ? "critical." : ""}${attack ? "attack" : "roll"}.${outcome}`),
    critical !== null,
  );
}

export function verdictOf(facts: CardData, attempt: Attempt, cool = coolOf(facts, attempt)): Verdict {
  const attack = hitsOrMisses(facts, attempt);
  const [first, ...more] = resultsOf(facts, attempt, cool);
  if (!first) {
    const critical = criticalOf(facts, attempt, cool);
    return critical
      ? verdictOfResult({ outcome: critical, critical }, attack)
      : verdict("open", t(meetsDefenses(facts, attempt) ? "Verdict.noTarget" : "Verdict.noNumber"));
  }
  if (!more.length || first.critical) return verdictOfResult(first, attack);
  const hits = [first, ...more].filter(({ outcome }) => outcome === "success").length;
  return verdict(hits ? "success" : "failure", t("Verdict.hits", { hits, targets: more.length + 1 }));
}

/** Whether this viewer may know how the attempt went, now. */
export const showsResult = (card: Card, attempt: Attempt): boolean =>
  isRolled(attempt) && seesResult(card, attempt) && !isFlying(card, attempt);

/** A line for each result that this viewer may know, for a screen reader. */
export const verdictLines = (card: Card): string[] =>
  card.system.attempts
    .filter((attempt) => !attempt.dropped && showsResult(card, attempt))
    .map((attempt) => captioned(nameOf(attempt.actor), verdictOf(card.system, attempt).text));
