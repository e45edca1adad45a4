// Distances. Everything is in paces, and a token is the centres of the spaces that it takes up.
import { sum } from "../dice.ts";

/** A place on the map. `z` is its elevation. */
export interface Spot {
  x: number;
  y: number;
  z: number;
}

/** What a path costs that goes `far` along one axis, `less` along a second and `least` along a third. */
type DiagonalRule = (far: number, less: number, least: number) => number;

const straight: DiagonalRule = (far, less, least) => far + less + least;

/** In the order in which Foundry numbers them. */
export const DIAGONALS = {
  equidistant: (far) => far,
  exact: (far, less, least) => far + (Math.SQRT2 - 1) * less + (Math.sqrt(3) - Math.SQRT2) * least,
  approximate: (far, less, least) => far + less / 2 + least / 4,
  rectilinear: straight,
  oneThenTwo: (far, less, least) => far + Math.floor(less / 2 + least / 4),
  twoThenOne: (far, less, least) => far + Math.ceil(less / 2 + least / 4),
  illegal: straight,
} satisfies Record<string, DiagonalRule>;

export interface Grid {
  /** Hexes in rows have their points up, and those in columns their sides. */
  kind: "none" | "squares" | "hexRows" | "hexColumns";
  diagonals: keyof typeof DIAGONALS;
}

export const HEX_ROW_HEIGHT = Math.sqrt(3) / 2;

/** Each row that is crossed also brings half a step along the row. */
function hexSteps(along: number, across: number): number {
  const rows = across / HEX_ROW_HEIGHT;
  return rows + Math.max(0, along - rows / 2);
}

/** A path's length. Under some rules for diagonals, and with no grid, it is no whole number. */
function lengthBetween({ kind, diagonals }: Grid, from: Spot, to: Spot): number {
  const [x, y, z] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y), Math.abs(to.z - from.z)];
  if (kind === "none") return Math.hypot(x, y, z);
  const steps = kind === "squares" ? [x, y, z] : [kind === "hexRows" ? hexSteps(x, y) : hexSteps(y, x), z];
  const [far = 0, less = 0, least = 0] = steps.map(Math.round).toSorted((one, other) => other - one);
  return DIAGONALS[diagonals](far, less, least);
}

/** A half is rounded down, so that a neighbour across a diagonal of 1½ is 1 pace away. */
export const wholePaces = (length: number): number => Math.max(0, Math.ceil(length - 0.5));

/** The distance between two tokens is that between their nearest spaces. */
export function pacesBetween(grid: Grid, one: Spot[], other: Spot[]): number {
  let nearest = Infinity;
  for (const from of one) for (const to of other) nearest = Math.min(nearest, lengthBetween(grid, from, to));
  return wholePaces(nearest);
}

/** Where no grid is drawn, a token still takes up as many spaces as it is wide and high. */
export function spacesUnder({ x, y, z }: Spot, width: number, height: number): Spot[] {
  const centres = (side: number): number[] =>
    Array.from({ length: Math.ceil(side) }, (_, index) => ((index + 0.5) * side) / Math.ceil(side));
  return centres(height).flatMap((down) => centres(width).map((across) => ({ x: x + across, y: y + down, z })));
}

export function centreOf(spaces: Spot[]): Spot {
  const mean = (axis: keyof Spot): number => sum(spaces.map((space) => space[axis])) / spaces.length;
  return { x: mean("x"), y: mean("y"), z: mean("z") };
}
