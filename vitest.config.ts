import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const MINUTE = 60_000;
/** Each worker may take a gigabyte. */
const MOST_WORKERS = 4;

const seedsOf = (generation: number, length: number) => Array.from({ length }, (_, each) => generation * 100 + each);

/** `npm run bad-night` plays 80 bad nights and 20 nights of jobs on each generation: 100,000 actions in all. */
const badNights = (generation: number, mode: string) =>
  mode === "long"
    ? { actions: 500, seeds: seedsOf(generation, 80), seedsOfJobs: seedsOf(generation, 20) }
    : { actions: mode === "full" ? 400 : 150, seeds: [1], seedsOfJobs: [1] };

/** `npm run model` plays 20 longer games on each generation. */
const modelGames = (generation: number, mode: string) =>
  mode === "long"
    ? { steps: 300, seeds: seedsOf(generation, 20) }
    : { steps: generation === 14 ? 55 : 32, seeds: [generation] };

/** The main job, and whatever src/compat.ts tells apart. Any other mode than `npm test`'s plays every file on 13 too. */
const DIFFERS_ON_13 = [
  "areas",
  "attacks",
  "canvas",
  "conditions",
  "cool",
  "durations",
  "effects",
  "history",
  "input",
  "links",
  "measuring",
  "model",
  "moving",
  "starter-set",
  "stored",
  "tripping",
  "visibility",
];

const table = (generation: 13 | 14, mode: string) => ({
  resolve: {
    alias: [
      { find: /^\.\.\/support\/index\.ts$/, replacement: `${import.meta.dirname}/test/table/support/index.ts` },
      { find: "dompurify", replacement: `${import.meta.dirname}/test/table/support/purifier.ts` },
    ],
  },
  test: {
    name: `v${generation}`,
    include: [`test/table/${generation === 13 && mode === "test" ? `{${DIFFERS_ON_13.join()}}` : "*"}.test.ts`],
    provide: {
      generation,
      drawsOnDemand: mode !== "full",
      badNights: badNights(generation, mode),
      modelGames: modelGames(generation, mode),
    },
    globalSetup: "test/table/support/build.ts",
    // Every seat has its own modules anyway, and a worker that stays keeps its compiled code.
    isolate: false,
    // A page makes much garbage. Without a limit, V8 sizes the heap by the machine, and is in no hurry to collect it.
    execArgv: ["--max-semi-space-size=64", "--max-old-space-size=1024"],
    testTimeout: 5 * MINUTE,
  },
});

export default defineConfig(({ mode }) => ({
  test: {
    maxWorkers: Math.min(availableParallelism(), MOST_WORKERS),
    tags: [{ name: "full", description: "Run by `npm run test:full`, and left out of `npm test`." }],
    projects: [
      { test: { name: "unit", include: ["test/unit/**/*.test.{ts,js}"], testTimeout: MINUTE } },
      table(14, mode),
      table(13, mode),
      {
        test: {
          name: "package",
          include: ["test/package/**/*.test.ts"],
          testTimeout: 5 * MINUTE,
          hookTimeout: 10 * MINUTE,
        },
      },
    ],
  },
}));
