import { tidy } from "./typed.ts";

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
