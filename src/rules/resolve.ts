import { countAction, countResistance, type CoolOption } from "./cool.ts";
import { sum } from "./dice.ts";
import type { Critical, GroupMode, Outcome } from "./names.ts";
import { rule, type RuleOptions } from "./options.ts";

export interface TestRoll {
  actionDice: readonly number[];
  resistanceDice: readonly number[];
  modifier: number;
  difficulty: number;
  cool?: CoolOption | null;
  tieDie?: number | null;
  /** The roll of a Down or Fainted actor, which fails whatever the dice. */
  helpless?: boolean;
  /** A contest against a Down or Fainted actor, which succeeds whatever the dice. */
  unopposed?: boolean;
}

export interface TestResult {
  /** The action dice, as counted after the rule of cool. */
  actionSum: number;
  /** The resistance dice, as counted after the rule of cool. */
  resistanceSum: number;
  actionTotal: number;
  resistanceTotal: number;
  margin: number;
  critical: Critical;
  outcome: Outcome;
}

export interface CheckRoll {
  actionDice: readonly number[];
  skillDice: readonly number[];
  modifier: number;
  target: number;
  cool?: CoolOption | null;
}

export interface CheckResult {
  /** The action dice, as counted after the rule of cool. */
  actionSum: number;
  total: number;
  margin: number;
  critical: Critical;
  outcome: "success" | "failure";
}

/** All sixes succeed and all ones fail, unless `fixAction` has discarded the faces. */
export function naturalCritical(rolled: number, dice: number, cool?: CoolOption | null): Critical {
  if (cool === "fixAction") return null;
  if (rolled === 6 * dice) return "success";
  return rolled === dice ? "failure" : null;
}

export function allowsCritical(helpless?: boolean, options?: Partial<RuleOptions>): boolean {
  return !helpless && rule("criticalTests", options);
}

export function testOutcome(margin: number, critical: Critical, helpless?: boolean, tieDie?: number | null): Outcome {
  if (helpless) return "failure";
  if (critical) return critical;
  if (margin !== 0) return margin > 0 ? "success" : "failure";
  if (!tieDie) return "tie";
  return tieDie % 2 === 0 ? "success" : "failure";
}

/** Meeting the target succeeds. */
export function checkOutcome(margin: number, critical: Critical): CheckResult["outcome"] {
  return critical ?? (margin >= 0 ? "success" : "failure");
}

export function resolveTest(roll: TestRoll, options?: Partial<RuleOptions>): TestResult {
  const { actionDice, cool, helpless, unopposed } = roll;
  const rolled = sum(actionDice);
  const actionSum = countAction(rolled, cool, options);
  const resistanceSum = countResistance(sum(roll.resistanceDice), cool, options);
  const actionTotal = actionSum + roll.modifier;
  const resistanceTotal = resistanceSum + roll.difficulty;
  const margin = actionTotal - resistanceTotal;
  const natural = allowsCritical(helpless, options) ? naturalCritical(rolled, actionDice.length, cool) : null;
  const critical = unopposed && natural === "failure" ? null : natural;
  const outcome = testOutcome(margin, unopposed ? "success" : critical, helpless, roll.tieDie);
  return { actionSum, resistanceSum, actionTotal, resistanceTotal, margin, critical, outcome };
}

export function resolveCheck(roll: CheckRoll, options?: Partial<RuleOptions>): CheckResult {
  const rolled = sum(roll.actionDice);
  const actionSum = countAction(rolled, roll.cool, options);
  const total = actionSum + sum(roll.skillDice) + roll.modifier;
  const margin = total - roll.target;
  const critical = naturalCritical(rolled, roll.actionDice.length, roll.cool);
  return { actionSum, total, margin, critical, outcome: checkOutcome(margin, critical) };
}

export function successesNeeded(mode: GroupMode, members: number): number {
  return { all: members, any: 1, most: Math.ceil(members / 2) }[mode];
}

/** Answers as soon as it is certain. A member is undecided while `null` or tied. */
export function groupOutcome(mode: GroupMode, outcomes: readonly (Outcome | null)[]): "success" | "failure" | null {
  if (outcomes.length === 0) return null;
  const needed = successesNeeded(mode, outcomes.length);
  if (outcomes.filter((outcome) => outcome === "success").length >= needed) return "success";
  return outcomes.filter((outcome) => outcome !== "failure").length < needed ? "failure" : null;
}
