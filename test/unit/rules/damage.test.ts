import { expect, test } from "vitest";
import * as rules from "../../../src/rules/index.ts";

test("a skill of rank 0 has no pool, even on a critical", () => {
  const pools = rules.criticalPools([{ count: 0, faces: 3 }]);
  expect(pools).toEqual([{ count: 0, faces: 3 }]);
  expect(rules.formatFormula({ pools, flat: 2 })).toBe("2");
});

test("a hit deals at least 1", () => {
  expect([-3, 0, 1, 7].map(rules.hitDamage)).toEqual([1, 1, 1, 7]);
});

test("the largest formula has a mean", () => {
  expect(rules.meanDamage(rules.parseFormula("100d1000 - 50").formula)).toBe(50_000);
});

test("a successful save halves damage, rounded down, or negates it", () => {
  expect([7, 1].map((amount) => rules.damageAfterSave(amount, "half"))).toEqual([3, 0]);
  expect(rules.damageAfterSave(7, "negate")).toBe(0);
});
