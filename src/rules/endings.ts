import { countAction, countResistance } from "./cool.ts";
import { sum, waysToRoll } from "./dice.ts";
import type { CoolOption, Outcome } from "./names.ts";
import { rule, type RuleOptions } from "./options.ts";
import { allowsCritical, checkOutcome, naturalCritical, testOutcome } from "./resolve.ts";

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

/** One way for a roll to end, and how many rolls end so. Counting in ways keeps the odds free of rounding. */
export interface Ending {
  margin: number;
  outcome: Outcome;
  ways: number;
}

export const CHECK_DICE = 3;

export function testEndings(test: PlannedTest, options?: Partial<RuleOptions>): Ending[] {
  const { modifier, difficulty, cool, helpless, unopposed, resistanceDice } = test;
  const dice = rule("testDice", options);
  const sums = waysToRoll(dice, 6);
  const criticals = allowsCritical(helpless, options);
  const least = resistanceDice ? sum(resistanceDice) : dice;
  const most = resistanceDice ? least : 6 * dice;
  const endings: Ending[] = [];
  for (let action = dice; action <= 6 * dice; action++) {
    const critical = criticals ? naturalCritical(action, dice, cool) : null;
    const actionTotal = countAction(action, cool, options) + modifier;
    for (let resistance = least; resistance <= most; resistance++) {
      const ways = (sums[action] ?? 0) * (resistanceDice ? 1 : (sums[resistance] ?? 0));
      const margin = actionTotal - (countResistance(resistance, cool, options) + difficulty);
      const outcome = testOutcome(margin, unopposed ? "success" : critical, helpless);
      // Each roll counts twice: once with an even tie die, once with an odd one.
      if (outcome !== "tie") endings.push({ margin, outcome, ways: 2 * ways });
      else endings.push({ margin, outcome: "success", ways }, { margin, outcome: "failure", ways });
    }
  }
  return endings;
}

export function checkEndings(check: PlannedCheck, options?: Partial<RuleOptions>): Ending[] {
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

export function meanOf(endings: readonly Ending[], value: (ending: Ending) => number): number {
  let total = 0;
  let ways = 0;
  for (const ending of endings) {
    total += ending.ways * value(ending);
    ways += ending.ways;
  }
  return total / ways;
}
