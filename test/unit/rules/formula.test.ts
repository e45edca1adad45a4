import fc from "fast-check";
import { expect, test } from "vitest";
import { formatFormula, parseFormula } from "../../../src/rules/index.ts";
import { forAll, whole } from "./properties.ts";

test.each([
  ["2D6 + 1", "2d6 + 1"],
  ["d6", "1d6"],
  ["2d6+1d3", "2d6 + 1d3"],
  ["+2", "2"],
  ["−2", "-2"],
  ["-0", "0"],
  ["1d6 − 1", "1d6 - 1"],
  ["1d6\u00a0–\u202f1\u200b", "1d6 - 1"],
  ["1d6 + -1", "1d6 - 1"],
  ["２ｄ６＋１", "2d6 + 1"],
  [" 2 d 6 ", "2d6"],
  ["3 + 1d6 + 1d6 - 1", "1d6 + 1d6 + 2"],
  ["0d6 + 1", "1"],
  ["100d1000", "100d1000"],
  ["+9999", "9999"],
  ["", "0"],
  ["  ", "0"],
])("the formula %j reads as %j", (typed, clean) => {
  expect(formatFormula(parseFormula(typed).formula)).toBe(clean);
});

test.each([
  ...["2 3", "1d6+", "+", "1d6 2", "1d6 d6", "1 2d6", "2d", "1d6++1", "1.5d6", "2d6*2", "2d6kh", "@level", "1d6²"].map(
    (typed) => [typed, "unreadable"],
  ),
  ["99999999999999999999", "unreadable"],
  ["+999999999", "tooLarge"],
  ["1d6 - 9999 - 1", "tooLarge"],
  ["101d6", "tooManyDice"],
  ["60d6 + 41d3", "tooManyDice"],
  ["99999999999999999999d6", "tooManyDice"],
  ["2d6 − 1d3", "negativeDice"],
  ["1d1", "badFaces"],
  ["1d0", "badFaces"],
  ["1d1001", "badFaces"],
])("the formula %j is refused as %s", (typed, error) => {
  expect(parseFormula(typed)).toEqual({ error });
});

test("a formula of absurd length is refused", () => {
  expect(parseFormula("1+".repeat(500_000) + "1")).toEqual({ error: "unreadable" });
});

test("empty text is no dice and 0", () => {
  expect(parseFormula("")).toEqual({ formula: { pools: [], flat: 0 } });
});

test("a written formula reads back as itself", () => {
  const pool = fc.record({ count: whole(1, 20), faces: whole(2, 1000) });
  forAll({ pools: fc.array(pool, { maxLength: 5 }), flat: whole(-999, 999) }, (formula) => {
    expect(parseFormula(formatFormula(formula))).toEqual({ formula });
  });
});
