// Between dice faces, which a card stores, and Foundry's roll terms.
type Term = foundry.dice.terms.RollTerm;

export const plus = (value: number): string => (value === 0 ? "" : ` ${value < 0 ? "-" : "+"} ${Math.abs(value)}`);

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
