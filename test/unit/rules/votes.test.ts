import { describe, expect, test } from "vitest";
import { tallyVote } from "../../../src/rules/index.ts";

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
