// A forecast in one word.
import type { Forecast } from "./forecast.ts";

/** What a fight that matches the party comes to. */
export const FAIR = { win: 0.9, rounds: { min: 3, max: 5 }, down: { min: 0.2, max: 0.5 } } as const;
export const DEADLY_BELOW = 0.6;

export type Threat = "easy" | "fair" | "hard" | "deadly";

export function threatOf({ win, down }: Pick<Forecast, "win" | "down">): Threat {
  if (win < DEADLY_BELOW) return "deadly";
  if (win < FAIR.win || down > FAIR.down.max) return "hard";
  return down < FAIR.down.min ? "easy" : "fair";
}
