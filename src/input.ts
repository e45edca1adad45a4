import { LIMITS } from "./constants.ts";
import { t } from "./i18n.ts";
import { Refusal } from "./refusal.ts";
import { MAX_FLAT, withRollData } from "./rules/formula.ts";
import { formatFormula, isSigned, MAX_DICE, parseFormula, parseWhole, type Formula } from "./rules/index.ts";
import type { Range } from "./rules/typed.ts";

export const isBlank = (typed: unknown): boolean => asText(typed) === "";

/** What two spellings of one name have in common. */
export const folded = (typed: unknown): string => asText(typed).replace(/\s+/g, " ").toLowerCase();

function asText(typed: unknown): string {
  if (typed === undefined || typed === null) return "";
  return typeof typed === "string" ? typed.trim() : JSON.stringify(typed);
}

/** As much of what was typed as a refusal quotes. */
export const excerpt = (typed: unknown): string => asText(typed).slice(0, 40);

export function readWhole(typed: unknown, field: string, range: Range = LIMITS.number): number {
  const read = parseWhole(typeof typed === "number" ? typed : asText(typed), range);
  if ("error" in read) throw new Refusal(`number.${read.error}`, { field, typed: excerpt(typed), ...range });
  return read.value;
}

export function readOptionalWhole(typed: unknown, field: string, range?: Range): number | null {
  return isBlank(typed) ? null : readWhole(typed, field, range);
}

/** As in a token's bar: a number with a sign is added to the value, and stops at either end. */
export function readBar(typed: unknown, field: string, { value, max }: { value: number; max: number }): number {
  if (!isSigned(asText(typed))) return readWhole(typed, field, { min: 0, max });
  return Math.clamp(value + readWhole(typed, field), 0, max);
}

/** Money or a quantity. A number with a sign is added to what is held, and taking more than that is refused. */
export function readStock(typed: unknown, field: string, held: number, max: number): number {
  if (!isSigned(asText(typed))) return readWhole(typed, field, { min: 0, max });
  const after = held + readWhole(typed, field, { min: -max, max });
  if (after < 0) throw new Refusal("notThatMany", { held });
  if (after > max) throw new Refusal("loot.tooMany", { what: field, max });
  return after;
}

export function readText(typed: unknown, field: string, max: number = LIMITS.text): string {
  const text = asText(typed);
  if (text.length > max) throw new Refusal("tooLong", { field, max });
  return text;
}

export function readName(typed: unknown, max?: number): string {
  if (isBlank(typed)) throw new Refusal("noName");
  return readText(typed, t("Field.name"), max);
}

/** Whether it has the form of one of Foundry's ids. */
export const isId = (given: unknown): given is string => typeof given === "string" && /^[a-z\d]{16}$/i.test(given);

export const isOneOf = <Choice extends string>(typed: unknown, choices: readonly Choice[]): typed is Choice =>
  choices.some((choice) => choice === typed);

export function readChoice<const Choice extends string>(
  typed: unknown,
  field: string,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((each) => folded(each) === folded(typed));
  if (choice !== undefined) return choice;
  if (isBlank(typed)) throw new Refusal("noChoice", { field });
  throw new Refusal("choice", { field, typed: excerpt(typed), choices: choices.filter(Boolean).join(", ") });
}

/** With roll data, it may hold references such as `@level`. */
export function readFormula(typed: unknown, field = t("Field.damage"), data?: object): Formula {
  const text = asText(typed);
  const hasData = data && text.includes("@") && text.length <= LIMITS.text;
  const filled = hasData ? withRollData(text, (path) => foundry.utils.getProperty(data, path)) : { text };
  if ("unknown" in filled) throw new Refusal("formula.unknownData", { field, typed: excerpt(filled.unknown) });
  const read = parseFormula(filled.text);
  if ("formula" in read) return read.formula;
  const max = read.error === "tooLarge" ? MAX_FLAT : MAX_DICE;
  throw new Refusal(`formula.${read.error}`, { field, typed: excerpt(typed), max });
}

export function tidyFormula(typed: unknown, field?: string, data?: object): string {
  if (isBlank(typed)) return "";
  const formula = formatFormula(readFormula(typed, field, data));
  return asText(typed).includes("@") ? asText(typed) : formula;
}

/** A macro may pass one thing, an array or a set. */
export function readList(given: unknown): unknown[] {
  if (given === undefined || given === null) return [];
  return Array.isArray(given) || given instanceof Set ? [...given] : [given];
}
