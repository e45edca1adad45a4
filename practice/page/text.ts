import english from "../lang/en.json";

export const { Page: TEXT, World: NAMES } = english.PRACTICE;

export const fill = (text: string, values: Record<string, string | number>): string =>
  text.replace(/\{(\w+)\}/g, (_, key: string) => String(values[key]));
