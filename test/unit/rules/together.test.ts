import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GROUP_MODES, groupOutcome, tallyVote, taskPoints, taskProgress } from "../../../src/rules/index.ts";
import { dice, everyRoll, forAll } from "./properties.ts";

describe("a task", () => {
  test("earns nothing from a tie or from a critical failure under a positive margin", () => {
    expect(taskPoints({ outcome: "tie", margin: 0 })).toBe(0);
    expect(taskPoints({ outcome: "failure", margin: 12 })).toBe(0);
  });

  test.each([
    ["starts open", null, [], 0, 0, "open"],
    ["never goes below 0", null, [-1, -1, 2, -1], 1, 4, "open"],
    ["stays finished", null, [2, 2, -1, -1], 4, 2, "finished"],
    ["may be finished by its last roll", 2, [1, 2], 3, 2, "finished"],
    ["stays lost once the rolls run out", 2, [1, 1, 3], 2, 2, "lost"],
  ])("%s", (_, rollLimit, earned, points, rolls, state) => {
    expect(taskProgress({ needed: 3, rollLimit, earned })).toEqual({ points, rolls, state });
  });
});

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

describe("a vote", () => {
  test.each([
    ["awaits the silent", { ana: "yes" }, "open", ["bo"], true],
    ["needs the GM", { ana: "yes", bo: "yes" }, "open", [], true],
    ["needs every player", { ana: "yes", gm: "yes" }, "open", ["bo"], false],
    ["passes when all agree", { ana: "yes", bo: "yes", gm: "yes" }, "passed", [], false],
    ["passes without a player who is away", { ana: "yes", bo: "away", gm: "yes" }, "passed", [], false],
    ["does not pass without a GM who is away", { ana: "yes", bo: "yes", gm: "away" }, "open", [], true],
    ["ends at one no", { bo: "no" }, "vetoed", [], false],
    ["ends at a second GM's no", { ana: "yes", gm: "yes", gm2: "no" }, "vetoed", [], false],
    ["stays ended when the objector disconnects", { ana: "yes", bo: "yes", gm: "yes", cy: "no" }, "vetoed", [], false],
  ])("%s", (_, votes, state, awaited, awaitsGM) => {
    const ballots = Object.entries(votes).map(([user, vote]) => ({ user, vote, gm: user.startsWith("gm") }));
    expect(tallyVote({ ballots, players: ["ana", "bo"] })).toEqual({ state, awaited, awaitsGM });
  });
});
