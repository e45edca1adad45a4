import type { GroupMode, Outcome } from "./names.ts";

export function successesNeeded(mode: GroupMode, members: number): number {
  return { all: members, any: 1, most: Math.ceil(members / 2) }[mode];
}

/** Answers as soon as it is certain. A member is undecided while `null` or tied. */
export function groupOutcome(mode: GroupMode, outcomes: readonly (Outcome | null)[]): "success" | "failure" | null {
  if (outcomes.length === 0) return null;
  const needed = successesNeeded(mode, outcomes.length);
  if (outcomes.filter((outcome) => outcome === "success").length >= needed) return "success";
  return outcomes.filter((outcome) => outcome !== "failure").length < needed ? "failure" : null;
}
