// What a fight's chances, turn by turn, say of it. They are whole percents, and only a beaten side makes one 0 or 100.
import { FAIR } from "./threat.ts";

/** A smaller change may be only the forecast's own error. */
const LEAST_SWING = 5;

export interface Arc {
  outcome: "won" | "lost" | "brokenOff";
  /** It stayed all but won, or all but lost, from first to last. */
  isForegone: boolean;
  /** The place of the lowest chance, or in a lost fight of the highest. */
  extreme: number;
  /** The place of the chance that the turning point led to, if there was one. */
  turn: number | undefined;
}

export const isDecided = (chance: number): boolean => chance === 0 || chance === 100;

/** The largest step towards the end, from where the fight last stood farthest from it. An earlier one did not last. */
function turningPlaceOf(towardsEnd: number[]): number | undefined {
  const start = towardsEnd.lastIndexOf(Math.min(...towardsEnd));
  const steps = towardsEnd.map((chance, place) => (place > start ? chance - (towardsEnd[place - 1] ?? 0) : 0));
  const largest = Math.max(...steps);
  return largest >= LEAST_SWING ? steps.indexOf(largest) : undefined;
}

export function arcOf(chances: number[]): Arc {
  const last = chances.at(-1) ?? 0;
  const towardsEnd = last >= 50 ? chances : chances.map((chance) => 100 - chance);
  return {
    outcome: isDecided(last) ? (last ? "won" : "lost") : "brokenOff",
    isForegone: Math.min(...towardsEnd) >= 100 * FAIR.win,
    extreme: chances.lastIndexOf(last ? Math.min(...chances) : Math.max(...chances)),
    turn: turningPlaceOf(towardsEnd),
  };
}
