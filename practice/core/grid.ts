// A scene's grid, as `scene.grid` gives it.
import { game } from "./game.ts";

export interface Point {
  x: number;
  y: number;
}

/** A row and a column. */
export interface Offset {
  i: number;
  j: number;
}

export interface GridData {
  type: number;
  size: number;
  distance: number;
  units: string;
}

const [GRIDLESS, SQUARE, ODD_ROWS, EVEN_ROWS, ODD_COLUMNS] = [0, 1, 2, 3, 4];
const HEX_LENGTH = 2 / Math.sqrt(3);

export class Grid implements GridData {
  declare readonly type: number;
  declare readonly size: number;
  declare readonly distance: number;
  declare readonly units: string;
  declare readonly diagonals?: number;

  constructor(data: GridData) {
    Object.assign(this, data);
    if (this.type === GRIDLESS) return;
    Object.defineProperty(this, "diagonals", { get: () => game.settings.get("core", "gridDiagonals") });
  }

  get isGridless(): boolean {
    return this.type === GRIDLESS;
  }

  getCenterPoint(place: Offset | Point): Point {
    if (this.isGridless) return "i" in place ? { x: place.j, y: place.i } : place;
    const { i, j } = "i" in place ? place : this.getOffset(place);
    if (this.type === SQUARE) return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
    const inRows = this.type <= EVEN_ROWS;
    const [line, step] = inRows ? [i, j] : [j, i];
    const isShifted = (line % 2 !== 0) === (this.type === ODD_ROWS || this.type === ODD_COLUMNS);
    const [along, across] = [(step + (isShifted ? 0.5 : 0)) * this.size, (0.75 * line + 0.5) * HEX_LENGTH * this.size];
    return inRows ? { x: along, y: across } : { x: across, y: along };
  }

  getOffset(point: Point): Offset {
    if (this.isGridless) return { i: Math.floor(point.y), j: Math.floor(point.x) };
    const away = (offset: Offset): number => {
      const { x, y } = this.getCenterPoint(offset);
      return Math.hypot(x - point.x, y - point.y);
    };
    if (this.type === SQUARE) return { i: Math.floor(point.y / this.size), j: Math.floor(point.x / this.size) };
    return this.#offsetsNear(point, 1).reduce((best, each) => (away(each) < away(best) ? each : best));
  }

  /** The spaces under a token. A large one on hexes is round, which Foundry's shapes are only nearly. */
  _offsetsUnder({ x, y, width, height }: Point & { width: number; height: number }): Offset[] {
    if (this.isGridless) return [];
    if (this.type === SQUARE) {
      const half = (side: number) => (Math.min(side, 1) * this.size) / 2;
      const { i, j } = this.getOffset({ x: x + half(width), y: y + half(height) });
      const columns = Math.ceil(width);
      return Array.from({ length: columns * Math.ceil(height) }, (_, index) => ({
        i: i + Math.floor(index / columns),
        j: j + (index % columns),
      }));
    }
    const [long, short] = [(0.75 * width + 0.25) * HEX_LENGTH * this.size, width * this.size];
    const middle =
      this.type <= EVEN_ROWS ? { x: x + short / 2, y: y + long / 2 } : { x: x + long / 2, y: y + short / 2 };
    if (width <= 1) return [this.getOffset(middle)];
    return this.#offsetsNear(middle, Math.ceil(width)).filter((offset) => {
      const centre = this.getCenterPoint(offset);
      return Math.hypot(centre.x - middle.x, centre.y - middle.y) < short / 2;
    });
  }

  #offsetsNear({ x, y }: Point, reach: number): Offset[] {
    const [pitch, inRows] = [0.75 * HEX_LENGTH * this.size, this.type <= EVEN_ROWS];
    const [i, j] = [Math.floor(y / (inRows ? pitch : this.size)), Math.floor(x / (inRows ? this.size : pitch))];
    const steps = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
    return steps.flatMap((down) => steps.map((across) => ({ i: i + down, j: j + across })));
  }
}
