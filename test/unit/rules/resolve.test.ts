import { expect, test } from "vitest";
import { optionsFitting } from "../../../src/rules/cool.ts";
import * as rules from "../../../src/rules/index.ts";

const { resolveTest, resolveCheck, OLD_FASHIONED } = rules;
const roll = { actionDice: [1, 2, 2], resistanceDice: [5, 5, 5], modifier: 3, difficulty: 6 };
const check = { actionDice: [2, 3, 4], skillDice: [2], modifier: 3, target: 14 };

test.each([
  [null, 5, 15],
  ["doubleAction", 10, 15],
  ["halveResistance", 5, 7],
  ["fixAction", 13, 15],
  ["fixResistance", 5, 1],
])("with the rule of cool at %s, the dice count as %i and %i", (cool, actionSum, resistanceSum) => {
  expect(resolveTest({ ...roll, cool })).toMatchObject({ actionSum, resistanceSum });
});

test("the table chooses what fixed dice count as", () => {
  expect(resolveTest({ ...roll, cool: "fixAction" }, OLD_FASHIONED).actionSum).toBe(12);
  expect(resolveTest({ ...roll, cool: "fixResistance" }, { fixedResistance: 0 }).resistanceSum).toBe(0);
  expect(resolveCheck({ ...check, cool: "fixAction" }, { fixedAction: 15 })).toMatchObject({
    actionSum: 15,
    total: 20,
  });
});

test("an undefined option takes the full game's value", () => {
  expect(resolveTest({ ...roll, cool: "fixAction" }, { fixedAction: undefined }).actionSum).toBe(13);
});

test.each(rules.COOL_OPTIONS)("only fixAction lifts a critical: %s", (cool) => {
  const critical = cool === "fixAction" ? null : "success";
  expect(resolveTest({ ...roll, actionDice: [6, 6, 6], cool }).critical).toBe(critical);
  expect(resolveCheck({ ...check, actionDice: [6, 6, 6], cool }).critical).toBe(critical);
});

test("only natural faces make a critical", () => {
  expect(resolveTest({ ...roll, resistanceDice: [6, 6, 6] }).critical).toBeNull();
  expect(resolveCheck({ ...check, cool: "doubleAction" })).toMatchObject({ actionSum: 18, critical: null });
});

test("with two dice a side, two sixes are a critical", () => {
  expect(resolveTest({ ...roll, actionDice: [6, 6], resistanceDice: [5, 5] }, { testDice: 2 }).critical).toBe(
    "success",
  );
});

test("a major action has criticals even where tests have none", () => {
  expect(resolveCheck({ ...check, actionDice: [1, 1, 1] }, { criticalTests: false }).critical).toBe("failure");
});

test("the tie die decides only a tie without a critical", () => {
  expect(resolveTest({ ...roll, difficulty: -7, tieDie: null }).outcome).toBe("tie");
  expect(resolveTest({ ...roll, tieDie: 2 }).outcome).toBe("failure");
  const fumble = resolveTest({ ...roll, actionDice: [1, 1, 1], difficulty: -9, tieDie: 2 });
  expect(fumble).toMatchObject({ margin: 0, outcome: "failure" });
});

test.each([
  [{ actionDice: [6, 6, 6], difficulty: 0 }, 6],
  [{ actionDice: [1, 1, 1] }, -15],
  [{ difficulty: -7 }, 0],
  [{ difficulty: -7, tieDie: 2 }, 0],
  [{ cool: "fixResistance" }, 1],
])("a helpless save fails with no critical and no tie: %j", (change, margin) => {
  const result = resolveTest({ ...roll, ...change, helpless: true });
  expect(result).toMatchObject({ margin, critical: null, outcome: "failure" });
});

test.each(["halveResistance", "fixResistance"])("%s does nothing against a fixed target", (cool) => {
  expect(resolveCheck({ ...check, cool })).toEqual(resolveCheck(check));
});

test("a fixed target leaves only the action options", () => {
  expect(rules.coolOptions(true)).toEqual(rules.COOL_OPTIONS);
  expect(rules.coolOptions(false)).toEqual(["doubleAction", "fixAction"]);
});

test("fixing dice is limited to once a session", () => {
  expect(rules.COOL_OPTIONS.filter(rules.isOncePerSession)).toEqual(["fixAction", "fixResistance"]);
});

test("the library lists the options that change the dice apart from those that change a hit", () => {
  expect(rules.COOL_OPTIONS).toEqual(["doubleAction", "halveResistance", "fixAction", "fixResistance"]);
  expect(rules.HIT_OPTIONS).toEqual(["doubleDamage", "stunt"]);
  expect([...rules.HIT_OPTIONS, null].filter(rules.isOncePerSession)).toEqual(["doubleDamage"]);
});

test("damage and healing can be doubled, and only damage can bring a stunt", () => {
  expect(optionsFitting({ opposed: false, deals: "damage" })).toEqual([
    "doubleAction",
    "fixAction",
    "doubleDamage",
    "stunt",
  ]);
  expect(optionsFitting({ opposed: true, deals: "healing" })).toEqual([...rules.COOL_OPTIONS, "doubleDamage"]);
});
