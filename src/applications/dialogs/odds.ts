import { damageFormula } from "../../data/card/damage.ts";
import { beyondText, type Target } from "../../data/card/kinds/use.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { difficultyOf, liveTargets, mainAttempt, meetsDefenses, oddsOf, riskOddsOf } from "../../data/card/verdict.ts";
import { isSeenBy, nameOf, publicFacts, seesOdds } from "../../data/gate.ts";
import { characterAt } from "../../data/world.ts";
import { captioned, decimal, numeral, percent, t } from "../../i18n.ts";
import { isOneOf } from "../../input.ts";
import { areFriends } from "../../play/core/party.ts";
import { voteFor } from "../../play/features/signature-moves/using.ts";
import type { RollConfig } from "../../play/roll/config.ts";
import { plan } from "../../play/roll/plan.ts";
import { ATTRIBUTES, meanDamage } from "../../rules/index.ts";
import { damageText, rollText, type Line } from "../words.ts";

/** The plan as this user may see it. An area also catches the hidden, and foes around a corner, and must not find them. */
export function previewOf(config: RollConfig): CardData {
  const facts = plan(config);
  const attempt = mainAttempt(facts);
  if (config.move && attempt) facts.votes.push(voteFor(attempt, config.move));
  if (game.user.isGM || !facts.use) return facts;
  const isKnown = ({ uuid }: Target): boolean => {
    const other = facts.use?.area && characterAt(uuid);
    return !other || other.hasPlayerOwner || isSeenBy(config.actor, other);
  };
  const targets = liveTargets(publicFacts(facts)).filter(isKnown);
  return { ...facts, use: { ...facts.use, targets } };
}

/** Such as "Catches 2: Goblin, Pip (friend)". Blank for what is no area on the map. */
export function caughtText(facts: CardData): string {
  const user = facts.use?.area && characterAt(facts.actor.uuid);
  if (!user) return "";
  const names = liveTargets(facts).map((target) => {
    const other = characterAt(target.uuid);
    if (other === user) return t("Turn.self", { name: nameOf(target) });
    return other && areFriends(user, other) ? t("Turn.friend", { name: nameOf(target) }) : nameOf(target);
  });
  return names.length ? t("Turn.catches", { count: names.length, names: names.join(", ") }) : t("Turn.catchesNobody");
}

/** What the map says of a planned roll: whom it would catch, and what is out of its range. */
export function mapNotes(facts: CardData): string[] {
  const beyond = liveTargets(facts).map(
    (target) => target.beyond && captioned(nameOf(target), beyondText(target.beyond)),
  );
  return [caughtText(facts), beyondText(facts.use?.area?.beyond), ...beyond].flatMap((note) => note || []);
}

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
      value: percent(oddsOf(facts, attempt, defense, undefined, target)),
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
