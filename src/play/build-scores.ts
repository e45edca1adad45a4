// The two sets of three scores, rolled or standard.
import { ATTRIBUTES, keptScores, rolledScore, STATS, type Attribute, type Stat } from "../rules/index.ts";
import { setting } from "../settings.ts";

export type Score = Attribute | Stat;
export type ScoreSet = "attributes" | "stats";

export const SCORES: Record<ScoreSet, readonly Score[]> = { attributes: ATTRIBUTES, stats: STATS };

/** A house rule: what the dice leave on average, rounded. */
export const STANDARD_SCORES = [12, 11, 9];

export const setsInPlay = (): ScoreSet[] => (setting("majorActions") ? ["attributes", "stats"] : ["attributes"]);

export interface RolledSet {
  set: ScoreSet;
  /** Highest first, so that the first and the last are the ones dropped. So are the faces. */
  scores: { roll: Roll; faces: number[]; score: number }[];
  kept: number[];
}

export async function rollSet(set: ScoreSet): Promise<RolledSet> {
  const scores: RolledSet["scores"] = [];
  while (scores.length < 5) {
    const roll = await new Roll("5d6dl1dh1").evaluate();
    const faces = roll.dice.flatMap((die) => die.results.map(({ result }) => result)).toSorted((a, b) => b - a);
    scores.push({ roll, faces, score: rolledScore(faces) });
  }
  scores.sort((one, other) => other.score - one.score);
  return { set, scores, kept: keptScores(scores.map(({ score }) => score)) };
}
