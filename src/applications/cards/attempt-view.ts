import type { Attempt } from "../../data/card/attempt.ts";
import { slotOf } from "../../data/card/change.ts";
import { painsOf, pendingAt, pendingFaint } from "../../data/card/pending-changes.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import {
  aimedAt,
  difficultyOf,
  isOpposed,
  isRolled,
  isSave,
  isUnopposed,
  oddsOf,
  resultsOf,
  riskOddsOf,
} from "../../data/card/verdict.ts";
import { attemptTitle } from "../../data/card/words.ts";
import { factsForOdds, isBlind, nameOf, seesNumbers, seesOdds, seesResult } from "../../data/gate.ts";
import { owns, type Card } from "../../data/world.ts";
import { decimal, numeral, percent, signed, t } from "../../i18n.ts";
import { asItStands } from "../../play/roll/attempts.ts";
import { hasLapsed } from "../../play/roll/waiting-rolls.ts";
import { difficultyLabel, rollText } from "../words.ts";
import { offer } from "./buttons.ts";
import { coolView } from "./cool-view.ts";
import { ledgerOf, riskView } from "./ledger-view.ts";
import { offersOn, offersView } from "./offers.ts";
import { pushView } from "./push-view.ts";
import { diceOf, sidesOf, thrownOf } from "./sums.ts";
import { showsResult, verdictOf } from "./verdicts.ts";

export function statusOf(card: Card, attempt: Attempt): string {
  if (attempt.dropped) return t("Card.dropped");
  if (hasLapsed(card, attempt)) return t(attempt.kind === "faint" ? "Card.lapsed" : "Card.notDue");
  if (!isRolled(attempt)) return t("Card.waiting");
  if (!seesResult(card, attempt)) return t(isBlind(card) ? "Card.blind" : "Card.private");
  return t("Card.rolling");
}

/** What a roll that is still to come is up against, for its owner and the GM. */
export function prospectOf(card: Card, waiting: Attempt): string[] {
  const facts = factsForOdds(card);
  const attempt = asItStands(facts, waiting);
  const difficulty = difficultyOf(facts, attempt);
  if (isRolled(attempt) || attempt.dropped || hasLapsed(card, attempt) || !owns(game.user, attempt.actor.uuid))
    return [];
  const roll = rollText(facts, attempt);
  if (difficulty === null || !seesOdds(attempt, card)) return [roll];
  const odds = percent(oddsOf(facts, attempt, difficulty));
  const risk = riskOddsOf(facts, attempt, difficulty);
  return [
    t("Card.prospect", { roll, label: difficultyLabel(attempt), difficulty: numeral(difficulty), odds }),
    ...(risk ? [t("Card.riskProspect", { chance: percent(risk.chance), mean: decimal(risk.mean) })] : []),
  ];
}

/** Why the dice did not decide. */
function foregoneText(facts: CardData, attempt: Attempt): string {
  if (attempt.helpless && isOpposed(attempt)) return t(isSave(attempt) ? "Card.helpless" : "Card.cannotAct");
  return aimedAt(facts, attempt).length < 2 && isUnopposed(facts, attempt) ? t("Card.unopposed") : "";
}

function resultView(card: Card, attempt: Attempt): object {
  const facts = card.system;
  const results = resultsOf(facts, attempt);
  const only = results.length === 1 && seesNumbers() ? results[0] : undefined;
  const tied =
    seesNumbers() && attempt.tieDie !== null && results.some(({ margin, critical }) => margin === 0 && !critical);
  const [verdict, plain] = [verdictOf(facts, attempt), verdictOf(facts, attempt, null)];
  const gained = (facts.ending ?? facts.lastStand) && pendingAt(facts, slotOf("save", attempt.id));
  const pushed = pushView(card, attempt);
  return {
    verdict,
    was: plain.text !== verdict.text && (plain.outcome !== "tie" || seesNumbers()) && plain,
    margin: only && t("Card.margin", { margin: only.margin ? signed(only.margin) : 0 }),
    sides: sidesOf(facts, attempt),
    tie: tied && {
      thrown: thrownOf(diceOf([attempt.tieDie ?? 0], 6)),
      text: t((attempt.tieDie ?? 0) % 2 ? "Card.tieOdd" : "Card.tieEven"),
    },
    foregone: foregoneText(facts, attempt),
    risk: riskView(card, attempt),
    gained: gained && ledgerOf(card, gained),
    pushed,
    faints: painsOf(facts, attempt).flatMap(
      (pain) => ledgerOf(card, pendingFaint(facts, pain), t("Condition.fainted")) ?? [],
    ),
    followUps: [...(pushed ? followUps(card, pushed) : []), ...followUps(card, attempt)],
    consequence: attempt.consequence,
  };
}

/** The saves that an attempt or a target has been asked for. */
export function followUps(card: Card, cause: { id: string }): object[] {
  const saves = card.system.attempts.filter((attempt) => attempt.cause === cause.id && !attempt.dropped);
  return saves.map((attempt) => attemptView(card, attempt));
}

export function attemptView(card: Card, attempt: Attempt): object {
  const { request, declaration } = card.system;
  const shown = showsResult(card, attempt) && !attempt.dropped;
  const alone = !attempt.cause && !request;
  const onRequest = !attempt.cause && request;
  return {
    id: attempt.id,
    heading: onRequest ? nameOf(attempt.actor) : alone && !declaration ? "" : attemptTitle(attempt),
    status: shown ? "" : statusOf(card, attempt),
    prospect: prospectOf(card, attempt),
    overLimit: attempt.overLimit,
    ...(shown && resultView(card, attempt)),
    cool: !hasLapsed(card, attempt) && coolView(card, attempt, "roll"),
    offers: offersView(card, offersOn(card, attempt)),
    propose: offer(card, "proposeCool", { attempt }),
    buttons: [
      ...offer(card, "rollAttempt", { attempt }),
      ...offer(card, "dropMember", {
        attempt,
        ...(attempt.dropped && { data: { back: "true" }, label: t("Card.bringBack"), icon: "user-plus" }),
      }),
      // The card's own footer holds the tools for a roll that is alone on it.
      ...(attempt.cause ? offer(card, "correctDifficulty", { attempt }) : []),
      ...(shown && !alone ? offer(card, "writeConsequence", { attempt }) : []),
    ],
  };
}
