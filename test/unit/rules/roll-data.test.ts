import { expect, test } from "vitest";
import { formatFormula, parseFormula } from "../../../src/rules/formula.ts";
import { withRollData } from "../../../src/rules/formula.ts";

const DATA = { level: 3, body: -2, name: "Pip" };

function read(text) {
  const filled = withRollData(text, (path) => DATA[path]);
  if ("unknown" in filled) return filled.unknown;
  const parsed = parseFormula(filled.text);
  return "error" in parsed ? parsed.error : formatFormula(parsed.formula);
}

test.each([
  ["1d6 + @level", "1d6 + 3"],
  [" @LEVEL+1D6 ", "1d6 + 3"],
  ["1d6 + @body", "1d6 - 2"],
  ["1d6 − @body", "1d6 + 2"],
  ["(@level)d6 - @level", "3d6 - 3"],
  ["(@body)d6", "negativeDice"],
  ["2@level", "unreadable"],
  ["(@level)2", "unreadable"],
  ["@level@level", "unreadable"],
  ["1d6 + @name", "@name"],
])("%s reads as %s", (text, expected) => expect(read(text)).toBe(expected));

test("parseFormula takes no roll data", () => expect(parseFormula("1d6 + @level")).toEqual({ error: "unreadable" }));
