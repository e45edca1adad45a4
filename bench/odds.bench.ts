import { expect, test } from "../test/browser/support/index.ts";
import { byTurns, reportRatio } from "./rows.ts";

// Both run inside a seat, on a new DL for each call, so that no answer can come from a cache.

function exact(first: number) {
  const { testOdds } = game.system.api.rules;
  // One call is too short for the page's clock.
  const CALLS = 1000;
  const start = performance.now();
  const odds = Array.from({ length: CALLS }, (_, call) => {
    const modifier = first * CALLS + call;
    return testOdds({ modifier, difficulty: modifier + 3 });
  });
  return { ms: (performance.now() - start) / CALLS, odds: odds[0] };
}

function everyRoll(modifier: number) {
  const { resolveTest } = game.system.api.rules;
  const faces = [1, 2, 3, 4, 5, 6];
  const rolls = faces.flatMap((a) => faces.flatMap((b) => faces.map((c) => [a, b, c])));
  const CALLS = 10;
  let wins = 0;
  const start = performance.now();
  for (let call = 0; call < CALLS; call++) {
    for (const actionDice of rolls) {
      for (const resistanceDice of rolls) {
        const { outcome } = resolveTest({ actionDice, resistanceDice, modifier, difficulty: modifier + 3 });
        wins += outcome === "success" ? 1 : outcome === "tie" ? 0.5 : 0;
      }
    }
  }
  return { ms: (performance.now() - start) / CALLS, odds: wins / CALLS / rolls.length ** 2 };
}

test("exact odds against trying every roll", async ({ open }) => {
  const { gm } = await open({ players: 1 });
  let turn = 0;
  const sides = await byTurns([() => gm.run(everyRoll, turn++), () => gm.run(exact, turn++)], {
    warmUp: 5,
    rounds: 20,
  });
  expect(sides[1][0].odds).toBeCloseTo(sides[0][0].odds, 12);
  reportRatio("3d6 against 3d6: all 46,656 rolls / exact odds", sides, { atLeast: 50 });
});
