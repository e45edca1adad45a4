// Where a walk meets a trap. Everything is in paces.
import type { Grid, Spot } from "./grid.ts";

/** A token: its top left corner, and its size. */
export interface Footprint extends Spot {
  width: number;
  height: number;
}

/** A little over half, since the boxes of neighbouring hexes overlap by up to half. */
const ENOUGH = 0.55;
const STRIDE = 0.25;

const sharesEnough = (one: number, oneLength: number, other: number, otherLength: number): boolean =>
  Math.min(one + oneLength, other + otherLength) - Math.max(one, other) >= ENOUGH * Math.min(1, oneLength, otherLength);

/** Whoever is a pace or more above or below a trap passes it by. */
const isOn = (walker: Footprint, trap: Footprint): boolean =>
  Math.abs(walker.z - trap.z) < 1 &&
  sharesEnough(walker.x, walker.width, trap.x, trap.width) &&
  sharesEnough(walker.y, walker.height, trap.y, trap.height);

export const partWay = (from: number, to: number, share: number): number => from + (to - from) * share;

/**
 * How much of a step is taken before the walker is on the trap: over 0, and at most 1. Undefined if the step does not
 * lead into it. On a grid a step goes from space to space, so that a diagonal does not clip the spaces beside it.
 */
export function shareOfStepInto(trap: Footprint, from: Footprint, to: Footprint, grid: Grid): number | undefined {
  if (isOn(from, trap)) return undefined;
  const strides = grid.kind !== "none" ? 1 : Math.max(1, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STRIDE));
  const shares = Array.from({ length: strides }, (_, index) => (index + 1) / strides);
  return shares.find((share) => {
    const along = (axis: keyof Spot): number => partWay(from[axis], to[axis], share);
    return isOn({ ...to, x: along("x"), y: along("y"), z: along("z") }, trap);
  });
}
