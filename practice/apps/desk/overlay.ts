// What lies over the map, in the scene's own pixels. The layers are in the order in which they are drawn.
import type { Scene } from "../../core/index.ts";

export function svg(
  tag: string,
  attributes: Record<string, string | number> = {},
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

const layer = (name: string) => svg("g", { class: name });

export const layers = {
  lights: layer("lights"),
  walls: layer("walls"),
  shapes: layer("shapes"),
  floats: layer("floats"),
  placing: layer("placing"),
};

export const overlay = svg("svg", { class: "overlay" }, ...Object.values(layers));

/** The part of the canvas that the image covers. The padding around it is a whole number of squares wide. */
export function boundsOf({ width, height, padding, grid: { size } }: Scene) {
  const margin = (side: number) => Math.ceil((side * padding) / size) * size;
  return { x: margin(width), y: margin(height), width, height };
}

export function pointOf({ clientX, clientY }: MouseEvent, scene: Scene): { x: number; y: number } {
  const [{ x, y, width }, drawn] = [boundsOf(scene), overlay.getBoundingClientRect()];
  const scale = width / drawn.width;
  return { x: x + (clientX - drawn.left) * scale, y: y + (clientY - drawn.top) * scale };
}
