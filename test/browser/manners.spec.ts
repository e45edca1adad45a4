// The system shares the keyboard, the screen and the token HUD with Foundry.
import { LOSE } from "./steps/dice.ts";
import { button, dialog, edit, showTab, tabTo, unfold } from "./steps/page.ts";
import { roll } from "./steps/play.ts";
import { startFight } from "./steps/world.ts";
import { expect, test } from "./support/index.ts";

test("after a click on any of the system's controls, T targets", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await startFight(table, ["Brannoc", "Goblin 1"]);
  await roll(player1, "rollStrike", {}, LOSE);
  await gm.chat("[[/luck]]");
  await table.settled();
  let turn = 0;
  async function targets(seat) {
    const name = `Goblin ${(turn++ % 2) + 1}`;
    await table.settled();
    // A window may lie over the tokens.
    await seat.token(name).locator(".token-select").dispatchEvent("pointermove");
    await seat.press("KeyT");
    expect(await seat.targets()).toEqual([name]);
  }

  await player1.locator("#chat .roc-link").click();
  await targets(player1);
  const sheet = await player1.openSheet();
  await showTab(sheet, "items");
  await targets(player1);
  await button(sheet, "useItem").first().click();
  await targets(player1);
  await button(sheet, "useItem")
    .first()
    .click({ modifiers: ["Shift"] });
  await dialog(player1).locator("[type=submit]").first().click();
  await targets(player1);

  await gm.locator("button.roc-pip.roc-spent").first().click();
  await targets(gm);
  await gm.run(() => game.system.api.openGmScreen());
  await unfold(gm.locator("#roc-gm-screen"), "standing");
  await targets(gm);
  await gm.locator("#roc-gm-screen .roc-gm-standing label").first().click();
  await targets(gm);
});

test("Escape closes a dialog alone, and the keyboard is back where it was", async ({ open, page }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  const sheet = await player1.openSheet();
  await unfold(sheet, "commands");
  await player1.locator("#chat-message").focus();
  for (const action of ["declare", "night"]) {
    await tabTo(button(sheet, action));
    await page.keyboard.press("Enter");
    await expect(player1.locator(".roc-dialog :focus, .dialog :focus")).toHaveCount(1);
    await page.keyboard.press("Escape");
    await expect(player1.locator(".roc-dialog, .dialog")).toHaveCount(0);
    await expect(button(sheet, action)).toBeFocused();
  }
  await expect(player1.cards()).toHaveCount(0);
});

test("a detached sheet opens its dialogs beside itself", async ({ open, generation }) => {
  test.skip(generation < 14, "Only 14 can detach a window.");
  const { player1 } = await open({ players: 1 });
  const detached = await player1.detach(await player1.openSheet());
  await detached.locator("[data-kind=test][data-attribute=str]").click({ modifiers: ["Shift"] });
  await detached.locator(".roc-dialog [type=submit]").first().click();
  await expect(player1.cards()).toHaveCount(1);
  await showTab(await edit(detached), "items");
  await button(detached, "deleteItem").first().click();
  await detached.locator(".dialog [data-action=yes]").click();
  await expect.poll(() => player1.run(() => game.user.character.items.size)).toBe(1);
  await button(detached, "editItem").first().click();
  await expect(detached.locator(".roc-item")).toBeVisible();

  await player1.run(() => game.system.api.roll({ attribute: "str" }, { shiftKey: true }));
  await expect(dialog(player1)).toBeVisible();
});

test("a scene control and G open and close the GM screen, for a GM alone", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const screen = gm.locator("#roc-gm-screen");
  await gm.locator("#scene-controls").getByRole("button", { name: "GM screen" }).click();
  await expect(screen).toBeVisible();
  await gm.press("KeyG");
  await expect(screen).toHaveCount(0);
  await gm.press("KeyG");
  await expect(screen).toBeVisible();

  await player1.press("KeyG");
  await table.settled();
  await expect(player1.locator("#roc-gm-screen, [data-tool=rocGmScreen]")).toHaveCount(0);
});

test("whatever is unfolded on a card stays so across a redraw", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const card = gm.card(await roll(player1, "declare", "I leap"));
  await card.locator("[data-ruling=done]").click();
  await card.getByText("Change the ruling").click();
  await card.locator("button[data-ruling=impossible]").click();
  await expect(card.locator(".roc-ruling")).toHaveAttribute("data-ruling", "impossible");
  await expect(card.locator("button[data-ruling=done]")).toBeVisible();
});
