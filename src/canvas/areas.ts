// An area on the canvas: shown for a moment, or placed on the ground. Neither writes anything. The shape that is shown
// is plain graphics, which 13 and 14 draw alike, and neither a template nor a region.
import { levelsOf, regionLayerOf, type RegionShape } from "../compat.ts";
import type { Use } from "../data/card/kinds/use.ts";
import { seesCard } from "../data/gate.ts";
import { tokenOf, type Placed } from "../data/map.ts";
import type { Card } from "../data/world.ts";
import type { RollConfig } from "../play/roll/config.ts";
import { plan } from "../play/roll/plan.ts";
import { CONE_DEGREES, LINE_WIDTH } from "../rules/map/areas.ts";
import type { Point } from "../rules/map/walls.ts";
import { pause } from "../waits.ts";
import { onCanvas } from "./guard.ts";

/** In pixels and degrees. */
type Area = Pick<NonNullable<Use["area"]>, "kind" | "x" | "y" | "size" | "direction">;

const SHOWN_FOR = 2500;
const COLOR = 0xe0401a;
/** The degrees between two corners of a cone's arc. */
const ARC_STEP = 5;

function towards({ x, y }: Point, degrees: number, length: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return { x: x + length * Math.cos(angle), y: y + length * Math.sin(angle) };
}

function cornersOf({ kind, x, y, size, direction }: Area, pace: number): Point[] {
  const start = { x, y };
  const arc = (_: unknown, step: number): Point => towards(start, direction - CONE_DEGREES / 2 + step * ARC_STEP, size);
  if (kind === "cone") return [start, ...Array.from({ length: CONE_DEGREES / ARC_STEP + 1 }, arc)];
  const aside = (point: Point, side: number): Point => towards(point, direction + side * 90, (LINE_WIDTH * pace) / 2);
  const end = towards(start, direction, size);
  return [aside(start, -1), aside(end, -1), aside(end, 1), aside(start, 1)];
}

/** It throws what the canvas throws, for the self-check to report. */
export async function drawArea({ controls, scene }: Canvas, area: Area, milliseconds = SHOWN_FOR): Promise<void> {
  const shape = new PIXI.Graphics().lineStyle({ width: 4, color: COLOR }).beginFill(COLOR, 0.25);
  if (area.kind === "burst" || area.kind === "aura") shape.drawCircle(area.x, area.y, area.size);
  else shape.drawPolygon(cornersOf(area, scene?.grid.size ?? 0).flatMap(({ x, y }) => [x, y]));
  controls?.addChild(shape.endFill());
  await pause(milliseconds);
  // A change of scene may have taken it already.
  if (!shape.destroyed) shape.destroy();
}

/** A player's facts have no area of an unseen actor's. */
export function showArea(card: Card): void {
  const area = card.system.use?.area;
  void onCanvas(async (layers) => {
    if (area && area.scene === layers.scene?.id && seesCard(card)) await drawArea(layers, area);
  });
}

function regionShape({ kind, x, y, size }: Area, pace: number): RegionShape {
  if (kind === "cone")
    return { type: "cone", x, y, radius: size, angle: CONE_DEGREES, curvature: "round", rotation: 0 };
  if (kind === "line") return { type: "line", x, y, length: size, width: LINE_WIDTH * pace, rotation: 0 };
  return { type: "circle", x, y, radius: size };
}

/** A burst follows the pointer. A cone or a line stays with its user, and turns. It throws what the canvas throws. */
export async function placeShape(
  layers: Canvas,
  area: Area,
  name: string,
  user: TokenDocument.Implementation,
): Promise<Point | undefined> {
  const isThrown = area.kind === "burst";
  const data = {
    name,
    levels: levelsOf(user),
    color: game.user.color,
    shapes: [regionShape(area, layers.scene?.grid.size ?? 0)],
  };
  const region = await regionLayerOf(layers)?.placeRegion(data, {
    create: false,
    allowRotation: false,
    onMove({ shape, position }) {
      if (isThrown) return undefined;
      shape.updateSource({ rotation: (Math.atan2(position.y - area.y, position.x - area.x) * 180) / Math.PI });
      return false;
    },
  });
  const [shape] = region?.shapes ?? [];
  return shape && towards(shape, shape.rotation ?? 0, isThrown ? 0 : area.size);
}

/** An aura lies around its user, so there is nothing to place. */
function placeableUse(config: RollConfig, layers: Canvas): { name: string; area: Area; token: Placed } | undefined {
  const token = regionLayerOf(layers) && tokenOf(config.actor);
  if (!token || token.parent !== layers.scene) return undefined;
  const { name = "", area } = plan({ ...config, targets: [], point: { x: token.x, y: token.y } }).use ?? {};
  return area && area.kind !== "aura" ? { name, area, token } : undefined;
}

/** Only 14 can place an area, and only on the scene that the user is looking at. */
export const canPlaceArea = (config: RollConfig): boolean =>
  Boolean(onCanvas((layers) => placeableUse(config, layers)));

/** Resolves to the point for `item.use({ point })`, or to nothing if the user cancels or cannot place it. */
export const placeArea = async (config: RollConfig): Promise<Point | undefined> =>
  onCanvas(async (layers) => {
    const use = placeableUse(config, layers);
    return use && placeShape(layers, use.area, use.name, use.token);
  });
