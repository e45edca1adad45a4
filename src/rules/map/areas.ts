// Whom an area catches.
import { centreOf, type Spot } from "./grid.ts";
import { isWalledOff, type Wall } from "./walls.ts";

/** An aura is a burst around the user. */
export const SHAPES = ["burst", "aura", "cone", "line"] as const;
export type Shape = (typeof SHAPES)[number];

export const CATCHES = ["all", "foes", "friends"] as const;

export const CONE_DEGREES = 90;
export const LINE_WIDTH = 1;

/** A shape as it lies on the map. */
export interface Area {
  kind: Shape;
  origin: Spot;
  /** One pace in the direction that a cone or a line points. */
  heading: Spot;
  /** The radius, or the length. */
  size: number;
}

/** What lies on the edge is inside, to half a pixel of a usual grid. */
const GRACE = 0.005;

const minus = (one: Spot, other: Spot): Spot => ({ x: one.x - other.x, y: one.y - other.y, z: one.z - other.z });

const lengthOf = ({ x, y, z }: Spot): number => Math.hypot(x, y, z);

/** `user` is the user's spaces. What starts at a large user counts its size from the outermost of them. */
export function layArea(kind: Shape, size: number, user: Spot[], aimedAt: Spot): Area {
  const start = centreOf(user);
  const way = minus(aimedAt, start);
  const length = lengthOf(way);
  const heading = length ? { x: way.x / length, y: way.y / length, z: way.z / length } : { x: 1, y: 0, z: 0 };
  if (kind === "burst") return { kind, origin: aimedAt, heading, size };
  const bulk = Math.max(...user.map((space) => lengthOf(minus(space, start))));
  return { kind, origin: start, heading, size: size + bulk };
}

export function isInside({ kind, origin, heading, size }: Area, spot: Spot): boolean {
  const way = minus(spot, origin);
  const [length, along] = [lengthOf(way), way.x * heading.x + way.y * heading.y + way.z * heading.z];
  const aside = Math.sqrt(Math.max(0, length ** 2 - along ** 2));
  if (kind === "line") return along >= -GRACE && along <= size + GRACE && aside <= LINE_WIDTH / 2 + GRACE;
  // In a cone of 90°, nothing is farther aside than it is along.
  return length <= size + GRACE && (kind !== "cone" || aside <= along + GRACE);
}

/** It catches a token that has the centre of a space inside it, with no wall between that space and its origin. */
export const catches = (area: Area, walls: Wall[], spaces: Spot[]): boolean =>
  spaces.some((space) => isInside(area, space) && !isWalledOff(walls, area.origin, space));
