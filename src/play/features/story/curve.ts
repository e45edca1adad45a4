// The points of a fight that count.
import type { CurvePoint, Story } from "./points.ts";

/** Oldest first. A round that the tracker was stepped back from, to play an earlier one, was a slip, and is left out. */
export function curveOf({ points = {} }: Story, round = Infinity): CurvePoint[] {
  const kept: CurvePoint[] = [];
  for (const point of Object.values(points).toSorted((one, other) => other.order - one.order))
    if (point.round <= (kept[0]?.round ?? round)) kept.unshift(point);
  return kept;
}
