import { countAction, countResistance, type CoolOption } from "./cool.ts";
import { sum, waysToRoll } from "./dice.ts";
import { CHECK_DICE, type GroupMode, type Outcome } from "./names.ts";
import { rule, type RuleOptions } from "./options.ts";
import { allowsCritical, checkOutcome, naturalCritical, successesNeeded, testOutcome } from "./resolve.ts";
import { checkDifficulty, surpassingRisk } from "./surpassing.ts";
import { taskPoints } from "./tasks.ts";

export interface PlannedTest {
  modifier: number;
  difficulty: number;
  cool?: CoolOption | null;
  helpless?: boolean;
  unopposed?: boolean;
  /** A group's shared roll, when it is already known. */
  resistanceDice?: readonly number[] | null;
}

export interface PlannedCheck {
  /** The ranks of all the skills rolled: one d3 each. */
  skillRanks: number;
  modifier: number;
  target: number;
  cool?: CoolOption | null;
}

export interface RiskOdds {
  /** The chance that the risk is above 0. */
  chance: number;
  /** Its mean size when it is; 0 if it never is. */
  mean: number;
}

export interface PlannedGroup {
  mode: GroupMode;
  members: readonly Pick<PlannedTest, "modifier" | "difficulty" | "helpless">[];
}

export interface PlannedTask {
  points: number;
  needed: number;
  /** `Infinity` for a task without a limit. */
  rollsLeft: number;
  modifier: number;
  difficulty: number;
}

/** One result that a roll can have, and how many throws of the dice give it. Counting in ways keeps the odds free of rounding. */
interface Possibility {
  margin: number;
  outcome: Outcome;
  ways: number;
}

function testPossibilities(test: PlannedTest, options?: Partial<RuleOptions>): Possibility[] {
  const { modifier, difficulty, cool, helpless, unopposed, resistanceDice } = test;
  const dice = rule("testDice", options);
  const sums = waysToRoll(dice, 6);
  const criticals = allowsCritical(helpless, options);
  const least = resistanceDice ? sum(resistanceDice) : dice;
  const most = resistanceDice ? least : 6 * dice;
  const possibilities: Possibility[] = [];
  for (let action = dice; action <= 6 * dice; action++) {
    const critical = criticals ? naturalCritical(action, dice, cool) : null;
    const actionTotal = countAction(action, cool, options) + modifier;
    for (let resistance = least; resistance <= most; resistance++) {
      const ways = (sums[action] ?? 0) * (resistanceDice ? 1 : (sums[resistance] ?? 0));
      const margin = actionTotal - (countResistance(resistance, cool, options) + difficulty);
      const outcome = testOutcome(margin, unopposed ? "success" : critical, helpless);
      // Each roll counts twice: once with an even tie die, once with an odd one.
      if (outcome !== "tie") possibilities.push({ margin, outcome, ways: 2 * ways });
      else possibilities.push({ margin, outcome: "success", ways }, { margin, outcome: "failure", ways });
    }
  }
  return possibilities;
}

function checkPossibilities(check: PlannedCheck, options?: Partial<RuleOptions>): Possibility[] {
  const { modifier, target, cool } = check;
  const skillSums = waysToRoll(check.skillRanks, 3);
  return waysToRoll(CHECK_DICE, 6).flatMap((actionWays, action) =>
    skillSums.map((skillWays, skill) => {
      const margin = countAction(action, cool, options) + skill + modifier - target;
      const outcome = checkOutcome(margin, naturalCritical(action, CHECK_DICE, cool));
      return { margin, outcome, ways: actionWays * skillWays };
    }),
  );
}

function meanOf(possibilities: readonly Possibility[], value: (possibility: Possibility) => number): number {
  let total = 0;
  let ways = 0;
  for (const possibility of possibilities) {
    total += possibility.ways * value(possibility);
    ways += possibility.ways;
  }
  return total / ways;
}

function succeeds({ outcome }: Possibility): number {
  return outcome === "success" ? 1 : 0;
}

export function testOdds(test: PlannedTest, options?: Partial<RuleOptions>): number {
  return meanOf(testPossibilities(test, options), succeeds);
}

export function checkOdds(check: PlannedCheck, options?: Partial<RuleOptions>): number {
  return meanOf(checkPossibilities(check, options), succeeds);
}

function riskOdds(possibilities: readonly Possibility[], riskLevel: number, difficulty: number): RiskOdds {
  const cost = ({ margin }: Possibility): number => Math.max(0, surpassingRisk({ riskLevel, difficulty, margin }));
  const chance = meanOf(possibilities, (possibility) => Math.sign(cost(possibility)));
  return { chance, mean: chance && meanOf(possibilities, cost) / chance };
}

export function testRiskOdds(test: PlannedTest & { riskLevel: number }, options?: Partial<RuleOptions>): RiskOdds {
  return riskOdds(testPossibilities(test, options), test.riskLevel, test.difficulty);
}

export function checkRiskOdds(check: PlannedCheck & { riskLevel: number }, options?: Partial<RuleOptions>): RiskOdds {
  return riskOdds(checkPossibilities(check, options), check.riskLevel, checkDifficulty(check.target));
}

/** Members are independent only once the shared resistance is known, so each of its sums is weighed apart. */
export function groupOdds({ mode, members }: PlannedGroup, options?: Partial<RuleOptions>): number {
  if (members.length === 0) return 0;
  const sums = waysToRoll(rule("testDice", options), 6);
  const winningWays = sums.map((ways, resistance) => {
    let bySuccesses = [1];
    for (const member of members) {
      const odds = testOdds({ ...member, resistanceDice: [resistance] }, options);
      bySuccesses = [...bySuccesses, 0].map((same, count, all) => same * (1 - odds) + (all[count - 1] ?? 0) * odds);
    }
    return ways * sum(bySuccesses.slice(successesNeeded(mode, members.length)));
  });
  return Math.min(1, sum(winningWays) / sum(sums));
}

export function taskOdds(task: PlannedTask, options?: Partial<RuleOptions>): number {
  const { points, needed, rollsLeft } = task;
  if (points >= needed) return 1;
  if (rollsLeft === Infinity) return Math.sign(testOdds(task, options));
  const possibilities = testPossibilities(task, options);
  const steps = [...new Set(possibilities.map(taskPoints))].map((earned) => ({
    earned,
    chance: meanOf(possibilities, (possibility) => Number(taskPoints(possibility) === earned)),
  }));
  let finished = 0;
  let byPoints = new Float64Array(needed);
  byPoints[Math.max(0, points)] = 1;
  for (let roll = 0; roll < rollsLeft; roll++) {
    const next = new Float64Array(needed);
    for (const { earned, chance } of steps) {
      for (let before = 0; before < needed; before++) {
        const after = Math.max(0, before + earned);
        const share = (byPoints[before] ?? 0) * chance;
        if (after >= needed) finished += share;
        else next[after] = (next[after] ?? 0) + share;
      }
    }
    byPoints = next;
  }
  return Math.min(1, finished);
}
