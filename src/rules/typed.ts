export interface Range {
  min: number;
  max: number;
}

export const within = (value: number, { min, max }: Range): number => Math.min(Math.max(value, min), max);

export type WholeError = "empty" | "notNumber" | "fraction" | "range";

/** Evens out what keyboards and pasting bring: full-width forms, dashes, spaces and invisible marks. */
export function tidy(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/\p{Dash}/gu, "-")
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .trim();
}

export const isSigned = (text: string): boolean => /^[+-]/.test(tidy(text));

function readNumber(text: string): number | WholeError {
  if (!text) return "empty";
  const [, sign, whole = "", decimals = ""] = /^([+-]?) ?(\d*)(?:[.,](\d*))?$/.exec(text) ?? [];
  if (!whole && !decimals) return "notNumber";
  // "1,000" may mean one or a thousand, so it is refused with the fractions.
  if (/[1-9]/.test(decimals) || decimals.length === 3) return "fraction";
  return sign === "-" ? -Number(whole) : Number(whole);
}

export function parseWhole(text: string | number, { min, max }: Range): { value: number } | { error: WholeError } {
  const value = typeof text === "number" ? text : readNumber(tidy(text));
  if (typeof value === "string") return { error: value };
  if (Number.isNaN(value)) return { error: "notNumber" };
  if (value !== Math.trunc(value)) return { error: "fraction" };
  if (value < min || value > max || !Number.isSafeInteger(value)) return { error: "range" };
  // Adding 0 turns -0 into 0.
  return { value: value + 0 };
}
