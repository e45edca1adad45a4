import type { Locator } from "@playwright/test";
import { dealCards, furnish, showWelcome, tourDialogs, tourSheets, tourWindows } from "./gallery/index.ts";
import { brokenWords, overflows, smallTargets } from "./steps/overflow.ts";
import { expect, test } from "./support/index.ts";

const PHONE = { width: 380, height: 800 };

test.use({ hasTouch: true });

test("on a phone, in German, every target is 40 px, no word breaks, and windows stay on the screen @full", async ({
  open,
  page,
}) => {
  test.slow();
  const table = await open({ lang: "de" });
  const { gm, player1 } = table;
  await furnish(table);
  const cards = await dealCards(table);
  await page.setViewportSize(PHONE);

  async function check(name: string, roots: Locator, frames = roots) {
    await expect(roots.first()).toBeVisible();
    expect.soft(await smallTargets(roots), `small targets on ${name}`).toEqual([]);
    expect.soft(await brokenWords(roots), `broken words on ${name}`).toEqual([]);
    expect.soft(await overflows(frames), `overflows on ${name}`).toEqual([]);
  }

  async function checkWindow(name: string, window: Locator) {
    await check(name, window);
    const { x, width } = await window.boundingBox();
    expect.soft([x >= 0, x + width <= PHONE.width], `the sides of ${name}`).toEqual([true, true]);
  }

  await tourSheets(table, checkWindow);
  await tourDialogs(table, cards, checkWindow);
  await showWelcome(table);
  await tourWindows(table, checkWindow);
  for (const seat of [gm, player1])
    await check(`${seat.name}'s cards`, seat.locator("#chat .roc-card"), seat.locator("#chat .chat-message"));

  // The checks can fail.
  const sheet = await player1.openSheet();
  await sheet.locator("[data-action=toggleEditing]").evaluate((button) => {
    button.style.cssText = "min-width: 0 !important; width: 30px; overflow-wrap: anywhere";
  });
  expect(await smallTargets(sheet)).toHaveLength(1);
  expect(await brokenWords(sheet)).toEqual(["Bearbeiten"]);
});
