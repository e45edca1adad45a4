import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { Table, type TableOptions } from "./table.ts";

export { expect };
export type { Face, Seat } from "./seat.ts";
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

/** What axe finds against WCAG 2.2 AA: on the whole page, or in one seat's elements that match a selector. */
export async function violations(page: Page, within?: { seat: string; selector: string }) {
  const axe = new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]);
  if (within) axe.include([`iframe[name="${within.seat}"]`, within.selector]);
  const results = await axe.analyze();
  return results.violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target.join(" ")}: ${node.failureSummary}`),
  );
}
