import fc from "fast-check";
import { expect, test } from "vitest";
import { healthOf, hurtAt, move, moveHealth } from "../../../src/rules/history.ts";

const UNHURT = hurtAt(8, 8);
const after = (hurt, ...changes) => changes.reduce((now, [amount, max = 8]) => moveHealth(now, amount, max).hurt, hurt);

test("a hit never takes wounds past the maximum of its moment", () => {
  expect(after(UNHURT, [-20])).toEqual({ wounds: 8, isDown: true });
  expect(moveHealth(after(UNHURT, [-20]), -20, 10).actual).toBe(0);
});

test("a new maximum never fells or raises anybody", () => {
  const maximum = fc.integer({ min: 1, max: 99 });
  fc.assert(
    fc.property(fc.nat(99), maximum, maximum, (damage, max, later) => {
      const hurt = after(UNHURT, [-damage, max]);
      expect(healthOf(hurt, later) === 0).toBe(damage >= max);
      expect(healthOf(hurt, max)).toBe(Math.max(0, max - damage));
    }),
    { seed: 1 },
  );
});

test("wounds beyond a lowered maximum outlast a hit, and healing counts from 0 health", () => {
  const fallen = hurtAt(0, 12);
  expect(after(fallen, [-3]).wounds).toBe(12);
  expect(after(fallen, [3])).toEqual({ wounds: 5, isDown: false });
});

test("damage and healing count from the 1 health that a lowered maximum leaves", () => {
  const standing = hurtAt(2, 12);
  expect(healthOf(after(standing, [-1]), 8)).toBe(0);
  expect(healthOf(after(standing, [2]), 8)).toBe(3);
  expect(healthOf(after(standing, [1, 1]), 12)).toBe(12);
});

test("a number stays between 0 and its maximum, and one above it may only fall", () => {
  expect([move(4, -20, 20), move(15, 15, 20), move(9, 1, 5), move(9, -1, 5)].map(({ actual }) => actual)).toEqual([
    -4, 5, 0, -1,
  ]);
});
