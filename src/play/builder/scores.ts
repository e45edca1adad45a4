// The two sets of three scores, rolled or standard.
import { ATTRIBUTES, rolledScore, STATS, type Attribute, type Stat } from "../../rules/index.ts";
import { setting } from "../../settings.ts";

export type Score = Attribute | Stat;
export type ScoreSet = "attributes" | "stats";

export const SCORES: Record<ScoreSet, readonly Score[]> = { attributes: ATTRIBUTES, stats: STATS };

export const setsInPlay = (): ScoreSet[] => (setting("majorActions") ? ["attributes", "stats"] : ["attributes"]);

export interface RolledScore {
  roll: Roll;
  /** Lowest first. */
  faces: number[];
  score: number;
}

/** Five scores, highest first, so that the first and the last are the ones dropped. */
export async function rollFiveScores(): Promise<RolledScore[]> {
  const scores: RolledScore[] = [];
  while (scores.length < 5) {
    const roll = await new Roll("5d6").evaluate();
    const faces = roll.dice.flatMap((die) => die.values).toSorted((one, other) => one - other);
    scores.push({ roll, faces, score: rolledScore(faces) });
  }
  return scores.toSorted((one, other) => other.score - one.score);
}
