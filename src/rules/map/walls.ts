// What stands between two places. A wall has no height.

export interface Point {
  x: number;
  y: number;
}

export interface Wall {
  from: Point;
  to: Point;
  /** One such wall can be seen past, as a boulder's near edge can. A second cannot. */
  limited?: boolean;
  /** A one-way wall lets through what comes from this side, as `sideOf` gives it. */
  openFrom?: -1 | 1;
}

/** Smaller than any pixel. The centres of hexes are no exact numbers. */
const HAIR = 1e-6;

/** Positive on one side of the line from `from` to `to`, negative on the other, and in proportion to the distance. */
const sideOf = (from: Point, to: Point, point: Point): number =>
  (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);

const areOpposite = (one: number, other: number): boolean =>
  Math.min(one, other) < -HAIR && Math.max(one, other) > HAIR;

/**
 * How far along the way the wall crosses it, from 0 to 1. A wall's ends count, so nothing slips through the joint of
 * two. The way's own ends do not, so whoever stands in a doorway is on both sides of it.
 */
function crossing({ from, to, openFrom }: Wall, origin: Point, goal: Point): number | undefined {
  const [before, after] = [sideOf(from, to, origin), sideOf(from, to, goal)];
  if (!areOpposite(before, after) || Math.sign(before) === openFrom) return undefined;
  const [first, second] = [sideOf(origin, goal, from), sideOf(origin, goal, to)];
  return Math.min(first, second) > HAIR || Math.max(first, second) < -HAIR ? undefined : before / (before - after);
}

export function isWalledOff(walls: Wall[], origin: Point, goal: Point): boolean {
  let firstLimited: number | undefined;
  for (const wall of walls) {
    const place = crossing(wall, origin, goal);
    if (place === undefined) continue;
    firstLimited ??= place;
    // Two limited walls that meet on the way are one.
    if (!wall.limited || Math.abs(place - firstLimited) > HAIR) return true;
  }
  return false;
}

/** A token is behind a wall only if each of its spaces is, from each of the other's. */
export const isBehindWall = (walls: Wall[], origins: Point[], goals: Point[]): boolean =>
  origins.every((origin) => goals.every((goal) => isWalledOff(walls, origin, goal)));
