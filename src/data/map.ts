// Reads scenes, tokens and walls into the paces of rules/map. It asks only documents, never the canvas, so it gives the
// same on a client that is looking at another scene. It reads a token's source, since the prepared place lags behind
// while the token is animated.
import { keysOf } from "../casts.ts";
import { areOnOneLevel, standsOnLevelOf } from "../compat.ts";
import { DIAGONALS, pacesBetween, spacesUnder, type Grid, type Spot } from "../rules/map/grid.ts";
import { isBehindWall, type Wall } from "../rules/map/walls.ts";
import { setting } from "../settings.ts";
import { everyTokenOf, type Token } from "./world.ts";

/** A token that is on a scene. */
export type Placed = Token & { parent: Scene.Implementation };

/** How one token stands to another. */
export interface Reach {
  paces: number;
  walled: boolean;
}

/** By Foundry's number for each. */
const GRID_KINDS = ["none", "squares", "hexRows", "hexRows", "hexColumns", "hexColumns"] as const;

export const isPlaced = (token: unknown): token is Placed => token instanceof TokenDocument && token.parent !== null;

export function gridOf({ grid }: Scene.Implementation): Grid {
  const rule = "diagonals" in grid ? Number(grid.diagonals) : 0;
  return { kind: GRID_KINDS[grid.type] ?? "none", diagonals: keysOf(DIAGONALS)[rule] ?? "equidistant" };
}

/** From pixels, and an elevation in the scene's units. */
export const spotAt = ({ grid }: Scene.Implementation, x: number, y: number, elevation = 0): Spot => ({
  x: x / grid.size,
  y: y / grid.size,
  z: elevation / grid.distance,
});

/** Foundry knows a token's spaces only on a grid, and on 14 only within the scene's bounds. */
export function spacesOf(token: Placed): Spot[] {
  const [scene, { x, y, elevation, width, height }] = [token.parent, token._source];
  const centres = token.getOccupiedGridSpaceOffsets({ x, y, width, height }).map((at) => scene.grid.getCenterPoint(at));
  if (!centres.length) return spacesUnder(spotAt(scene, x, y, elevation), width, height);
  return centres.map((centre) => spotAt(scene, centre.x, centre.y, elevation));
}

/** Those on the token's level that block sight. An open door blocks nothing. */
function opaqueWalls(token: Placed): WallDocument.Implementation[] {
  const [{ NONE }, { OPEN }] = [CONST.WALL_SENSE_TYPES, CONST.WALL_DOOR_STATES];
  return token.parent.walls.filter(
    (wall) => wall.sight !== NONE && !(wall.door && wall.ds === OPEN) && standsOnLevelOf(wall, token),
  );
}

function inPaces(walls: WallDocument.Implementation[], { grid: { size } }: Scene.Implementation): Wall[] {
  const [{ LIMITED }, { LEFT, RIGHT }] = [CONST.WALL_SENSE_TYPES, CONST.WALL_DIRECTIONS];
  return walls.map(({ c: [fromX, fromY, toX, toY], sight, dir }) => ({
    from: { x: fromX / size, y: fromY / size },
    to: { x: toX / size, y: toY / size },
    limited: sight === LIMITED,
    openFrom: dir === LEFT ? 1 : dir === RIGHT ? -1 : undefined,
  }));
}

/** The walls that stop an attack or an area: those that block both sight and movement. A railing or a curtain does not. */
export const solidWalls = (token: Placed): Wall[] =>
  inPaces(
    opaqueWalls(token).filter(({ move }) => move),
    token.parent,
  );

/** Those that bound a room: whatever blocks movement or sight, with every door, from both sides. */
export function roomWalls(scene: Scene.Implementation, onLevelOf?: Token): Wall[] {
  const walls = scene.walls.filter(
    (wall) => Boolean(wall.move || wall.sight) && (!onLevelOf || standsOnLevelOf(wall, onLevelOf)),
  );
  return inPaces(walls, scene).map(({ from, to }) => ({ from, to }));
}

/** A window, whose sight depends on a distance, is taken to be seen through. */
export function isInSight(from: Placed, to: Placed): boolean {
  const walls = opaqueWalls(from).filter(({ sight }) => Number(sight) <= CONST.WALL_SENSE_TYPES.NORMAL);
  return !isBehindWall(inPaces(walls, from.parent), spacesOf(from), spacesOf(to));
}

/** In whole paces. Null unless both are tokens on one scene. */
export function distance(one: unknown, other: unknown): number | null {
  if (!isPlaced(one) || !isPlaced(other) || one.parent !== other.parent) return null;
  return pacesBetween(gridOf(one.parent), spacesOf(one), spacesOf(other));
}

export const reachTo = (from: Placed, spaces: Spot[], walls = solidWalls(from)): Reach => ({
  paces: pacesBetween(gridOf(from.parent), spacesOf(from), spaces),
  walled: isBehindWall(walls, spacesOf(from), spaces),
});

const isActing = (token: Token): boolean =>
  game.combats.some(({ started, combatant }) => started && combatant?.token === token);

/**
 * An actor's tokens on every scene. Of several on one scene, those in sight come first, then this user's targets, then
 * the one whose turn it is. A hidden token has no place for a player, since any distance to it would say where it is.
 */
function placesOf(actor: Actor.Implementation): Placed[] {
  const targeted = new Set<unknown>([...game.user.targets].map(({ document }) => document));
  const rank = (token: Token): number => (token.hidden ? 3 : 0) + (targeted.has(token) ? 0 : isActing(token) ? 1 : 2);
  return everyTokenOf(actor)
    .filter(isPlaced)
    .filter((token) => !token.hidden || token.isOwner)
    .toSorted((one, other) => rank(one) - rank(other));
}

export const tokenOn = (scene: Scene.Implementation, actor: Actor.Implementation): Placed | undefined =>
  placesOf(actor).find(({ parent }) => parent === scene);

const fightsOnActiveScene = (actor: Actor.Implementation): boolean =>
  game.combats.some(
    ({ started, combatants }) =>
      started && combatants.some((each) => each.actor === actor && each.token?.parent?.active === true),
  );

/**
 * The actor's token on a scene where the others have tokens too. A party has tokens on many, so the scene in view counts,
 * or else the active one. The active one comes first while the actor fights there, since a GM may be looking ahead.
 * Tokens that were left on any other scene tell nothing, unless one of them is its own actor.
 */
export function tokenOf(actor: Actor.Implementation, ...others: Actor.Implementation[]): Placed | undefined {
  if (!setting("measuring")) return undefined;
  const all = [actor, ...others];
  const { current, active } = game.scenes;
  const inView = current === active || fightsOnActiveScene(actor) ? active : current;
  const scenes = [all.find(({ token }) => token)?.token?.parent, inView, current, active];
  const shared = scenes.find((scene) => scene && all.every((each) => tokenOn(scene, each)));
  return shared ? tokenOn(shared, actor) : undefined;
}

/** Undefined where nothing is measured. */
export function reachBetween(actor: Actor.Implementation, target: Actor.Implementation): Reach | undefined {
  const from = tokenOf(actor, target);
  const to = from && tokenOn(from.parent, target);
  return from && to && reachTo(from, spacesOf(to));
}

/** The tokens of a scene that share this one's level, itself among them. */
export const tokensAround = (token: Placed): Placed[] =>
  token.parent.tokens.contents.filter(isPlaced).filter((other) => areOnOneLevel(token, other));
