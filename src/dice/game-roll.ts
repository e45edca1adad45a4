// What the system's rolls share, and the way from the faces that a card stores to Foundry's roll terms.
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

type Term = foundry.dice.terms.RollTerm;

/** The formula's terms, evaluated as if each of its pools had shown these faces. No die is rolled. */
export function termsShowing(formula: string, faces: number[][]): Term[] {
  const { terms, dice } = new Roll(formula).evaluateSync({ minimize: true });
  dice.forEach((die, pool) => (die.results = (faces[pool] ?? []).map((result) => ({ result, active: true }))));
  return terms;
}

/** Resistance dice are the GM's, whoever throws them. Dice So Nice reads `appearance`. */
export function paintAsResistance(die: Term | undefined): void {
  const gm = game.users.activeGM ?? game.users.find(({ isGM }) => isGM);
  if (!die || !gm) return;
  const [background, foreground, outline] = [gm.color.css, "#ffffff", "#000000"];
  Object.assign(die.options, { appearance: { colorset: "custom", background, edge: background, foreground, outline } });
}

export const isResistance = (die: Term): boolean => "appearance" in die.options;
