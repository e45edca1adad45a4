// The mixes of foes that a search moves through, and how far a mix's forecast is from the threat that is wanted.
import { sum } from "../dice.ts";
import type { Forecast } from "./forecast.ts";
import { DEADLY_BELOW, FAIR, threatOf, type Threat } from "./threat.ts";

export const THREATS = ["easy", "fair", "hard", "deadly"] as const satisfies Threat[];

/** So many foes of one kind, all of one level. */
export interface Band {
  count: number;
  level: number;
}

/** A band for each kind of foe. */
export type Mix = readonly Band[];

/** A kind of foe as it is, and how far it may go. Its count goes down to `least` while the kind stays. */
export interface Kind extends Band {
  least: Band;
  most: Band;
}

/** One number of a mix. */
export type Dial = readonly [kind: number, number: keyof Band];

export type Chances = Pick<Forecast, "win" | "down">;

/** Dropping a kind is a greater change than any that keeps them all. */
const DROPPED = 10_000;

export const headsIn = (mix: Mix): number => sum(mix.map(({ count }) => count));

export const keyOf = (mix: Mix): string => mix.map(({ count, level }) => `${count}@${level}`).join();

/** Each foe that comes or goes is one change, and so is each level by which a kind moves. */
export const changesBetween = (start: Mix, mix: Mix): number =>
  sum(
    start.map((was, kind) => {
      const { count, level } = mix[kind] ?? was;
      return count ? Math.abs(count - was.count) + Math.abs(level - was.level) : DROPPED + was.count;
    }),
  );

export const turned = (mix: Mix, [kind, number]: Dial, by: number): Mix =>
  mix.map((band, index) => (index === kind ? { ...band, [number]: band[number] + by } : band));

/** 1 if the fight must become harder, −1 if easier, and 0 if it has the threat. */
export const wayTo = (threat: Threat, chances: Chances): number =>
  Math.sign(THREATS.indexOf(threat) - THREATS.indexOf(threatOf(chances)));

const past = (...margins: number[]): number =>
  margins.some((margin) => margin > 0) ? sum(margins.filter((margin) => margin > 0)) : Math.max(...margins);

/** How far the chances are on the harder side of each threat's upper edge. Negative on the easier side. */
const PAST_EDGE: Record<Threat, (chances: Chances) => number> = {
  easy: ({ win, down }) => past(FAIR.win - win, down - FAIR.down.min),
  fair: ({ win, down }) => past(FAIR.win - win, down - FAIR.down.max),
  hard: ({ win }) => DEADLY_BELOW - win,
  deadly: () => -Infinity,
};

/** By how much the chances miss the threat. Within it, that is negative: how far they are from its nearer edge. */
export function gapTo(threat: Threat, chances: Chances): number {
  const easier = THREATS[THREATS.indexOf(threat) - 1];
  return Math.max(PAST_EDGE[threat](chances), easier ? -PAST_EDGE[easier](chances) : -Infinity);
}
