// The two sets of three scores, rolled or standard.
import { offeredSkills } from "../../../config.ts";
import { SYSTEM_ID } from "../../../constants.ts";
import { isItem, type Character } from "../../../data/world.ts";
import { ATTRIBUTES, keptScores, rolledScore, STATS, type Attribute, type Stat } from "../../../rules/index.ts";
import { setting } from "../../../settings.ts";
import { mustBeGM } from "../../core/preconditions.ts";
import { written } from "../../core/writes.ts";

export type Score = Attribute | Stat;
type ScoreSet = "attributes" | "stats";

export const SCORES: Record<ScoreSet, readonly Score[]> = { attributes: ATTRIBUTES, stats: STATS };

export const setsInPlay = (): ScoreSet[] => (setting("majorActions") ? ["attributes", "stats"] : ["attributes"]);

export function storedScores(actor: Character): Record<Score, { score: number }> {
  const { attributes, stats } = actor.system._source;
  return { ...attributes, ...stats };
}

/** Whether the actor has nothing that building would replace. */
export const isUnbuilt = (actor: Character): boolean =>
  Object.values(storedScores(actor)).every(({ score }) => score === 10) &&
  offeredSkills().every((skill) => !actor.system.rankOf(skill)) &&
  !actor.items.some((item) => isItem(item, "origin"));

interface RolledScore {
  roll: Roll;
  /** Lowest first. */
  faces: number[];
  score: number;
}

/** Five scores, highest first, so that the first and the last are the ones dropped. */
async function rollFiveScores(): Promise<RolledScore[]> {
  const scores: RolledScore[] = [];
  while (scores.length < 5) {
    const roll = await new Roll("5d6").evaluate();
    const faces = roll.dice.flatMap((die) => die.values).toSorted((one, other) => one - other);
    scores.push({ roll, faces, score: rolledScore(faces) });
  }
  return scores.toSorted((one, other) => other.score - one.score);
}

export type RolledSets = Partial<Record<ScoreSet, number[]>>;

/** An actor rolls each set once, whoever builds it and however often, until a GM allows a new roll. */
export const rolledFor = (actor: Character): RolledSets => actor.getFlag(SYSTEM_ID, "rolledScores") ?? {};

const saveRolled = (actor: Character, rolledScores: RolledSets | null): Promise<unknown> =>
  written(actor.update({ flags: { [SYSTEM_ID]: { rolledScores } } }, { diff: false }));

/** Rolls the sets that the actor has not rolled yet, and returns them. They are stored before anybody sees them. */
export async function rollScores(actor: Character): Promise<Record<string, RolledScore[]>> {
  const sets: Record<string, RolledScore[]> = {};
  const kept: RolledSets = {};
  for (const set of setsInPlay().filter((each) => !rolledFor(actor)[each])) {
    kept[set] = keptScores((sets[set] = await rollFiveScores()).map(({ score }) => score));
  }
  if (Object.keys(kept).length) await saveRolled(actor, kept);
  return sets;
}

export async function allowNewRoll(actor: Character): Promise<void> {
  mustBeGM();
  await saveRolled(actor, null);
}
