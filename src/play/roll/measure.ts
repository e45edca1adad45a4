// What the map says of a use: whom its area catches, and who is beyond its range. The map only advises, so nothing
// here refuses a roll, and without tokens on one scene the targets stay as they were given.
import type { Target, Use } from "../../data/card/kinds/use.ts";
import {
  gridOf,
  reachTo,
  solidWalls,
  spacesOf,
  spotAt,
  tokenOf,
  tokenOn,
  tokensAround,
  type Placed,
  type Reach,
} from "../../data/map.ts";
import { characterAt } from "../../data/world.ts";
import { catches, layArea, type Area } from "../../rules/map/areas.ts";
import { centreOf, pacesBetween, type Spot } from "../../rules/map/grid.ts";
import type { Point, Wall } from "../../rules/map/walls.ts";
import { areFoes, areFriends } from "../core/party.ts";
import { aim, type Rules } from "./aim.ts";

type Somebody = Actor.Implementation;

/** What a use is aimed at. With a `point`, in pixels, an area needs no target. */
export interface Aiming {
  targets: Somebody[];
  point?: Point;
  /** An area that starts at its user catches them only if it does no harm. */
  isHarmless: boolean;
}

const MAY_CATCH = { all: () => true, foes: areFoes, friends: areFriends };

const beyond = (range: number, { paces, walled }: Reach): Target["beyond"] =>
  paces > range || walled ? { paces: paces > range ? paces : null, walled } : undefined;

/** Notes on each of these targets whether it is out of range. Those of an area need not be in range. */
export function noteRanges({ extent }: Use, user: Somebody | undefined, targets: Target[]): void {
  const range = extent?.paces ?? null;
  if (!user || range === null || extent?.shape.kind) return;
  const walls = new Map<Placed, Wall[]>();
  for (const target of targets.filter(({ uuid }) => uuid !== user.uuid)) {
    const actor = characterAt(target.uuid);
    const from = actor && tokenOf(user, actor);
    const to = from && tokenOn(from.parent, actor);
    if (!to) continue;
    walls.set(from, walls.get(from) ?? solidWalls(from));
    target.beyond = beyond(range, reachTo(from, spacesOf(to), walls.get(from)));
  }
}

interface Mark {
  from: Placed;
  /** The token that it is aimed at, if it is no point on the ground. */
  at?: Placed;
  spaces: Spot[];
}

/** A point has no height of its own, so it lies as high as the nearest token in sight: a flier can aim at those below. */
function groundAt(from: Placed, { x, y }: Point): Spot {
  const spot = spotAt(from.parent, x, y);
  const spaces = tokensAround(from).flatMap((token) => (token === from || !token.hidden ? spacesOf(token) : []));
  const away = (space: Spot): number => Math.hypot(space.x - spot.x, space.y - spot.y);
  return { ...spot, z: spaces.reduce((nearest, space) => (away(space) < away(nearest) ? space : nearest)).z };
}

/** Several targets are a list that was picked by hand, and mark nothing. */
function markOf(isAura: boolean, user: Somebody, { targets, point }: Aiming): Mark | undefined {
  const [target, ...others] = isAura ? [user] : new Set(targets);
  const from = point ? tokenOf(user) : target && !others.length ? tokenOf(user, target) : undefined;
  if (!from) return undefined;
  if (point && !isAura) return { from, spaces: [groundAt(from, point)] };
  const at = target && tokenOn(from.parent, target);
  return at && { from, at, spaces: spacesOf(at) };
}

/** As the canvas draws it. */
function inPixels({ kind, origin, heading, size }: Area, { id, grid }: Scene.Implementation) {
  const direction = (Math.atan2(heading.y, heading.x) * 180) / Math.PI;
  return { scene: id ?? "", kind, x: origin.x * grid.size, y: origin.y * grid.size, direction, size: size * grid.size };
}

/** Why a cone or a line misses the token that it is aimed at. It is a true shape, so a diagonal is longer than its paces. */
function shortfall(area: Area, walls: Wall[], { from, at, spaces }: Mark): Target["beyond"] {
  if (!at || at === from || at.hidden || catches(area, walls, spaces)) return undefined;
  const isNear = catches(area, [], spaces);
  return { paces: isNear ? null : pacesBetween(gridOf(from.parent), spacesOf(from), spaces), walled: isNear };
}

/** An actor that is in sight is where the table sees it. To catch it by a hidden spare token would give that away. */
const isSpare = ({ hidden, actor, parent }: Placed): boolean =>
  hidden && actor !== null && tokenOn(parent, actor)?.hidden === false;

/** Lays the use's area on the map, and gives those whom it catches. Undefined if there is none to lay. */
function caughtBy(use: Use, user: Somebody, aiming: Aiming): Somebody[] | undefined {
  const { shape, paces = null } = use.extent ?? {};
  const mark = shape?.kind ? markOf(shape.kind === "aura", user, aiming) : undefined;
  if (!shape?.kind || !mark) return undefined;
  const { from, at = from, spaces } = mark;
  const area = layArea(shape.kind, shape.size, spacesOf(from), centreOf(spaces));
  const isThrown = shape.kind === "burst" && mark.at !== from;
  const walls = solidWalls(at);
  const thrownTooFar = isThrown && paces !== null ? beyond(paces, reachTo(from, spaces)) : undefined;
  use.area = { ...inPixels(area, from.parent), beyond: isThrown ? thrownTooFar : shortfall(area, walls, mark) };
  const sparesUser = !isThrown && !aiming.isHarmless;
  return tokensAround(at)
    .filter((token) => catches(area, walls, spacesOf(token)) && !isSpare(token))
    .flatMap(({ actor }) => actor ?? [])
    .filter((actor) => MAY_CATCH[shape.catches](user, actor) && !(sparesUser && actor === user));
}

/** Gives the use its targets: those in its area, or else those that it is aimed at. */
export function aimOnMap(use: Use, rules: Rules, user: Somebody, aiming: Aiming): void {
  noteRanges(use, user, aim(use, rules, caughtBy(use, user, aiming) ?? aiming.targets));
}
