// From a card's facts to what the rules make of them.
import { isOneOf } from "../../input.ts";
import {
  checkDifficulty,
  checkOdds,
  checkRiskOdds,
  COOL_OPTIONS,
  groupOutcome,
  resolveCheck,
  resolveTest,
  STATS,
  sum,
  surpassingRisk,
  testOdds,
  testRiskOdds,
  type CheckResult,
  type CoolOption,
  type PlannedCheck,
  type PlannedTest,
  type RiskOdds,
  type TestResult,
} from "../../rules/index.ts";
import { canPay, shortfall } from "../../rules/pushing.ts";
import { total } from "../modifier.ts";
import { TEST_KINDS, type Attempt } from "./attempt.ts";
import type { GroupedAttack } from "./kinds/group-attack.ts";
import type { Push } from "./kinds/pushes.ts";
import type { Reaction } from "./kinds/reactions.ts";
import type { Target } from "./kinds/use.ts";
import type { CardData } from "./roll-card.ts";
import type { Vote } from "./vote.ts";

/** It shares its parts with the card, so dice that are written to them are the card's. */
const alone = (facts: CardData, { actor, attempt, use }: GroupedAttack): CardData => ({
  ...facts,
  groupAttack: undefined,
  actor,
  use,
  attempts: facts.attempts.filter(({ id, cause }) => cause || id === attempt),
});

/**
 * A group attack holds several uses. Whatever works on a card with one is given each as if it had the card to itself.
 */
export function eachUse(facts: CardData): CardData[] {
  return facts.groupAttack?.attacks.map((attack) => alone(facts, attack)) ?? (facts.use ? [facts] : []);
}

/** The attack that an attempt or a target is part of. On any other card, that is the card itself. */
export function attackOf(facts: CardData, part: { id: string } | undefined): CardData {
  const attack = facts.groupAttack?.attacks.find(
    ({ attempt, use }) => attempt === part?.id || use.targets.some(({ id }) => id === part?.id),
  );
  return attack ? alone(facts, attack) : facts;
}

export type Result = TestResult | CheckResult;

export const isOpposed = (attempt: Pick<Attempt, "kind">): boolean => isOneOf(attempt.kind, TEST_KINDS);
export const isSave = ({ kind }: Pick<Attempt, "kind">): boolean => ["save", "soak", "faint"].includes(kind);
export const isRolled = (attempt: Attempt): boolean => attempt.actionDice.length > 0;

/** The attempts that a card is about, without the saves that they called for. */
export const leadAttempts = (facts: CardData): Attempt[] => facts.attempts.filter(({ cause }) => !cause);
export const mainAttempt = (facts: CardData): Attempt | undefined => facts.attempts.find(({ cause }) => !cause);
export const targetsOf = (facts: CardData): Target[] =>
  facts.groupAttack?.attacks.flatMap(({ use }) => use.targets) ?? facts.use?.targets ?? [];
export const liveTargets = (facts: CardData): Target[] => targetsOf(facts).filter(({ dropped }) => !dropped);
export const aimedAt = (facts: CardData, attempt: Attempt): Target[] => liveTargets(attackOf(facts, attempt));

export const saveFor = (facts: CardData, cause: { id: string }, kind: Attempt["kind"]): Attempt | undefined =>
  facts.attempts.find((attempt) => attempt.cause === cause.id && attempt.kind === kind);

export const voteOn = (facts: CardData, attempt: { id: string }): Vote | undefined =>
  facts.votes.find((vote) => vote.attempt === attempt.id);

export const isPending = (vote: Vote | undefined): boolean => vote?.state === "open" || vote?.state === "passed";

/** The vote on this attempt, if its option stands. */
export function chosenOn(facts: CardData, attempt: Attempt | undefined): Vote | undefined {
  const vote = attempt && voteOn(facts, attempt);
  return vote?.state === "chosen" ? vote : undefined;
}

/** The chosen option, if it is one that changes the dice. */
export const coolOf = (facts: CardData, attempt: Attempt): CoolOption | null =>
  COOL_OPTIONS.find((option) => option === chosenOn(facts, attempt)?.option) ?? null;

