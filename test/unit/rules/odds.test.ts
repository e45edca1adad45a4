import fc from "fast-check";
import { expect, test } from "vitest";
import * as rules from "../../../src/rules/index.ts";
import { cool, dice, everyRoll, forAll, mean, whole } from "./properties.ts";

const tables = (...testDice) =>
  fc.record({
    testDice: fc.constantFrom(...testDice),
    criticalTests: fc.boolean(),
    fixedAction: whole(3, 18),
    fixedResistance: whole(0, 6),
  });
const sides = { modifier: whole(-8, 12), difficulty: whole(-8, 12) };
const helpless = fc.constantFrom(false, false, false, true);
const planned = fc.record({ ...sides, cool, helpless });
const plannedCheck = fc.record({ skillRanks: whole(0, 3), modifier: whole(-5, 10), target: whole(0, 35), cool });
const share = (results) => mean(results.map(({ outcome }) => Number(outcome === "success")));

/** A tie die is as often even as odd, so two of its faces stand for all six. */
function everyTest(plan, options) {
  const rolls = everyRoll(dice(options.testDice, 6));
  const { modifier, difficulty } = plan;
  return (plan.resistanceDice ? [plan.resistanceDice] : rolls).flatMap((resistanceDice) =>
    rolls.flatMap((actionDice) =>
      [1, 2].map((tieDie) =>
        rules.resolveTest(
          { actionDice, resistanceDice, tieDie, modifier, difficulty, cool: plan.cool, helpless: plan.helpless },
          options,
        ),
      ),
    ),
  );
}

function everyCheck({ skillRanks, ...plan }, options) {
  return everyRoll([...dice(3, 6), ...dice(skillRanks, 3)]).map((faces) =>
    rules.resolveCheck({ actionDice: faces.slice(0, 3), skillDice: faces.slice(3), ...plan }, options),
  );
}

function riskOf(results, riskLevel, difficulty) {
  const risks = results.map(({ margin }) => rules.surpassingRisk({ riskLevel, difficulty, margin }));
  const due = risks.filter((risk) => risk > 0);
  return { chance: expect.closeTo(due.length / risks.length, 12), mean: expect.closeTo(mean(due) || 0, 12) };
}

test.each([
  [2, 100],
  [3, 5],
])("a test's odds and risk are those of all its rolls, with %i dice a side", (testDice, runs) => {
  forAll(
    { plan: planned, riskLevel: whole(-5, 10), options: tables(testDice) },
    ({ plan, riskLevel, options }) => {
      const results = everyTest(plan, options);
      expect(rules.testOdds(plan, options)).toBeCloseTo(share(results), 12);
      expect(rules.testRiskOdds({ ...plan, riskLevel }, options)).toEqual(riskOf(results, riskLevel, plan.difficulty));
    },
    runs,
  );
});

test("a known resistance roll leaves only the action dice to chance", () => {
  const faces = fc.array(whole(1, 6), { minLength: 3, maxLength: 3 });
  forAll({ plan: planned, resistanceDice: faces, options: tables(3) }, ({ plan, resistanceDice, options }) => {
    const known = { ...plan, resistanceDice, riskLevel: 2 };
    const results = everyTest(known, options);
    expect(rules.testOdds(known, options)).toBeCloseTo(share(results), 12);
    expect(rules.testRiskOdds(known, options)).toEqual(riskOf(results, 2, plan.difficulty));
  });
});

test("a check's odds and risk are those of all its rolls", () => {
  forAll(
    { plan: plannedCheck, riskLevel: whole(-5, 10), options: tables(2, 3) },
    ({ plan, riskLevel, options }) => {
      const results = everyCheck(plan, options);
      const risk = riskOf(results, riskLevel, rules.checkDifficulty(plan.target));
      expect(rules.checkOdds(plan, options)).toBeCloseTo(share(results), 12);
      expect(rules.checkRiskOdds({ ...plan, riskLevel }, options)).toEqual(risk);
    },
    60,
  );
});

