import { inject } from "vitest";
import { expectJobsToSurvive } from "../browser/steps/bad-night-of-jobs-checks.ts";
import { test } from "./support/index.ts";

const { BAD_NIGHT_SEED, BAD_NIGHT_ACTIONS } = process.env;
const nights = inject("badNights");
const actions = Number(BAD_NIGHT_ACTIONS ?? nights.actions);

for (const seed of BAD_NIGHT_SEED?.split(",").map(Number) ?? nights.seedsOfJobs) {
  test(
    `a bad night of ${actions} jobs makes and loses nothing, with seed ${seed}`,
    { timeout: actions * 2000 },
    async ({ open }) => expectJobsToSurvive(await open({ players: 3, gms: 1 + (seed % 2) }), { seed, actions }),
  );
}
