import { sum, waysToRoll } from "./dice.ts";
import { checkEndings, meanOf, testEndings, type Ending, type PlannedCheck, type PlannedTest } from "./endings.ts";
import { successesNeeded } from "./groups.ts";
import type { GroupMode } from "./names.ts";
import { rule, type RuleOptions } from "./options.ts";
import { checkDifficulty, surpassingRisk } from "./surpassing.ts";
import { taskPoints } from "./tasks.ts";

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

function succeeds({ outcome }: Ending): number {
  return outcome === "success" ? 1 : 0;
}

export function testOdds(test: PlannedTest, options?: Partial<RuleOptions>): number {
  return meanOf(testEndings(test, options), succeeds);
}

export function checkOdds(check: PlannedCheck, options?: Partial<RuleOptions>): number {
  return meanOf(checkEndings(check, options), succeeds);
}

function riskOdds(endings: readonly Ending[], riskLevel: number, difficulty: number): RiskOdds {
  const cost = ({ margin }: Ending): number => Math.max(0, surpassingRisk({ riskLevel, difficulty, margin }));
  const chance = meanOf(endings, (ending) => Math.sign(cost(ending)));
  return { chance, mean: chance && meanOf(endings, cost) / chance };
}

export function testRiskOdds(test: PlannedTest & { riskLevel: number }, options?: Partial<RuleOptions>): RiskOdds {
  return riskOdds(testEndings(test, options), test.riskLevel, test.difficulty);
}

export function checkRiskOdds(check: PlannedCheck & { riskLevel: number }, options?: Partial<RuleOptions>): RiskOdds {
  return riskOdds(checkEndings(check, options), check.riskLevel, checkDifficulty(check.target));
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
  const endings = testEndings(task, options);
  const steps = [...new Set(endings.map(taskPoints))].map((earned) => ({
    earned,
    chance: meanOf(endings, (ending) => Number(taskPoints(ending) === earned)),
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
