import type { Frame, Page } from "@playwright/test";
import axe from "axe-core";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

async function violationsIn(frame: Frame, selector: string, rules = WCAG): Promise<string[]> {
  if (!(await frame.evaluate(() => "axe" in globalThis))) await frame.evaluate(`${axe.source}; null`);
  return frame.evaluate(
    async ([within, runOnly]) => {
      const options = { runOnly, resultTypes: ["violations"], preload: false, iframes: false };
      const { violations: found, passes } = await globalThis.axe.run(within, options);
      if (!found.length && !passes.some(({ id }) => id === "color-contrast"))
        return ["axe judged no text for contrast"];
      return found.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)}: ${failureSummary}`),
      );
    },
    [selector, rules] as const,
  );
}

/** What axe finds against WCAG 2.2 AA: on the page and in every seat, or in one seat's elements that match a selector. */
export async function violations(page: Page, within?: { seat: string; selector: string; rules?: string[] }) {
  if (within) return violationsIn(page.frame(within.seat), within.selector, within.rules);
  return (await Promise.all(page.frames().map((frame) => violationsIn(frame, ":root")))).flat();
}
