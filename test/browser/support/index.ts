import { test as base, expect } from "@playwright/test";
import { Table, type TableOptions } from "./table.ts";

export { expect };
export { violations } from "./axe.ts";
export type { Face, Seat } from "./seat.ts";
export { settled } from "./table.ts";
export type { Table, TableOptions };

interface Fixtures {
  generation: 13 | 14;
  /** Uncaught errors, console errors and failed requests. Any still here at the end fail the test. */
  errors: string[];
  open(options?: TableOptions): Promise<Table>;
}

/** Runs in every frame. Each seat throws its own dice, and the same ones in every run. */
function seedDice() {
  let state = [...window.name].reduce((sum, letter) => Math.imul(sum, 31) + letter.charCodeAt(0), 1);
  Math.random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

export const test = base.extend<Fixtures>({
  generation: [14, { option: true }],

  errors: [
    async ({ page }, use) => {
      const errors: string[] = [];
      page.on("pageerror", (error) => errors.push(error.stack || error.message));
      page.on(
        "console",
        (message) => message.type() === "error" && errors.push(`${message.text()} (${message.location().url})`),
      );
      await use(errors);
      expect(errors, "errors on the page").toEqual([]);
    },
    { auto: true },
  ],

  open: async ({ page, generation }, use) => {
    await page.addInitScript(seedDice);
    await use((options = {}) => new Table(page, generation, options).open());
  },
});
