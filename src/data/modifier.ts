import { ownName } from "../config.ts";
import { sum } from "../rules/index.ts";

/** One line of a sum: a term of the game under its `key`, or an item or effect under its `name`. A term that the GM has renamed has both. */
export interface Modifier {
  key: string;
  name: string;
  value: number;
}

export const term = (key: string, value: number): Modifier => ({ key, name: ownName(key), value });
export const named = (name: string, value: number): Modifier => ({ key: "", name, value });

export const total = (modifiers: readonly Modifier[]): number => sum(modifiers.map(({ value }) => value));

export const withoutZeros = (modifiers: Modifier[]): Modifier[] => modifiers.filter(({ value }) => value !== 0);
