// What the rule of cool could do for a roll, said before anybody proposes it.
import type { Attempt } from "../../data/card/attempt.ts";
import { coolOptionsOf, mostRolled } from "../../data/card/damage.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import {
  attackOf,
  difficultyOf,
  isRolled,
  oddsOf,
  priceOf,
  resultOf,
  resultsOf,
  riskOf,
} from "../../data/card/verdict.ts";
import { newVote, type Vote } from "../../data/card/vote.ts";
import { factsForOdds, seesNumbers, seesOdds } from "../../data/gate.ts";
import { characterAt, type Card } from "../../data/world.ts";
import { percent, t } from "../../i18n.ts";
import { hasSessionUse, playerFor } from "../../play/features/cool/session-use.ts";
import { asItStands } from "../../play/roll/attempts.ts";
import { isOncePerSession, soakLoss, sum, taskPoints, type CoolOption } from "../../rules/index.ts";
import { showsResult, verdictOf } from "./verdicts.ts";

/** The same facts, had this option been chosen. */
function withOption(facts: CardData, attempt: Attempt, option: CoolOption): CardData {
  const vote: Vote = { ...newVote(attempt), state: "chosen", option };
  return { ...facts, votes: [...facts.votes, vote] };
}

/** One thing that an option can improve. A higher score is better. */
interface Measure {
  score(facts: CardData, attempt: Attempt): number;
  words(facts: CardData, attempt: Attempt): string;
}

const WORTH = { success: 2, tie: 1, failure: 0 };

const riskIn = (facts: CardData, attempt: Attempt): number => Math.max(riskOf(facts, attempt)?.amount ?? 0, 0);

function pointsIn(facts: CardData, attempt: Attempt): number {
  const result = facts.task && !attempt.cause ? resultOf(facts, attempt) : null;
  return result ? taskPoints(result) : 0;
}

function lossIn(facts: CardData, attempt: Attempt): number {
  const result = attempt.kind === "soak" ? resultOf(facts, attempt) : null;
  return result ? soakLoss({ ...result, risk: attempt.difficulty ?? 0 }) : 0;
}

const AFTER_THE_ROLL: Measure[] = [
  {
    score: (facts, attempt) => sum(resultsOf(facts, attempt).map(({ outcome }) => WORTH[outcome])),
    words: (facts, attempt) => t("Cool.stake.verdict", { verdict: verdictOf(facts, attempt).text }),
  },
  {
    score: (facts, attempt) => -riskIn(facts, attempt),
    words: (facts, attempt) => t("Cool.stake.risk", { amount: riskIn(facts, attempt) }),
  },
  {
    score: (facts, attempt) => -priceOf(facts, attempt),
    words: (facts, attempt) => t("Cool.stake.price", { amount: priceOf(facts, attempt) }),
  },
  { score: pointsIn, words: (facts, attempt) => t("Cool.stake.points", { amount: pointsIn(facts, attempt) }) },
  {
    score: (facts, attempt) => -lossIn(facts, attempt),
    words: (facts, attempt) => t("Cool.stake.loss", { amount: lossIn(facts, attempt) }),
  },
];

const oddsIn = (facts: CardData, attempt: Attempt): number => oddsOf(facts, attempt, difficultyOf(facts, attempt) ?? 0);

const BEFORE_THE_ROLL: Measure[] = [
  { score: oddsIn, words: (facts, attempt) => t("Cool.stake.odds", { odds: percent(oddsIn(facts, attempt)) }) },
];

const withLimit = (text: string, option: CoolOption): string =>
  isOncePerSession(option) ? `${text} (${t("Cool.onceASession")})` : text;

/** The most that an option does for it. Of equals, that is one without a limit. */
function best({ score, words }: Measure, facts: CardData, attempt: Attempt, options: CoolOption[]): string[] {
  const [top] = options
    .map((option) => ({ option, after: withOption(facts, attempt, option) }))
    .map((each) => ({ ...each, gain: score(each.after, attempt) - score(facts, attempt) }))
    .toSorted((one, other) => other.gain - one.gain);
  if (!top || top.gain <= 0) return [];
  return [withLimit(words(top.after, attempt), top.option)];
}

function hitStakes(facts: CardData, options: CoolOption[], isKnown: boolean): string[] {
  const [amount, kind] = [mostRolled(facts), facts.use?.damage?.heals ? "healing" : "damage"];
  const ahead = t(kind === "healing" ? "Cool.stake.healingAhead" : "Cool.stake.damageAhead");
  const double = isKnown ? t(`Cool.stake.${kind}`, { amount, doubled: 2 * amount }) : ahead;
  return [
    ...(options.includes("doubleDamage") ? [withLimit(double, "doubleDamage")] : []),
    ...(options.includes("stunt") ? [t("Cool.stake.stunt")] : []),
  ];
}

/** What the dice options would do gives a hidden number away, so then it is left unsaid. */
export function stakesOf(card: Card, waiting: Attempt): string {
  const facts = isRolled(waiting) ? card.system : factsForOdds(card);
  const attempt = asItStands(facts, waiting);
  const isKnown = showsResult(card, attempt);
  if (isRolled(attempt) && !isKnown) return "";
  const tellsDice = difficultyOf(facts, attempt) !== null && (isKnown ? seesNumbers() : seesOdds(attempt, card));
  const hasUse = hasSessionUse(playerFor(characterAt(attempt.actor.uuid), game.user));
  const options = coolOptionsOf(facts, attempt, isKnown).filter((option) => hasUse || !isOncePerSession(option));
  const measures = isKnown ? AFTER_THE_ROLL : BEFORE_THE_ROLL;
  const stakes = [
    ...(tellsDice ? measures.flatMap((measure) => best(measure, facts, attempt, options)) : []),
    ...hitStakes(attackOf(facts, attempt), options, isKnown),
  ];
  if (stakes.length) return t("Cool.atStake", { stakes: stakes.join(" · ") });
  return tellsDice ? t("Cool.noStakes") : "";
}
