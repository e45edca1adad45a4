/** Both generations have this method, and the typings lack it. */
declare class DrawnRoll extends foundry.dice.Roll {
  protected _prepareChatRenderContext(options?: { isPrivate?: boolean }): Promise<object>;
}

/**
 * A roll keeps its terms in `options`, the only state that a message stores. One from format 1 or from a bare formula
 * has none, and is a plain sum.
 */
export class GameRoll<Terms extends object> extends (foundry.dice.Roll as typeof DrawnRoll) {
  declare options: Roll.Options & Partial<Terms>;

  /** The faces of one pool, counted in the order of the formula. */
  facesOf(pool: number): number[] {
    return this.dice[pool]?.values ?? [];
  }
}
