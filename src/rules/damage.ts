import { addDie, sum } from "./dice.ts";
import type { Formula, Pool } from "./formula.ts";

/** Every pool of damage dice gains one die. A skill of rank 0 has no pool. */
export function criticalPools(pools: readonly Pool[]): Pool[] {
  return pools.map(({ count, faces }) => ({ count: count > 0 ? count + 1 : 0, faces }));
}

/** A hit that deals damage deals at least 1. */
export function hitDamage(total: number): number {
  return Math.max(1, total);
}

/** What a successful save does to the damage. With `rider` the damage stands, and only the rest is spared. */
export const SAVE_RESULTS = ["half", "negate", "rider"] as const;
export type SaveResult = (typeof SAVE_RESULTS)[number];

/** What is left after a successful save. */
export function damageAfterSave(amount: number, onSuccess: SaveResult): number {
  if (onSuccess === "rider") return amount;
  return onSuccess === "half" ? Math.floor(amount / 2) : 0;
}

/** The plain mean, plus what the floor of 1 adds to the sums that fall below it. */
export function meanDamage({ pools, flat }: Formula): number {
  if (sum(pools.map(({ count, faces }) => count * faces)) + flat <= 1) return 1;
  let lowChances = [1];
  for (const { count, faces } of pools) {
    for (let die = 0; die < count; die++) {
      lowChances = addDie(lowChances, faces)
        .slice(0, Math.max(0, 1 - flat))
        .map((weight) => weight / faces);
    }
  }
  const plain = sum(pools.map(({ count, faces }) => (count * (faces + 1)) / 2)) + flat;
  return plain + sum(lowChances.map((chance, dice) => chance * (hitDamage(dice + flat) - (dice + flat))));
}
