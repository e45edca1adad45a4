// What a new GM and a new player meet first, on laptops.
import type { Locator } from "@playwright/test";
import { heroButton, importStarterSet, named, PARTY } from "./steps/adventure.ts";
import { fitLaptops, onLaptops } from "./steps/last-fight.ts";
import { SCREEN } from "./steps/open-screen.ts";
import { button, panel } from "./steps/page.ts";
import { rigAnswer } from "./steps/play.ts";
import { press, welcome } from "./steps/welcome.ts";
import { expect, test } from "./support/index.ts";

/** Those that are drawn, also beyond a scrollbar. A shut fold is one, and a window's frame is Foundry's. */
const controlsIn = (part: Locator): Promise<number> =>
  part.evaluate(
    (root) =>
      [...root.querySelectorAll("button, input, select, textarea, summary, a")].filter(
        (each) => each.checkVisibility({ visibilityProperty: true }) && !each.closest(".window-header"),
      ).length,
  );

test("a newcomer meets no more controls than these, and the panel leaves the party in view", async ({ open }) => {
  const table = await open({ ...onLaptops(3), empty: true, adventure: true });
  const { gm, player1, players } = table;
  async function expectControls(part: Locator, count: number) {
    await expect(part).toBeVisible();
    await table.settled();
    expect.soft(await controlsIn(part), String(part)).toBe(count);
  }
  await fitLaptops(table);

  await expectControls(welcome(gm), 5);
  await importStarterSet(table);
  await expectControls(panel(player1), 7);
  for (const [index, seat] of players.entries()) await heroButton(seat, PARTY[index]).click();
  await expectControls(player1.windows(), 39);

  await named(gm.windows(), "Whose footprints are these?").click();
  await expectControls(panel(player1), 6);
  // It falls short by 2, so there is an offer to make it anyway.
  await rigAnswer(table, player1, [4, 4, 4, 4, 4, 3]);
  await button(panel(player1), "rollAttempt").click();
  await expect(button(panel(player1), "push")).toBeVisible();
  await expectControls(panel(player1), 6);
  await player1.showTab("chat");
  await expectControls(player1.lastCard().locator(".roc-card"), 4);
  await expectControls(gm.lastCard().locator(".roc-card"), 7);
  await press(gm, "Open the GM screen");
  await expect(gm.locator(".roc-forecast-word")).toBeVisible();
  await expectControls(gm.locator(SCREEN), 40);
  await button(gm.locator(SCREEN), "close").click();

  const [, pip] = players;
  for (const cue of ["Bring on the goblins", "Go to the hillside"]) {
    await named(gm.windows(), cue).click();
    await table.settled();
    const [box, first] = [
      await panel(pip).boundingBox(),
      await pip.locator(`#map [data-name="${PARTY[0]}"]`).boundingBox(),
    ];
    expect(first.x, cue).toBeGreaterThanOrEqual(box.x + box.width);
  }
});
