import { inject } from "vitest";
import { expectToSurvive } from "../browser/steps/bad-night-checks.ts";
import { test } from "./support/index.ts";

const { BAD_NIGHT_SEED, BAD_NIGHT_ACTIONS } = process.env;
const nights = inject("badNights");
const actions = Number(BAD_NIGHT_ACTIONS ?? nights.actions);

for (const seed of BAD_NIGHT_SEED?.split(",").map(Number) ?? nights.seeds) {
  // Every seat hears every write, so one night in ten has the large table.
  const players = seed % 10 === 1 ? 6 : 2;
  test(
    `a bad night of ${actions} actions loses nothing and does nothing twice, with seed ${seed}`,
    { timeout: actions * 2000 },
    async ({ open }) => expectToSurvive(await open({ players, gms: 2 }), { seed, actions, onDemand: true }),
  );
}
