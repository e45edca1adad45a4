import { damageFormula } from "../../data/card/damage.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { difficultyOf, liveTargets, mainAttempt, meetsDefenses, oddsOf, riskOddsOf } from "../../data/card/verdict.ts";
import { nameOf, seesOdds } from "../../data/gate.ts";
import { decimal, numeral, percent, t } from "../../i18n.ts";
import { isOneOf } from "../../input.ts";
import { ATTRIBUTES, meanDamage } from "../../rules/index.ts";
import { damageText, rollText, type Line } from "../words.ts";

function chanceLines(facts: CardData): Line[] {
  const attempt = mainAttempt(facts);
  if (!attempt) return [];
  const lines = [{ label: t("Field.roll"), value: rollText(facts, attempt) }];
  const difficulty = difficultyOf(facts, attempt);
  if (!seesOdds(attempt)) return [...lines, { label: t("Odds.success"), value: t("Odds.hidden") }];
  if (difficulty === null) return lines;
  if (!meetsDefenses(facts, attempt) || !liveTargets(facts).length)
    lines.push({ label: t("Odds.success"), value: percent(oddsOf(facts, attempt, difficulty)) });
  for (const target of liveTargets(facts)) {
    const { defense } = target;
    if (defense === null) continue;
    lines.push({
      label: t(isOneOf(facts.use?.against, ATTRIBUTES) ? "Odds.win" : "Odds.hit", {
        name: nameOf(target),
        defense: numeral(defense),
      }),
      value: percent(oddsOf(facts, attempt, defense, null, target)),
    });
  }
  const risk = riskOddsOf(facts, attempt, difficulty);
  if (risk)
    lines.push(
      { label: t("Odds.cost"), value: percent(risk.chance) },
      { label: t("Odds.meanCost"), value: decimal(risk.mean) },
    );
  return lines;
}

/** The exact odds of a planned roll, as far as this user may know them. */
export function oddsLines(facts: CardData): Line[] {
  if (!facts.use?.damage) return chanceLines(facts);
  const value = t("Odds.mean", { formula: damageText(facts), mean: decimal(meanDamage(damageFormula(facts))) });
  return [...chanceLines(facts), { label: t(facts.use.damage.heals ? "Card.healing" : "Field.damage"), value }];
}