/** Sorts equally likely values into [value, chance] pairs. */
function spread(values) {
  return [...new Set(values)].map((value) => [value, values.filter((v) => v === value).length / values.length]);
}

/** The chance that one draw from each spread, in order, is a winning list. */
function chanceOf(spreads, wins, drawn = []) {
  if (drawn.length === spreads.length) return Number(wins(drawn));
  return rules.sum(spreads[drawn.length].map(([value, chance]) => chance * chanceOf(spreads, wins, [...drawn, value])));
}

test.each([
  [2, 60],
  [3, 4],
])("a group's odds are those of its members against each shared roll, with %i dice a side", (testDice, runs) => {
  const group = fc.record({
    mode: fc.constantFrom(...rules.GROUP_MODES),
    members: fc.array(fc.record({ ...sides, helpless }), { maxLength: 4 }),
  });
  forAll(
    { group, options: tables(testDice) },
    ({ group: { mode, members }, options }) => {
      const chances = everyRoll(dice(testDice, 6)).map((resistanceDice) => {
        const results = members.map((member) => everyTest({ ...member, resistanceDice }, options));
        const spreads = results.map((own) => spread(own.map(({ outcome }) => outcome)));
        return chanceOf(spreads, (outcomes) => rules.groupOutcome(mode, outcomes) === "success");
      });
      expect(rules.groupOdds({ mode, members }, options)).toBeCloseTo(mean(chances), 12);
    },
    runs,
  );
});

test.each([
  [2, 100],
  [3, 4],
])("a task's odds are those of every run of rolls, with %i dice a side", (testDice, runs) => {
  const tasks = fc.record({ ...sides, points: whole(0, 3), needed: whole(1, 7), rollsLeft: whole(0, 4) });
  forAll(
    { task: tasks, options: tables(testDice) },
    ({ task, options }) => {
      const oneRoll = spread(everyTest(task, options).map(rules.taskPoints));
      const finishes = (earned) =>
        rules.taskProgress({ needed: task.needed, rollLimit: null, earned: [task.points, ...earned] }).state ===
        "finished";
      const spreads = Array.from({ length: task.rollsLeft }, () => oneRoll);
      expect(rules.taskOdds(task, options)).toBeCloseTo(chanceOf(spreads, finishes), 12);
    },
    runs,
  );
});

test("the longest task has odds", () => {
  const task = { points: 0, needed: 1000, rollsLeft: 1000, difficulty: 0 };
  expect(rules.taskOdds({ ...task, modifier: 6 })).toBeCloseTo(1, 9);
  expect(rules.taskOdds({ ...task, modifier: -3 })).toBeCloseTo(0, 9);
});

test("a task without a limit is finished in the end, if any roll can succeed", () => {
  const task = { points: 0, needed: 5, rollsLeft: Infinity, modifier: 0, difficulty: 40 };
  expect(rules.taskOdds(task)).toBe(1);
  expect(rules.taskOdds(task, { criticalTests: false })).toBe(0);
});

test("what is certain has odds of exactly 1, and what is impossible exactly 0", () => {
  expect(rules.testOdds({ modifier: 40, difficulty: 0 }, { criticalTests: false })).toBe(1);
  expect(rules.testOdds({ modifier: 40, difficulty: 0, helpless: true })).toBe(0);
  expect(rules.testRiskOdds({ modifier: 40, difficulty: 0, riskLevel: 0 })).toEqual({ chance: 0, mean: 0 });
});

test("mean damage is the mean of all its rolls, each at least 1", () => {
  const pool = fc.record({ count: whole(0, 2), faces: whole(2, 6) });
  forAll({ pools: fc.array(pool, { maxLength: 2 }), flat: whole(-14, 5) }, ({ pools, flat }) => {
    const rolls = everyRoll(pools.flatMap(({ count, faces }) => dice(count, faces)));
    const damage = rolls.map((faces) => rules.hitDamage(rules.sum(faces) + flat));
    expect(rules.meanDamage({ pools, flat })).toBeCloseTo(mean(damage), 12);
  });
});
