// Walls, doors and light. Nothing here hides anything: the table has no darkness, and no wall stops its light.
import { CONST, game, Hooks, type Scene, type WallDocument } from "../../core/index.ts";
import { onceAFrame } from "../activity.ts";
import { notifications } from "../notifications.ts";
import { t } from "../text.ts";
import { canvas, type Token, tokenLayer } from "./canvas.ts";
import { boundsOf, layers, overlay, svg } from "./overlay.ts";
import { onTokensChanged } from "./token-controls.ts";

const { CLOSED, OPEN, LOCKED } = CONST.WALL_DOOR_STATES;
const STATES: Record<number, string> = { [CLOSED]: "closed", [OPEN]: "open", [LOCKED]: "locked" };

interface Light {
  x: number;
  y: number;
  width?: number;
  hidden: boolean;
  config: { dim: number; bright: number };
}

/** As in Foundry, a click opens or closes a door, and the GM's right-click locks or unlocks it. */
function workDoor(wall: WallDocument, event: Event): void {
  event.preventDefault();
  if (event.type === "contextmenu") {
    if (game.user.isGM && wall.ds !== OPEN) void wall.update({ ds: wall.ds === LOCKED ? CLOSED : LOCKED });
  } else if (game.paused && !game.user.isGM) notifications.warn(t("Door.Paused"));
  else if (wall.ds === LOCKED) notifications.warn(t("Door.Locked"));
  else void wall.update({ ds: wall.ds === OPEN ? CLOSED : OPEN });
}

/** To a player, a secret door is a wall, and a locked one looks closed. */
function drawnWall(wall: WallDocument, { grid }: Scene): SVGElement {
  const [[x1, y1, x2, y2], { isGM }] = [wall.c, game.user];
  const line = svg("line", { x1, y1, x2, y2 });
  const isDoor = isGM ? wall.door !== CONST.WALL_DOOR_TYPES.NONE : wall.door === CONST.WALL_DOOR_TYPES.DOOR;
  if (!isDoor) return svg("g", { class: wall.door && wall.ds === OPEN ? "gap" : "wall" }, line);
  const handle = svg("circle", { cx: (x1 + x2) / 2, cy: (y1 + y2) / 2, r: grid.size / 5 });
  for (const type of ["click", "contextmenu"]) handle.addEventListener(type, (event) => workDoor(wall, event));
  return svg("g", { class: `door ${STATES[wall.ds === LOCKED && !isGM ? CLOSED : wall.ds]}` }, line, handle);
}

/** A light's radii are in the scene's units, and a token's count from its edge. What is hidden gives none. */
function drawnLight({ x, y, width = 0, hidden, config }: Light, { grid }: Scene): SVGElement[] {
  return (["dim", "bright"] as const)
    .filter((name) => config[name] && !hidden)
    .map((name) =>
      svg("circle", { class: name, cx: x, cy: y, r: (config[name] / grid.distance + width / 2) * grid.size }),
    );
}

const lightOf = ({ center, document: { width, hidden }, _light }: Token): Light => ({
  ...center,
  width,
  hidden,
  config: _light,
});

export function scenery(): SVGElement {
  const drawLights = onceAFrame(() => {
    const { scene } = canvas;
    if (!scene) return layers.lights.replaceChildren();
    const lights = [...scene.lights, ...tokenLayer.placeables.map(lightOf)];
    layers.lights.replaceChildren(...lights.flatMap((light) => drawnLight(light, scene)));
  });
  const drawWalls = onceAFrame(() => {
    const { scene } = canvas;
    if (scene) overlay.setAttribute("viewBox", Object.values(boundsOf(scene)).join(" "));
    layers.walls.replaceChildren(...(scene?.walls.map((wall) => drawnWall(wall, scene)) ?? []));
  });
  onTokensChanged(() => void drawLights());
  for (const action of ["create", "update", "delete"]) {
    for (const name of ["Scene", "Wall"]) Hooks.on(action + name, () => void drawWalls());
    Hooks.on(`${action}AmbientLight`, () => void drawLights());
  }
  void Promise.all([drawLights(), drawWalls()]);
  return overlay;
}
