// The two sets of three scores, rolled or standard.
import { ATTRIBUTES, STATS, type Attribute, type Stat } from "../rules/index.ts";
import { setting } from "../settings.ts";

export type Score = Attribute | Stat;
export type ScoreSet = "attributes" | "stats";

export const SCORES: Record<ScoreSet, readonly Score[]> = { attributes: ATTRIBUTES, stats: STATS };

/** A house rule: what the dice leave on average, rounded. */
export const STANDARD_SCORES = [12, 11, 9];

export const setsInPlay = (): ScoreSet[] => (setting("majorActions") ? ["attributes", "stats"] : ["attributes"]);

/** Five scores, highest first, so that the first and the last are the ones dropped. */
export async function rollFiveScores(): Promise<Roll.Evaluated<Roll>[]> {
  const rolls = [];
  while (rolls.length < 5) rolls.push(await new Roll("5d6dl1dh1").evaluate());
  return rolls.toSorted((one, other) => other.total - one.total);
}
