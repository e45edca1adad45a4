// Finds each new token a free place on a scene.
import { gridOf, isPlaced, roomWalls, spacesOf, spotAt, tokensAround } from "../../../data/map.ts";
import type { Token } from "../../../data/world.ts";
import { Refusal } from "../../../refusal.ts";
import { HEX_ROW_HEIGHT } from "../../../rules/map/grid.ts";
import { apart, hasRoom, placesAround, spacesAt, type Ground, type Size } from "../../../rules/map/room.ts";
import type { Point } from "../../../rules/map/walls.ts";

/** In paces. */
const FROM_THE_PARTY = 5;

/** The map, or for those who wait in its margin, the whole canvas. */
function boundsAt(scene: Scene.Implementation, token?: Token): Ground["bounds"] {
  const { sceneX, sceneY, sceneWidth, sceneHeight, width, height } = scene.dimensions;
  const [right, bottom, { x = sceneX, y = sceneY }] = [
    sceneX + sceneWidth,
    sceneY + sceneHeight,
    { ...token?._source },
  ];
  if (x < sceneX || y < sceneY || x >= right || y >= bottom)
    return { from: spotAt(scene, 0, 0), to: spotAt(scene, width, height) };
  return { from: spotAt(scene, sceneX, sceneY), to: spotAt(scene, right, bottom) };
}

/** The place of the space in the middle of the map. A hex is a pace across its flat sides, and more across its points. */
function middleOf(scene: Scene.Implementation): Point {
  const { width, height } = scene.dimensions;
  const [centre, { kind }] = [scene.grid.getCenterPoint({ x: width / 2, y: height / 2 }), gridOf(scene)];
  const { x, y } = spotAt(scene, centre.x, centre.y);
  const half = (isLong: boolean): number => (isLong ? 0.5 / HEX_ROW_HEIGHT : 0.5);
  return { x: x - half(kind === "hexColumns"), y: y - half(kind === "hexRows") };
}

export class Places {
  readonly #scene: Scene.Implementation;
  readonly #given: Point[] = [];
  readonly #around = new Map<Token | undefined, { ground: Ground; places: Point[]; taken: Point[] }>();

  constructor(scene: Scene.Implementation) {
    this.#scene = scene;
  }

  /** In pixels, and in the room of the first of these tokens that has space. With `keepsOff`, some way from it. */
  take(size: Size & { name: string }, near: Token[], keepsOff: boolean): Point {
    for (const token of near.length ? near : [undefined]) {
      const { ground, places, taken } = this.#around.get(token) ?? this.#survey(token, keepsOff);
      const all = [...taken, ...this.#given];
      const place = places.find((each) => hasRoom(each, size, all, ground));
      if (!place) continue;
      this.#given.push(...spacesAt(place, size));
      return { x: Math.round(place.x * this.#scene.grid.size), y: Math.round(place.y * this.#scene.grid.size) };
    }
    throw new Refusal("noRoomForFoe", { name: size.name });
  }

  #survey(token: Token | undefined, keepsOff: boolean): { ground: Ground; places: Point[]; taken: Point[] } {
    const scene = this.#scene;
    const ground = { grid: gridOf(scene).kind, walls: roomWalls(scene, token), bounds: boundsAt(scene, token) };
    const origin = token ? spotAt(scene, token._source.x, token._source.y) : middleOf(scene);
    const reached = placesAround(origin, ground);
    const mark =
      token && keepsOff ? (reached.find((each) => apart(origin, each) >= FROM_THE_PARTY) ?? reached.at(-1)) : origin;
    const others = isPlaced(token) ? tokensAround(token) : scene.tokens.contents.filter(isPlaced);
    const places = reached.toSorted((a, b) => apart(mark ?? origin, a) - apart(mark ?? origin, b));
    const survey = { ground, places, taken: others.flatMap(spacesOf) };
    this.#around.set(token, survey);
    return survey;
  }
}
