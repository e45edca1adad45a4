import { expect, test } from "vitest";
import * as rules from "../../../src/rules/index.ts";

test("a major action's difficulty is its target less 10", () => {
  expect([8, 12].map(rules.checkDifficulty)).toEqual([-2, 2]);
});

test.each([
  ["success", -20, 6, 0],
  ["tie", 0, 6, 0],
  ["failure", -4, 6, 4],
  ["failure", -9, 6, 6],
  ["failure", 0, 6, 1],
  ["failure", 5, 6, 1],
  ["failure", -4, 0, 0],
  ["failure", -4, -2, 0],
])("a soak's %s at margin %i against risk %i costs %i health", (outcome, margin, risk, loss) => {
  expect(rules.soakLoss({ outcome, margin, risk })).toBe(loss);
});

test.each([
  [4, 5, true],
  [0, 19, true],
  [15, 19, false],
  [10, 5, false],
  [19, 20, false],
  [0, 20, false],
])("pain going from %i to %i calls for a fainting save: %s", (before, after, saves) => {
  expect(rules.mustSaveAgainstFainting(before, after)).toBe(saves);
});

test("at 20 pain the actor faints outright", () => {
  expect([19, 20].map(rules.faintsOutright)).toEqual([false, true]);
});
