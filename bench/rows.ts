import { test } from "@playwright/test";

export interface Row {
  what: string;
  measured: string;
  figure: string;
  target: string;
  held: boolean;
}

export function report(row: Row) {
  test.info().annotations.push({ type: "row", description: JSON.stringify(row) });
}

export function median(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

/** Runs two sides by turns, swapping which goes first, and gives each side's samples without the warm-up's. */
export async function byTurns<Sample>(
  sides: [() => Promise<Sample>, () => Promise<Sample>],
  { warmUp, rounds }: { warmUp: number; rounds: number },
) {
  const samples: [Sample[], Sample[]] = [[], []];
  for (let round = 0; round < warmUp + rounds; round++) {
    for (const side of round % 2 ? [1, 0] : [0, 1]) samples[side].push(await sides[side]());
  }
  return samples.map((each) => each.slice(warmUp));
}

const milliseconds = (value: number) => `${Number(value.toPrecision(3))} ms`;

export function reportRatio(what: string, sides: { ms: number }[][], limit: { atMost: number } | { atLeast: number }) {
  const [one, other] = sides.map((samples) => median(samples.map(({ ms }) => ms)));
  const ratio = one / other;
  report({
    what,
    measured: `${milliseconds(one)} / ${milliseconds(other)}`,
    figure: `${ratio.toFixed(ratio < 20 ? 2 : 0)}×`,
    target: "atMost" in limit ? `≤ ${limit.atMost}×` : `≥ ${limit.atLeast}×`,
    held: "atMost" in limit ? ratio <= limit.atMost : ratio >= limit.atLeast,
  });
}
