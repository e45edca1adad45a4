import { sum } from "./dice.ts";
import { rule, type RuleOptions } from "./options.ts";

export function attributeBonus(score: number): number {
  return Math.floor((score - 10) / 2);
}

export function statModifier(score: number): number {
  return score - 10;
}

export function luckScore(level: number): number {
  return 10 + level;
}

/** `body` and `strength` are the Body and STR scores; `endurance` is a rank. */
export function maxHealth(
  { body, strength, level, endurance }: { body: number; strength: number; level: number; endurance: number },
  options?: Partial<RuleOptions>,
): number {
  return rule("majorActions", options) ? body + level * (2 + endurance) : strength + 2 * level;
}

/** Drops the highest and the lowest; the rest come highest first. */
export function keptScores(fiveScores: readonly number[]): number[] {
  return fiveScores.toSorted((a, b) => b - a).slice(1, -1);
}

/** A score is 5d6 without its highest and lowest die. */
export function rolledScore(fiveFaces: readonly number[]): number {
  return sum(keptScores(fiveFaces));
}

/** Each even level brings one skill rank. Going down brings none. */
export function ranksGained(fromLevel: number, toLevel: number): number {
  return Math.max(0, Math.floor(toLevel / 2) - Math.floor(fromLevel / 2));
}

/** With `advancement`, each odd level from 3 raises one attribute or stat by 1. */
export const raisesScore = (level: number): boolean => level >= 3 && level % 2 === 1;

/** The level that brought the oldest of the ranks that wait, which are the latest to have come. Below 2, none did. */
export const levelOfWaitingRank = (level: number, waiting: number): number => 2 * (Math.floor(level / 2) - waiting + 1);
