// What a system may draw on the canvas: shapes, and text that floats.
import { onlyOptions } from "../../core/index.ts";
import { layers, svg } from "./overlay.ts";

const FLOATS_FOR = 2000;

const cssColor = (color: number | string): string =>
  typeof color === "number" ? `#${color.toString(16).padStart(6, "0")}` : color;

/** As in PIXI 7, a shape takes the line and the fill that were set before it, and stays until it is destroyed. */
export class Graphics {
  readonly _element = svg("g");
  destroyed = false;
  #style: Record<string, string | number> = { fill: "none" };

  lineStyle(style: { width: number; color: number }): this {
    onlyOptions("Graphics#lineStyle", style, ["width", "color"]);
    return this.#set({ stroke: cssColor(style.color), "stroke-width": style.width });
  }

  beginFill(color: number, alpha = 1): this {
    return this.#set({ fill: cssColor(color), "fill-opacity": alpha });
  }

  endFill(): this {
    return this.#set({ fill: "none" });
  }

  drawCircle(cx: number, cy: number, r: number): this {
    this._element.append(svg("circle", { cx, cy, r, ...this.#style }));
    return this;
  }

  drawPolygon(points: number[]): this {
    this._element.append(svg("polygon", { points: points.map(Math.round).join(" "), ...this.#style }));
    return this;
  }

  destroy(): void {
    if (this.destroyed) throw new Error("These graphics have been destroyed already.");
    this.destroyed = true;
    shown.delete(this);
    this._element.remove();
  }

  #set(style: Record<string, string | number>): this {
    Object.assign(this.#style, style);
    return this;
  }
}

const shown = new Set<Graphics>();

export const controlsLayer = {
  get children(): Graphics[] {
    return [...shown];
  },
  addChild(child: Graphics): Graphics {
    shown.add(child);
    layers.shapes.append(child._element);
    return child;
  },
};

/** As the canvas is torn down for another scene. */
export function clearGraphics(): void {
  for (const child of shown) child.destroy();
  layers.floats.replaceChildren();
}

interface TextStyle {
  fill?: number | string;
  fontSize?: number;
  stroke?: number | string;
  strokeThickness?: number;
}

export const interfaceLayer = {
  async createScrollingText({ x, y }: { x: number; y: number }, content: string, style: TextStyle = {}): Promise<void> {
    onlyOptions("createScrollingText", style, ["anchor", "fill", "fontSize", "stroke", "strokeThickness"]);
    const { fill = "#ffffff", fontSize = 28, stroke = 0, strokeThickness = 1 } = style;
    const look = { fill: cssColor(fill), stroke: cssColor(stroke), "stroke-width": strokeThickness };
    const text = svg("text", { x, y, ...look, style: `--font: ${fontSize}px` }, content);
    layers.floats.append(text);
    await new Promise((done) => setTimeout(done, FLOATS_FOR));
    text.remove();
  },
};
