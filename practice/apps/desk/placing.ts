// 14's `placeRegion`, for one shape that is not saved. A click places it, and a right-click or Escape cancels.
import { unavailable } from "../../core/guard.ts";
import { game, onlyOptions } from "../../core/index.ts";
import { seat } from "../../core/state.ts";
import { boundsOf, layers, pointOf, svg } from "./overlay.ts";

interface Point {
  x: number;
  y: number;
}

/** Lengths are in pixels, and never in the scene's units. */
type Shape = Point & { rotation?: number } & (
    | { type: "circle"; radius: number }
    | { type: "cone"; radius: number; angle: number }
    | { type: "line"; length: number; width: number }
  );

interface Options {
  create?: boolean;
  onMove?(move: { shape: object; position: Point; snap: boolean }): unknown;
}

const FIELDS = {
  circle: ["radius"],
  cone: ["radius", "angle", "curvature", "rotation"],
  line: ["length", "width", "rotation"],
};

function drawn(shape: Shape): SVGElement {
  const transform = `translate(${shape.x} ${shape.y}) rotate(${shape.rotation ?? 0})`;
  if (shape.type === "circle") return svg("circle", { r: shape.radius, transform });
  if (shape.type === "line")
    return svg("rect", { y: -shape.width / 2, width: shape.length, height: shape.width, transform });
  const [{ radius }, half] = [shape, (shape.angle * Math.PI) / 360];
  const [along, aside] = [radius * Math.cos(half), radius * Math.sin(half)];
  return svg("path", { d: `M0 0L${along} ${-aside}A${radius} ${radius} 0 0 1 ${along} ${aside}z`, transform });
}

let cancel: (() => void) | undefined;

/** Whether there was a placement to cancel. */
export function cancelPlacing(): boolean {
  const wasPlacing = cancel !== undefined;
  cancel?.();
  return wasPlacing;
}

async function placeRegion(data: { name?: string; shapes: [Shape] }, options: Options = {}): Promise<object | null> {
  onlyOptions("placeRegion", options, ["create", "allowRotation", "onMove"]);
  onlyOptions("a placed region", data, ["name", "color", "levels", "shapes"]);
  if (options.create !== false) unavailable("Saving a placed region");
  if (!data.name) throw new Error("A region needs a name.");
  const [scene, shape] = [game.scenes.viewed!, { ...data.shapes[0] }];
  onlyOptions(`a ${shape.type}`, shape, ["type", "x", "y", ...FIELDS[shape.type]]);
  cancelPlacing();

  const ground = svg("rect", { class: "ground", ...boundsOf(scene) });
  const preview = svg("g", { class: "preview" }, drawn(shape));
  const model = { updateSource: (changes: object) => Object.assign(shape, changes) };
  function move(event: MouseEvent): void {
    const [position, snap] = [pointOf(event, scene), !event.shiftKey];
    if (options.onMove?.({ shape: model, position, snap }) !== false)
      Object.assign(shape, snap ? scene.grid.getCenterPoint(position) : position);
    preview.replaceChildren(drawn(shape));
  }
  layers.placing.replaceChildren(preview, ground);
  return new Promise((resolve) => {
    function end(region: object | null): void {
      cancel = undefined;
      layers.placing.replaceChildren();
      resolve(region);
    }
    cancel = () => end(null);
    ground.addEventListener("pointermove", move);
    ground.addEventListener("pointerdown", move);
    ground.addEventListener("click", () => end({ ...data, id: null, shapes: [shape] }));
    ground.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      end(null);
    });
  });
}

export const regionLayer = {
  _cancelPlacement: (): void => void cancelPlacing(),
  get placeRegion(): typeof placeRegion {
    return seat.generation === 14 ? placeRegion : unavailable("canvas.regions.placeRegion");
  },
};
