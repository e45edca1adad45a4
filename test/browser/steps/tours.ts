import type { Locator } from "@playwright/test";
import { button } from "./page.ts";
import { expect, type Seat } from "../support/index.ts";

/** Takes the tour that has begun to its end, and gives each step's title. */
export async function follow(seat: Seat, look?: (step: Locator, title: string) => Promise<void>) {
  const [step, titles] = [seat.locator(".tour-step"), [] as string[]];
  for (let last = false; !last;) {
    if (titles.length) await expect(step.locator("h2")).not.toHaveText(titles.at(-1));
    await expect(seat.locator(".tour-highlight")).toBeVisible();
    await expect(step).not.toContainText("ROC.");
    titles.push(await step.locator("h2").innerText());
    await look?.(step, titles.at(-1));
    last = (await button(step, "next").innerText()) === "Finish";
    await button(step, "next").click();
  }
  await expect(step).toHaveCount(0);
  return titles;
}
