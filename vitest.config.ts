import { defineConfig } from "vitest/config";

const MINUTE = 60_000;

const table = (generation: 13 | 14) => ({
  resolve: {
    alias: [{ find: /^\.\.\/support\/index\.ts$/, replacement: `${import.meta.dirname}/test/table/support/index.ts` }],
  },
  test: {
    name: `v${generation}`,
    include: ["test/table/**/*.test.ts"],
    provide: { generation },
    globalSetup: "test/table/support/build.ts",
    // Every seat has its own modules anyway, and a worker that stays keeps its compiled code.
    isolate: false,
    // A page makes much short-lived garbage.
    execArgv: ["--max-semi-space-size=64"],
    testTimeout: 5 * MINUTE,
  },
});

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      { test: { name: "unit", include: ["test/unit/**/*.test.{ts,js}"], testTimeout: MINUTE } },
      table(14),
      table(13),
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
});
