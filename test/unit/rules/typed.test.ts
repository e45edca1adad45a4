import { expect, test } from "vitest";
import { parseWhole } from "../../../src/rules/index.ts";

const range = { min: -30, max: 30 };

test.each([
  ["+2", 2],
  [" 6 ", 6],
  ["−3", -3],
  ["–3", -3],
  ["- 3", -3],
  ["－１２", -12],
  ["\u200e7\u00a0", 7],
  ["6.0", 6],
  ["6,00", 6],
  ["007", 7],
  ["-0", 0],
  [-0, 0],
  [30, 30],
  ["-30", -30],
])("%j is the number %i", (typed, value) => {
  expect(parseWhole(typed, range)).toEqual({ value });
});

test.each([
  ["empty", ["", " \t"]],
  ["fraction", ["1,5", "1.5", ".5", "1,000", "1.000", "6.00000000000000000001", 1.5]],
  ["notNumber", ["1e3", "0x10", "1 2", "-", ".", "--1", "2²", "six", "Infinity", NaN]],
  ["range", ["31", "−31", 31, "9".repeat(400), Infinity]],
])("input is refused with its cause: %s", (error, inputs) => {
  expect(inputs.map((typed) => parseWhole(typed, range))).toEqual(inputs.map(() => ({ error })));
});

test("a number too large to hold exactly is out of any range", () => {
  expect(parseWhole("9007199254740993", { min: -Infinity, max: Infinity })).toEqual({ error: "range" });
});
