// Where there is room for one more token. A place is a token's upper left corner, in paces.
import { HEX_ROW_HEIGHT, spacesUnder, type Grid } from "./grid.ts";
import { isWalledOff, type Point, type Wall } from "./walls.ts";

export interface Ground {
  grid: Grid["kind"];
  walls: Wall[];
  /** The corners of the map. */
  bounds: { from: Point; to: Point };
}

export interface Size {
  width: number;
  height: number;
}

const SQUARE_STEPS = [1, -1].flatMap((way) => [
  { x: way, y: 0 },
  { x: 0, y: way },
]);
const HEX_STEPS = [1, -1].flatMap((way) => [
  { x: way, y: 0 },
  { x: way / 2, y: HEX_ROW_HEIGHT },
  { x: way / 2, y: -HEX_ROW_HEIGHT },
]);
const STEPS: Record<Grid["kind"], Point[]> = {
  none: SQUARE_STEPS,
  squares: SQUARE_STEPS,
  hexRows: HEX_STEPS,
  hexColumns: HEX_STEPS.map(({ x, y }) => ({ x: y, y: x })),
};

/** In paces. Two spaces whose centres are nearer overlap. */
const APART = 0.8;
/** A step is tried a little beyond its goal, so that a wall through the middle of a space stops it too. */
const BEYOND = 1.1;
/** In paces. Further off, a token is not with its fellows. */
const FURTHEST = 12;

export const apart = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);

const moved = (point: Point, { x, y }: Point, times = 1): Point => ({ x: point.x + x * times, y: point.y + y * times });

const middleOf = (place: Point): Point => moved(place, { x: 0.5, y: 0.5 });

export const spacesAt = (place: Point, { width, height }: Size): Point[] =>
  spacesUnder({ ...place, z: 0 }, width, height);

const isWithin = ({ from, to }: Ground["bounds"], { x, y }: Point): boolean =>
  x > from.x && x < to.x && y > from.y && y < to.y;

/** The places that can be walked to from this one, nearest first. Tokens are in nobody's way. */
export function placesAround(origin: Point, { grid, walls, bounds }: Ground): Point[] {
  const reach = (axis: keyof Point, { from, to }: Wall): number =>
    Math.max(Math.min(from[axis], to[axis]) - origin[axis], origin[axis] - Math.max(from[axis], to[axis]));
  const near = walls.filter((wall) => Math.max(reach("x", wall), reach("y", wall)) < FURTHEST + 2);
  const keyOf = ({ x, y }: Point): string => `${Math.round(4 * (x - origin.x))} ${Math.round(4 * (y - origin.y))}`;
  const places = new Map([[keyOf(origin), origin]]);
  for (const place of places.values()) {
    for (const step of STEPS[grid]) {
      const [next, middle] = [moved(place, step), middleOf(place)];
      if (places.has(keyOf(next)) || apart(origin, next) > FURTHEST || !isWithin(bounds, middleOf(next))) continue;
      if (!isWalledOff(near, middle, moved(middle, step, BEYOND))) places.set(keyOf(next), next);
    }
  }
  return [...places.values()];
}

/** Whether a token stands here whole: on the map, on no space that is taken, and with no wall through it. */
export function hasRoom(place: Point, size: Size, taken: Point[], { walls, bounds }: Ground): boolean {
  return spacesAt(place, size).every(
    (space) =>
      isWithin(bounds, space) &&
      taken.every((other) => apart(space, other) > APART) &&
      !isWalledOff(walls, middleOf(place), space),
  );
}
