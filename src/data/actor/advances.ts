// What a character has taken for each level. One key for each, so that two seats' writes merge.
import { TEXT } from "../field-options.ts";

const { StringField, TypedObjectField } = foundry.data.fields;

/** A key's value is the score or skill that was raised, or the names of the items. Blank, it is not taken. */
export const advancesField = () => new TypedObjectField(new StringField(TEXT));

/** `what` is "score", "rank", or an origin's id and "grant" or "choice". */
export const advanceKey = (level: number, ...what: string[]): string => [level, ...what].join("-");

export const levelOfAdvance = (key: string): number => Number.parseInt(key);

/** How often the levels up to this one have raised the score. */
export const raisesOf = (
  { advances, level }: { advances: Record<string, string>; level: number },
  score: string,
): number =>
  Object.entries(advances).filter(
    ([key, value]) =>
      value === score && key === advanceKey(levelOfAdvance(key), "score") && levelOfAdvance(key) <= level,
  ).length;
