// The practice table in Node. In Vitest this takes the place of test/browser/support/index.ts, so steps serve both.
import { takeCoverage } from "node:v8";
import { test as base, inject, vi } from "vitest";
import { delaySequence } from "../../../practice/server/wire.ts";
import { Table, type TableOptions } from "../../browser/support/table.ts";
import { startClock, stopClock, wait } from "./clock.ts";
import { expect } from "./expect.ts";
import { NodePage } from "./page.ts";

export { expect, wait };
export { settled } from "../../browser/support/table.ts";
export type { Face, Seat } from "../../browser/support/seat.ts";
export type { Table, TableOptions };

const SEED = 1;
const UNCAUGHT = ["uncaughtException", "unhandledRejection"];

// What the seats and the server use of a browser, and Node 20 lacks.
URL.parse ??= (url, from) => (URL.canParse(url, from) ? new URL(url, from) : null);
Map.groupBy ??= (items, keyOf) =>
  [...items].reduce((map, item) => map.set(keyOf(item), [...(map.get(keyOf(item)) ?? []), item]), new Map());
Promise.withResolvers ??= () => {
  const settle = {};
  return Object.assign(settle, {
    promise: new Promise((resolve, reject) => Object.assign(settle, { resolve, reject })),
  });
};

interface Fixtures {
  generation: 13 | 14;
  /** Uncaught errors, console errors and missing files. Any still here at the end fail the test. */
  errors: string[];
  page: NodePage;
  open(options?: TableOptions): Promise<Table>;
}

export const test = base.extend<Fixtures>({
  // Vitest kills its workers, so they would never write what `npm run coverage` has counted.
  // oxlint-disable-next-line no-empty-pattern
  coverage: [({}, use) => use(null).then(takeCoverage), { scope: "file", auto: true }],

  generation: inject("generation"),

  errors: async ({ task: _ }, use) => {
    const errors: string[] = [];
    const note = (error) => errors.push(error?.stack ?? String(error));
    for (const event of UNCAUGHT) process.on(event, note);
    await use(errors);
    await new Promise(setImmediate);
    for (const event of UNCAUGHT) process.off(event, note);
    expect([...new Set(errors)], "errors at the table").toEqual([]);
  },

  page: async ({ errors }, use) => {
    startClock();
    vi.stubGlobal("matchMedia", () => ({ matches: false }));
    const random = delaySequence({ min: 0, max: 1, seed: SEED });
    vi.stubGlobal("crypto", { getRandomValues: (array) => array.map(() => random() * 2 ** 32) });
    const page = new NodePage(errors, random);
    await use(page);
    page.close();
    stopClock();
    vi.unstubAllGlobals();
  },

  open: async ({ page, generation }, use) => {
    await use((options = {}) => new Table(page, generation, options).open());
  },
});
