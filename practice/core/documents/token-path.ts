// The way that a token takes: its steps from space to space, what each costs, and the wall that ends it.
import { CONST } from "../../shared/constants.ts";
import { CONFIG } from "../config.ts";
import type { Point } from "../grid.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";

export interface Position extends Point {
  elevation: number;
}

export interface Waypoint extends Position {
  /** How the token comes here from the waypoint before. */
  action: string;
  explicit: boolean;
  /** Each checkpoint ends an update. */
  checkpoint: boolean;
  /** It is only a space between two waypoints. */
  intermediate: boolean;
}

export interface MeasuredWaypoint extends Waypoint {
  /** From the waypoint before, in the scene's units. */
  cost: number;
  movementId: string | null;
}

const SQUARE = 1;

/** By the scene's rule: what an odd and an even diagonal cost. Where they are illegal, they count as two steps. */
const DIAGONALS = [[1], [Math.SQRT2], [1.5], [2], [1, 2], [2, 1], [2]];

function actionOf({ action }: Waypoint) {
  const config = CONFIG.Token.movement.actions[action];
  if (!config) throw new Error(`"${action}" is not a movement action.`);
  return config;
}

export const isTeleport = (waypoint: Waypoint): boolean => actionOf(waypoint).teleport;

export const positionOf = ({ x, y, elevation }: Position): Position => ({ x, y, elevation });

/** What a waypoint leaves out of its position is that of the one before. */
export function filledIn(start: Position, given: Partial<Waypoint>[]): Waypoint[] {
  let last = start;
  return given.map(({ x = last.x, y = last.y, elevation = last.elevation, action = "walk", ...marks }) => {
    const { explicit = false, checkpoint = false, intermediate = false } = marks;
    last = { x: Math.round(x), y: Math.round(y), elevation };
    return { ...last, action, explicit, checkpoint, intermediate };
  });
}

/** Without a grid there are none, however long the way. */
function spacesBetween(from: Position, to: Waypoint, { grid }: Scene): Waypoint[] {
  if (grid.isGridless || isTeleport(to)) return [];
  const centreOf = ({ x, y }: Point): Point => grid.getCenterPoint({ x: x + grid.size / 2, y: y + grid.size / 2 });
  const [start, end] = [centreOf(from), centreOf(to)];
  const left = ({ x, y }: Point): number => Math.hypot(end.x - x, end.y - y) / grid.size;
  const next = (at: Point): Point =>
    grid.getCenterPoint({ x: at.x + (end.x - at.x) / left(at), y: at.y + (end.y - at.y) / left(at) });
  const centres: Point[] = [];
  for (let at = start; left(at) > 0.5; centres.push(at)) at = next(at);
  return centres.slice(0, -1).map(({ x, y }) => ({
    ...to,
    x: Math.round(from.x + x - start.x),
    y: Math.round(from.y + y - start.y),
    explicit: false,
    checkpoint: false,
    intermediate: true,
  }));
}

/** The waypoints after `origin`, with a step for each space between them. */
export const stepsFrom = (origin: Position, waypoints: Waypoint[], scene: Scene): Waypoint[] =>
  waypoints.flatMap((to, index) => [...spacesBetween(waypoints[index - 1] ?? origin, to, scene), to]);

export function measured(origin: Position, steps: Waypoint[], { grid }: Scene): MeasuredWaypoint[] {
  const diagonal = DIAGONALS[grid.diagonals ?? 0]!;
  let diagonals = 0;
  function spaces(from: Point, to: Point): number {
    const [across, down] = [Math.abs(to.x - from.x) / grid.size, Math.abs(to.y - from.y) / grid.size];
    if (grid.isGridless) return Math.hypot(across, down);
    if (grid.type !== SQUARE) return Math.round(Math.hypot(across, down));
    const [most, least] = [Math.round(Math.max(across, down)), Math.round(Math.min(across, down))];
    return least ? most - least + least * diagonal[diagonals++ % diagonal.length]! : most;
  }
  return steps.map((step, index) => {
    const from = steps[index - 1] ?? origin;
    const cost = Math.max(spaces(from, step) * grid.distance, Math.abs(step.elevation - from.elevation));
    return { ...step, cost: actionOf(step).measure ? cost : 0, movementId: null };
  });
}

const sideOf = (from: Point, to: Point, { x, y }: Point): number =>
  Math.sign((to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x));

/** A step that only touches a wall's end is stopped too, and so is one against a one-way wall, from either side. */
function isWalled(from: Point, to: Point, { walls }: Scene): boolean {
  return walls.some(({ c: [x0, y0, x1, y1], move, door, ds }) => {
    if (!move || (door && ds === CONST.WALL_DOOR_STATES.OPEN)) return false;
    const [one, other] = [
      { x: x0, y: y0 },
      { x: x1, y: y1 },
    ];
    const leaves = sideOf(one, other, from);
    return leaves !== 0 && leaves !== sideOf(one, other, to) && sideOf(from, to, one) !== sideOf(from, to, other);
  });
}

/** The steps before the first wall. A client that does not draw the token's scene knows of no walls. */
export function upToWall(token: TokenDocument, steps: Waypoint[]): Waypoint[] {
  const scene = token.parent!;
  const { width, height } = token;
  const centreOf = ({ x, y }: Point) => ({
    x: x + (width * scene.grid.size) / 2,
    y: y + (height * scene.grid.size) / 2,
  });
  const isStopped = (step: Waypoint, index: number): boolean =>
    actionOf(step).walls !== null && isWalled(centreOf(steps[index - 1] ?? token._position), centreOf(step), scene);
  const stopped = token.object ? steps.findIndex(isStopped) : -1;
  return stopped < 0 ? steps : steps.slice(0, stopped);
}
