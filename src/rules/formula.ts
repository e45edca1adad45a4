import { sum } from "./dice.ts";
import { tidy } from "./typed.ts";

export interface Pool {
  count: number;
  faces: number;
}

export interface Formula {
  pools: Pool[];
  flat: number;
}

export type FormulaError = "unreadable" | "tooManyDice" | "negativeDice" | "badFaces" | "tooLarge";

export const MAX_DICE = 100;
export const MAX_FLAT = 9999;
const MAX_FACES = 1000;
const MAX_LENGTH = 2000;

/** Reads sums of dice and whole numbers, such as "2d6 + 1d3 - 1". Pools stay apart, as each gains a critical die. */
export function parseFormula(text: string): { formula: Formula } | { error: FormulaError } {
  if (text.length > MAX_LENGTH) return { error: "unreadable" };
  const terms = tidy(text)
    .toLowerCase()
    .replace(/ ?([d+-]) ?/g, "$1")
    .replaceAll("+-", "-")
    .split(/(?=[+-])/);
  const pools: Pool[] = [];
  let flat = 0;
  for (const term of terms.filter(Boolean)) {
    const [, sign, count, faces] = /^([+-]?)(\d*)d(\d+)$/.exec(term) ?? [];
    if (/^[+-]?\d{1,9}$/.test(term)) flat += Number(term);
    else if (!faces) return { error: "unreadable" };
    else if (sign === "-") return { error: "negativeDice" };
    else pools.push({ count: count ? Number(count) : 1, faces: Number(faces) });
  }
  if (pools.some(({ faces }) => faces < 2 || faces > MAX_FACES)) return { error: "badFaces" };
  if (sum(pools.map(({ count }) => count)) > MAX_DICE) return { error: "tooManyDice" };
  if (Math.abs(flat) > MAX_FLAT) return { error: "tooLarge" };
  return { formula: { pools: pools.filter(({ count }) => count > 0), flat } };
}

/** The action dice, and then the skill dice. */
export const actionPools = (dice: number, skillRanks: number): Pool[] => [
  { count: dice, faces: 6 },
  { count: skillRanks, faces: 3 },
];

/** A number as the last term of a formula, such as " - 2". Blank for 0. */
export const plus = (flat: number): string => (flat ? ` ${flat < 0 ? "-" : "+"} ${Math.abs(flat)}` : "");

export function formatFormula({ pools, flat }: Formula): string {
  const dice = pools
    .filter(({ count }) => count > 0)
    .map(({ count, faces }) => `${count}d${faces}`)
    .join(" + ");
  return dice ? dice + plus(flat) : String(flat);
}

/** A reference stands apart from the digits around it, as in "1d6 + @level" and "(@level)d6". */
const REFERENCE = /(?<![\w)]\s*)(?:([+-])\s*)?(?:\(\s*@([\w.]+)\s*\)(?!\s*\d)|@([\w.]+))/g;

/** Puts numbers in place of a formula's references, for `parseFormula` to read. */
export function withRollData(text: string, valueAt: (path: string) => unknown): { text: string } | { unknown: string } {
  let unknown: string | undefined;
  const terms = tidy(text).split(/(?=[+-])/);
  const filled = terms.map((term) =>
    term.replace(REFERENCE, (_all, sign: string | undefined, enclosed: string | undefined, bare: string) => {
      const path = enclosed ?? bare;
      const value = valueAt(path) ?? valueAt(path.toLowerCase());
      if (typeof value === "number") return `${value < 0 === (sign === "-") ? "+" : "-"}${Math.abs(value)}`;
      unknown ??= `@${path}`;
      return "";
    }),
  );
  return unknown ? { unknown } : { text: filled.join("") };
}
