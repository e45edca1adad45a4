import { expect, test } from "vitest";
import { meanDamage, roleNumbers, ROLES } from "../../../src/rules/index.ts";

test.each(ROLES)("a %s has whole numbers at every level, and a level never weakens it", (role) => {
  const figures = Array.from({ length: 31 }, (_, level) => {
    const { addedHealth, damage, bonuses } = roleNumbers(role, level);
    expect([addedHealth, damage.flat, ...Object.values(bonuses)].every(Number.isInteger)).toBe(true);
    return [10 + 2 * level + addedHealth, meanDamage(damage), ...Object.values(bonuses)];
  });
  for (const column of figures[0].keys()) {
    const values = figures.map((row) => row[column]);
    expect(values).toEqual(values.toSorted((a, b) => a - b));
  }
  expect(figures[0][0]).toBeGreaterThan(0);
});

test("a boss of level 8 has the rulebook's numbers", () => {
  const { addedHealth, damage, bonuses } = roleNumbers("boss", 8);
  expect([26 + addedHealth, meanDamage(damage), bonuses]).toEqual([276, 27, { attacks: 10, defense: 16, saves: 4 }]);
});
