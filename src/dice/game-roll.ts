import { drawnRoll } from "../casts.ts";

/**
 * A roll keeps its terms in `options`, the only state that a message stores. One from format 1 or from a bare formula
 * has none, and is a plain sum.
 */
export class GameRoll<Terms extends object> extends drawnRoll() {
  declare options: Roll.Options & Partial<Terms>;

  /** The faces of one pool, counted in the order of the formula. */
  facesOf(pool: number): number[] {
    return this.dice[pool]?.values ?? [];
  }
}
