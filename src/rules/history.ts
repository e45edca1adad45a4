// Keeping the books: health and pain are counted from what has happened, in order.
import { RANGES } from "./names.ts";

/** What lasts. Health is the maximum less the wounds. */
export interface Hurt {
  wounds: number;
  pain: number;
}

/** A change to health or pain. Any other `what` counts for nothing. */
export interface Counted {
  what: string;
  amount: number;
  /** The maximum health of that moment. */
  max: number;
  undone?: boolean;
  /** It counts only at 0 health, as a last stand does. */
  whileDown?: boolean;
}

/** What a change really did to a value that stood at `before`. */
export interface Moved {
  before: number;
  actual: number;
}

export const healthLeft = (wounds: number, max: number): number => Math.max(0, max - wounds);

function move(before: number, amount: number, max: number): Moved {
  return { before, actual: Math.min(Math.max(before + amount, 0), Math.max(max, before)) - before };
}

/** Counts the entries in order, and says what each one did. */
export function replay<Entry extends Counted>(base: Hurt, entries: Entry[]): Hurt & { steps: (Entry & Moved)[] } {
  let { wounds, pain } = base;
  const steps = entries.map((entry) => {
    const isIdle = entry.undone || (entry.whileDown && healthLeft(wounds, entry.max) > 0);
    const amount = isIdle ? 0 : entry.amount;
    if (entry.what === "pain") {
      const moved = move(pain, amount, RANGES.pain.max);
      pain += moved.actual;
      return { ...entry, ...moved };
    }
    if (entry.what !== "health") return { ...entry, before: 0, actual: amount };
    const moved = move(healthLeft(wounds, entry.max), amount, entry.max);
    // Wounds beyond a lowered maximum outlast a hit, but healing counts from 0 health, so that it ends Down.
    if (moved.actual) wounds = entry.max - moved.before - moved.actual;
    return { ...entry, ...moved };
  });
  return { wounds, pain, steps };
}

/**
 * For a number that others change too, such as a quantity, and that now stands at `value`. Counts the steps again with
 * the amounts that they now have. Whatever happened between two steps counts as the difference that it made.
 */
export function recount<Step extends Moved & { amount: number }>(
  steps: Step[],
  { value, max }: { value: number; max: number },
): { value: number; steps: Step[] } {
  let was = steps[0]?.before ?? value;
  let now = was;
  const catchUp = (to: number): number => now + move(now, to - was, Math.max(max, to)).actual;
  const recounted = steps.map((step) => {
    const moved = move(catchUp(step.before), step.amount, max);
    [was, now] = [step.before + step.actual, moved.before + moved.actual];
    return { ...step, ...moved };
  });
  return { value: catchUp(value), steps: recounted };
}
