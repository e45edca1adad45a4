import { expect, test } from "vitest";
import { risenSave } from "../../../src/rules/conditions.ts";
import { damageAfterSave } from "../../../src/rules/damage.ts";
import { damageAfterTags, NO_TRAITS, tagsOf } from "../../../src/rules/tags.ts";

test.each([
  ["no tag changes nothing", 7, [], { resists: ["fire"], immuneTo: ["blade"] }, 7],
  [
    "immunity to every tag leaves nothing, whatever the weakness",
    7,
    ["fire"],
    { immuneTo: ["fire"], weakTo: ["fire"] },
    0,
  ],
  ["resistance halves, rounded down", 7, ["fire"], { resists: ["fire"] }, 3],
  ["resistance leaves at least 1", 1, ["fire"], { resists: ["fire"] }, 1],
  ["what a save has negated stays 0", 0, ["fire"], { resists: ["fire"] }, 0],
  ["one tag that is not resisted deals it all", 7, ["blade", "fire"], { resists: ["blade"] }, 7],
  [
    "immunity to one tag and resistance to the other halves",
    7,
    ["blade", "fire"],
    { resists: ["blade"], immuneTo: ["fire"] },
    3,
  ],
  ["two weaknesses double once", 7, ["holy", "fire"], { weakTo: ["holy", "fire"] }, 14],
  ["a weakness doubles what resistance has left", 7, ["fire"], { resists: ["fire"], weakTo: ["fire"] }, 6],
])("%s", (_rule, amount, tags, traits, left) => {
  expect(damageAfterTags(amount, tags, { ...NO_TRAITS, ...traits })).toBe(left);
});

test("tags match whatever their case and spaces", () => {
  expect(tagsOf([" Fire ", "fire", "", "COLD   iron"])).toEqual(["fire", "cold iron"]);
});

test("a rising DL grows by 1 for each level above the first, and a fixed one never", () => {
  expect([0, 1, 8].map((level) => risenSave({ difficulty: 3, rising: true }, level).difficulty)).toEqual([3, 3, 10]);
  expect(risenSave({ difficulty: 3 }, 8).difficulty).toBe(3);
});

test("a save against a rider leaves the damage alone", () => {
  expect(damageAfterSave(7, "rider")).toBe(7);
});
