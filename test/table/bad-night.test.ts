import { inject } from "vitest";
import { expectToSurvive } from "../browser/steps/bad-night-checks.ts";
import { test } from "./support/index.ts";

const { BAD_NIGHT_SEED, BAD_NIGHT_ACTIONS } = process.env;
const nights = inject("badNights");
const actions = Number(BAD_NIGHT_ACTIONS ?? nights.actions);

for (const seed of BAD_NIGHT_SEED?.split(",").map(Number) ?? nights.seeds) {
  test(
    `a bad night of ${actions} actions loses nothing and does nothing twice, with seed ${seed}`,
    { timeout: actions * 2000 },
    async ({ open }) => expectToSurvive(await open({ players: 6, gms: 2 }), { seed, actions, onDemand: true }),
  );
}