export const modifierOf = (attempt: Attempt): number => total(attempt.modifiers) + total(attempt.extras);

export const skillRanksOf = (attempt: Attempt): number => sum(attempt.skills.map(({ rank }) => rank));

export const skillDiceOf = (attempt: Attempt): number[] =>
  attempt.skills.flatMap(({ faces, rank }) => faces.slice(0, rank));

export const meetsDefenses = (facts: CardData, attempt: Attempt): boolean =>
  !attempt.cause && Boolean(attackOf(facts, attempt).use?.against);

/** Whether its outcome is a hit or a miss. A contest such as a shove succeeds or fails. */
export const hitsOrMisses = (facts: CardData, attempt: Attempt): boolean =>
  !attempt.cause && isOneOf(attackOf(facts, attempt).use?.against, STATS);

/** The reaction with which this target has answered the card, unless it was undone. */
export const reactionOf = (facts: CardData, target: { uuid: string }): Reaction | undefined =>
  facts.reactions?.made.find(({ uuid, undone }) => uuid === target.uuid && !undone);

export const defenseGained = (facts: CardData, target: Target): number =>
  reactionOf(facts, target)?.gains.find(({ id }) => id === target.id)?.defense ?? 0;

export const defenseOf = (facts: CardData, target: Target): number | null =>
  target.defense === null ? null : target.defense + defenseGained(facts, target);

export function difficultyOf(facts: CardData, attempt: Attempt, target = aimedAt(facts, attempt)[0]): number | null {
  return meetsDefenses(facts, attempt) && target ? defenseOf(facts, target) : attempt.difficulty;
}

/** A contest against someone who is Down or Fainted succeeds. */
export const isUnopposed = (facts: CardData, attempt: Attempt, target?: Target): boolean =>
  attempt.kind === "contest" && (facts.contest ?? target ?? aimedAt(facts, attempt)[0])?.helpless === true;

/** The roll as the dice and `added` make it. */
function resolveWith(
  added: number,
  facts: CardData,
  attempt: Attempt,
  difficulty: number,
  cool: CoolOption | null,
  target?: Target,
): Result {
  const unopposed = isUnopposed(facts, attempt, target);
  const { actionDice, resistanceDice, tieDie, helpless } = attempt;
  const roll = { actionDice, modifier: modifierOf(attempt) + added, cool };
  return isOpposed(attempt)
    ? resolveTest({ ...roll, resistanceDice, difficulty, tieDie, helpless, unopposed }, facts.rules)
    : resolveCheck({ ...roll, skillDice: skillDiceOf(attempt), target: difficulty }, facts.rules);
}

/** How far the roll falls short without being made anyway. 0 if it does not, or if nothing could turn it. */
export function shortfallOf(facts: CardData, attempt: Attempt, target?: Target, cool = coolOf(facts, attempt)): number {
  const difficulty = difficultyOf(facts, attempt, target);
  if (!isRolled(attempt) || attempt.dropped || attempt.helpless || difficulty === null) return 0;
  return shortfall(resolveWith(0, facts, attempt, difficulty, cool, target));
}

export const pushOn = (facts: CardData, attempt: { id: string }): Push | undefined =>
  facts.pushes?.made.find((push) => push.attempt === attempt.id);

/** The pain that making it anyway costs as the card now stands, which is also what it adds. 0 once it is given back. */
export function priceOf(facts: CardData, attempt: Attempt, cool = coolOf(facts, attempt)): number {
  const push = pushOn(facts, attempt);
  if (!push || push.undone) return 0;
  const bought = aimedAt(facts, attempt).filter(({ id }) => push.targets.includes(id));
  const prices = (push.targets.length ? bought : [undefined]).map((each) => shortfallOf(facts, attempt, each, cool));
  return Math.max(0, ...prices.filter((price) => canPay(price, push.pain)));
}

