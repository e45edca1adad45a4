import { RANGES, type Outcome } from "./names.ts";

const PAIN_PER_SAVE = 5;

/** A risk of 0 or less costs nothing. */
export function surpassingRisk(action: { riskLevel: number; difficulty: number; margin: number }): number {
  return action.riskLevel + action.difficulty - action.margin;
}

export function checkDifficulty(target: number): number {
  return target - 10;
}

/** A failed soak costs as much health as it failed by: at least 1, at most the risk. */
export function soakLoss({ outcome, margin, risk }: { outcome: Outcome; margin: number; risk: number }): number {
  return outcome === "failure" && risk > 0 ? Math.min(Math.max(1, -margin), risk) : 0;
}

export function faintsOutright(pain: number): boolean {
  return pain >= RANGES.pain.max;
}

export function mustSaveAgainstFainting(before: number, after: number): boolean {
  return !faintsOutright(after) && Math.floor(after / PAIN_PER_SAVE) > Math.floor(before / PAIN_PER_SAVE);
}

/** What it calls for when pain that stood at `before` changes by `actual`. */
export function faintingAt({ before, actual }: { before: number; actual: number }): "save" | "outright" | null {
  if (actual <= 0) return null;
  if (faintsOutright(before + actual)) return "outright";
  return mustSaveAgainstFainting(before, before + actual) ? "save" : null;
}
