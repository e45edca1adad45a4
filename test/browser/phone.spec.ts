import type { Locator } from "@playwright/test";
import { openEditor } from "./steps/campaign.ts";
import { dealCards, furnish, tourDialogs, tourSheets } from "./steps/gallery.ts";
import { brokenWords, overflows, smallTargets } from "./steps/overflow.ts";
import { closeWindows, panel } from "./steps/page.ts";
import { expect, test } from "./support/index.ts";

const PHONE = { width: 380, height: 800 };

test.use({ hasTouch: true });

test("on a phone, in German, every target is 40 px, no word breaks, and windows stay on the screen", async ({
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

  for (const seat of [gm, player1])
    await check(`${seat.name}'s cards`, seat.locator("#chat .roc-card"), seat.locator("#chat .chat-message"));
  await tourSheets(table, checkWindow);
  await tourDialogs(table, cards, checkWindow);
  await gm.run(() => game.system.api.openGmScreen());
  await checkWindow("the GM screen", gm.locator(".roc-gm-screen"));
  await closeWindows(gm);
  await checkWindow("the campaign editor", await openEditor(gm));
  await closeWindows(gm);
  await gm.run(
    async () => void (await new (game.settings.menus.get("rule-of-cool.options").type)().render({ force: true })),
  );
  await checkWindow("the optional rules", gm.windows());
  await closeWindows(gm);
  await player1.showTab("combat");
  await checkWindow("the waiting panel", panel(player1));
  const sheet = await player1.openSheet();
  await sheet.locator("[data-action=build]").dispatchEvent("click");
  const builder = player1.locator(".roc-builder");
  await expect(builder).toBeVisible();
  for (const step of await builder.locator("[data-application-part=steps] [data-move=go]").all()) {
    await step.dispatchEvent("click");
    await table.settled();
    await checkWindow("the builder", builder);
  }

  // The checks can fail.
  await sheet.locator("[data-action=toggleEditing]").evaluate((button) => {
    button.style.cssText = "min-width: 0 !important; width: 30px; overflow-wrap: anywhere";
  });
  expect(await smallTargets(sheet)).toHaveLength(1);
  expect(await brokenWords(sheet)).toEqual(["Bearbeiten"]);
});
