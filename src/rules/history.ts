// How one change moves a number, and how health follows from wounds.

/** What a change really did to a value that stood at `before`. */
export interface Moved {
  before: number;
  actual: number;
}

/** A value that is already above the maximum may fall, but not rise. */
export function move(before: number, amount: number, max: number): Moved {
  return { before, actual: Math.min(Math.max(before + amount, 0), Math.max(max, before)) - before };
}

/** What lasts through a change of the maximum. */
export interface Hurt {
  wounds: number;
  isDown: boolean;
}

export const hurtAt = (health: number, max: number): Hurt => ({
  wounds: Math.max(0, max - health),
  isDown: health <= 0,
});

export const healthLeft = (wounds: number, max: number): number => Math.max(0, max - wounds);

/** A new maximum never fells or raises anybody: with 10 wounds, whoever stood has 2 health of 12, and 1 of 8. */
export const healthOf = ({ wounds, isDown }: Hurt, max: number): number =>
  isDown ? 0 : Math.min(max, Math.max(1, healthLeft(wounds, max)));

/** Damage and healing count from the health that the sheet shows, against the maximum of that moment. */
export function moveHealth(hurt: Hurt, amount: number, max: number): Moved & { hurt: Hurt } {
  const moved = move(healthOf(hurt, max), amount, max);
  // At 1 health of 1, healing shows nothing, but still closes the wounds.
  const counts = moved.actual !== 0 || (amount > 0 && max > 0);
  return { ...moved, hurt: counts ? hurtAt(moved.before + moved.actual, max) : hurt };
}
