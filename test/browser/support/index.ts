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
    await use((options = {}) => new Table(page, generation, options).open());
  },
});
