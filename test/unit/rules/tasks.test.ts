import { describe, expect, test } from "vitest";
import { taskPoints, taskProgress } from "../../../src/rules/index.ts";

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
