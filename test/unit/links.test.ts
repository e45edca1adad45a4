import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { RULE_OF_COOL } from "../../src/config.ts";
import { Refusal } from "../../src/refusal.ts";
import { readCall } from "../../src/applications/links/call.ts";

const FRENCH = { "ROC.Term.str": "FOR", "ROC.Term.presence": "Présence", "ROC.Field.difficulty": "ND" };

const translate = (key) => FRENCH[key] ?? key;

beforeEach(() => {
  vi.stubGlobal("game", { i18n: { format: translate, localize: translate, has: (key) => key in FRENCH } });
  vi.stubGlobal("CONFIG", { RULE_OF_COOL });
});
afterEach(() => vi.unstubAllGlobals());

function refusalOf(text) {
  try {
    return readCall(text);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.reason;
  }
}

test.each([
  ["test str 6", { kind: "test", attribute: "str", difficulty: 6 }],
  ["test str", { kind: "test", attribute: "str" }],
  ["save dex 8", { kind: "save", attribute: "dex", difficulty: 8 }],
  ["luck 0", { kind: "save", attribute: "luck", difficulty: 0 }],
  ["check mind lore 12", { kind: "check", stat: "mind", skills: ["lore"], difficulty: 12 }],
  ["check finesse insight", { kind: "check", skills: ["finesse", "insight"] }],
  ["search 12", { kind: "search", difficulty: 12 }],
  ["test str -3 risk=3 group=most", { kind: "test", attribute: "str", difficulty: -3, riskLevel: 3, group: "most" }],
])("%s names its roll", (text, call) => {
  expect(readCall(text)).toEqual(call);
});

test.each([
  ["  TEST\u00a0 Str   6 ", "test str 6"],
  ["test str dl=6", "test str 6"],
  ["test str DL 6", "test str 6"],
  ["test 6 str", "test str 6"],
  ["test str +6", "test str 6"],
  ["test str dl = −3", "test str -3"],
  ["test str − 3", "test str -3"],
  ["test str 6 Risk = 3 GROUP=Most", "test str 6 risk=3 group=most"],
  ["save luck 6", "luck 6"],
  ["check Lore + Mind, target=12", "check mind lore 12"],
  ["test FOR nd=6", "test str 6"],
  ["check PRÉSENCE 12", "check presence 12"],
])("%s reads as %s", (typed, clean) => {
  expect(readCall(typed)).toEqual(readCall(clean));
});

test.each([
  ["test 6", "link.noAttribute"],
  ["test luck 6", "choice"],
  ["test strength 6", "choice"],
  ["test str dex", "link.extra"],
  ["test str 6 7", "link.extra"],
  ["test str 6 dl=7", "link.extra"],
  ["luck str", "link.extra"],
  ["check mind body", "link.extra"],
  ["check lore charm finesse", "tooManySkills"],
  ["test str 6.5", "number.fraction"],
  ["test str 6,5", "number.fraction"],
  ["test str dl=hard", "number.notNumber"],
  ["test str dl=", "number.empty"],
  ["test str 100000", "number.range"],
  ["test str colour=red", "choice"],
  ["test str group=some", "choice"],
  ["save dex group=all", "groupNeedsTest"],
])("%s is refused: %s", (text, reason) => {
  expect(refusalOf(text)).toBe(reason);
});

test("any words are either read or refused", () => {
  const word = fc.oneof(fc.constantFrom("str", "mind", "lore", "dl", "=", "-", "6", "risk=", "+"), fc.string());
  const calls = fc.tuple(fc.constantFrom("test", "luck", "check"), fc.array(word, { maxLength: 4 }));
  fc.assert(
    fc.property(calls, ([command, words]) => {
      const read = refusalOf([command, ...words].join(" "));
      return typeof read === "string" || Number.isInteger(read.difficulty ?? 0);
    }),
    { seed: 1, numRuns: 500 },
  );
});
