import type { Outcome } from "./names.ts";

export interface TaskProgress {
  points: number;
  rolls: number;
  state: "open" | "finished" | "lost";
}

/** Success earns 1 point, and 1 more for each full 5 of positive margin. A failure by 10 or more loses 1. */
export function taskPoints({ outcome, margin }: { outcome: Outcome; margin: number }): number {
  if (outcome === "success") return 1 + Math.floor(Math.max(0, margin) / 5);
  return outcome === "failure" && margin <= -10 ? -1 : 0;
}

/** `earned` holds each roll's points, in order. Rolls made after the task closed do not count. */
export function taskProgress(task: {
  needed: number;
  rollLimit: number | null;
  earned: readonly number[];
}): TaskProgress {
  const limit = task.rollLimit ?? Infinity;
  let points = 0;
  let rolls = 0;
  for (const earned of task.earned) {
    if (points >= task.needed || rolls >= limit) break;
    points = Math.max(0, points + earned);
    rolls++;
  }
  if (points >= task.needed) return { points, rolls, state: "finished" };
  return { points, rolls, state: rolls >= limit ? "lost" : "open" };
}