export const resolve = (
  facts: CardData,
  attempt: Attempt,
  difficulty: number,
  cool: CoolOption | null,
  target?: Target,
): Result => resolveWith(priceOf(facts, attempt, cool), facts, attempt, difficulty, cool, target);

/** Null until there are both dice and a number to hold them against. */
export function resultOf(
  facts: CardData,
  attempt: Attempt,
  target?: Target,
  cool = coolOf(facts, attempt),
): Result | null {
  const difficulty = difficultyOf(facts, attempt, target);
  return isRolled(attempt) && difficulty !== null ? resolve(facts, attempt, difficulty, cool, target) : null;
}

/** The result of the card's first roll, against its first target. */
export function mainResult(facts: CardData): Result | null {
  const attempt = mainAttempt(facts);
  return attempt ? resultOf(facts, attempt) : null;
}

/** One result for each defense that the roll is held against, or else its only one. */
export function resultsOf(facts: CardData, attempt: Attempt, cool = coolOf(facts, attempt)): Result[] {
  const targets = meetsDefenses(facts, attempt) ? aimedAt(facts, attempt) : [];
  return (targets.length ? targets : [undefined]).flatMap((target) => resultOf(facts, attempt, target, cool) ?? []);
}

export function criticalOf(
  facts: CardData,
  attempt: Attempt | undefined,
  cool = attempt && coolOf(facts, attempt),
): Result["critical"] {
  return attempt && isRolled(attempt) ? resolve(facts, attempt, 0, cool ?? null).critical : null;
}

export const outcomeOf = (facts: CardData, attempt: Attempt | undefined): Result["outcome"] | null =>
  attempt && !attempt.dropped ? (resultOf(facts, attempt)?.outcome ?? null) : null;

export function groupOutcomeOf(facts: CardData): "success" | "failure" | null {
  const members = leadAttempts(facts).filter(({ dropped }) => !dropped);
  const outcomes = members.map((member) => outcomeOf(facts, member));
  return facts.request?.groupMode ? groupOutcome(facts.request.groupMode, outcomes) : null;
}

export const sharedResistance = (facts: CardData, attempt: Attempt): number[] | undefined =>
  facts.request?.groupMode && !attempt.cause ? leadAttempts(facts).find(isRolled)?.resistanceDice : undefined;

export interface Risk {
  riskLevel: number;
  difficulty: number;
  margin: number;
  amount: number;
}

export function riskOf(facts: CardData, attempt: Attempt): Risk | null {
  const [result, number] = [resultOf(facts, attempt), difficultyOf(facts, attempt)];
  if (!attempt.risk || attempt.dropped || !result || number === null) return null;
  const difficulty = isOpposed(attempt) ? number : checkDifficulty(number);
  const terms = { riskLevel: attempt.risk.level, difficulty, margin: result.margin };
  return { ...terms, amount: surpassingRisk(terms) };
}

function planned(
  facts: CardData,
  attempt: Attempt,
  number: number,
  cool: CoolOption | null,
): PlannedTest & PlannedCheck {
  return {
    modifier: modifierOf(attempt),
    cool,
    difficulty: number,
    helpless: attempt.helpless,
    resistanceDice: sharedResistance(facts, attempt),
    target: number,
    skillRanks: skillRanksOf(attempt),
  };
}

export function oddsOf(
  facts: CardData,
  attempt: Attempt,
  difficulty: number,
  cool = coolOf(facts, attempt),
  target?: Target,
): number {
  const roll = { ...planned(facts, attempt, difficulty, cool), unopposed: isUnopposed(facts, attempt, target) };
  return attempt.helpless ? 0 : (isOpposed(attempt) ? testOdds : checkOdds)(roll, facts.rules);
}

export function riskOddsOf(facts: CardData, attempt: Attempt, difficulty: number): RiskOdds | null {
  if (!attempt.risk) return null;
  const roll = { ...planned(facts, attempt, difficulty, coolOf(facts, attempt)), riskLevel: attempt.risk.level };
  return (isOpposed(attempt) ? testRiskOdds : checkRiskOdds)(roll, facts.rules);
}
