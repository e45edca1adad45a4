import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GROUP_MODES, groupOutcome } from "../../../src/rules/index.ts";
import { dice, everyRoll, forAll } from "./properties.ts";

describe("a group action", () => {
  test.each([
    ["all", ["success", "success"], "success"],
    ["all", ["success", "failure"], "failure"],
    ["any", ["failure", "success"], "success"],
    ["any", ["failure", "failure"], "failure"],
    ["most", ["failure", "success"], "success"],
    ["most", ["failure", "success", "failure"], "failure"],
  ])("for %s, with %j, is a %s", (mode, outcomes, outcome) => {
    expect(groupOutcome(mode, outcomes)).toBe(outcome);
  });

  test.each(GROUP_MODES)("for %s of nobody has no outcome", (mode) => {
    expect(groupOutcome(mode, [])).toBeNull();
  });

  test("is decided exactly when the missing answers no longer matter", () => {
    const answers = fc.array(fc.constantFrom("success", "failure", "tie", null), { minLength: 1, maxLength: 6 });
    forAll({ mode: fc.constantFrom(...GROUP_MODES), answers }, ({ mode, answers: given }) => {
      const known = given.filter((answer) => answer === "success" || answer === "failure");
      const futures = everyRoll(dice(given.length - known.length, 2)).map((coins) =>
        groupOutcome(mode, [...known, ...coins.map((coin) => (coin === 1 ? "success" : "failure"))]),
      );
      expect(groupOutcome(mode, given)).toBe(new Set(futures).size === 1 ? futures[0] : null);
    });
  });
});
