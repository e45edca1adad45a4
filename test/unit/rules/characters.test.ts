import { expect, test } from "vitest";
import * as rules from "../../../src/rules/index.ts";

test("an attribute's bonus is half its distance from 10, rounded down", () => {
  expect([1, 9, 10, 11, 12, 30].map(rules.attributeBonus)).toEqual([-5, -1, 0, 0, 1, 10]);
});

test("a stat's modifier is its score less 10", () => {
  expect([1, 10, 12, 14].map(rules.statModifier)).toEqual([-9, 0, 2, 4]);
});

test("luck scores 10 + level", () => {
  expect([0, 4].map(rules.luckScore)).toEqual([10, 14]);
});

test("maximum health is Body + level × (2 + Endurance), or STR + 2 × level without major actions", () => {
  const hero = { body: 12, strength: 15, level: 3, endurance: 2 };
  expect(rules.maxHealth(hero)).toBe(24);
  expect(rules.maxHealth(hero, { majorActions: undefined })).toBe(24);
  expect(rules.maxHealth(hero, rules.OLD_FASHIONED)).toBe(21);
});

test("a score is 5d6 without one highest and one lowest die", () => {
  expect(rules.rolledScore([6, 1, 6, 1, 3])).toBe(10);
});

test("the three middle scores are kept, highest first, and the rolled order is left alone", () => {
  const scores = [9, 18, 10, 3, 12];
  expect(rules.keptScores(scores)).toEqual([12, 10, 9]);
  expect(scores).toEqual([9, 18, 10, 3, 12]);
});

test.each([
  [1, 2, 1],
  [2, 3, 0],
  [1, 6, 3],
  [0, 30, 15],
  [4, 1, 0],
])("each even level brings a rank: level %i to %i brings %i", (from, to, ranks) => {
  expect(rules.ranksGained(from, to)).toBe(ranks);
});
