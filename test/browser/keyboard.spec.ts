import type { Locator } from "@playwright/test";
import { field, tabTo } from "./steps/page.ts";
import { expect, type Seat, test } from "./support/index.ts";

test("by keyboard alone the table rolls, proposes, votes and applies, and a screen reader hears it", async ({
  open,
  page,
}) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  const { keyboard } = page;

  /** Each seat stands for another computer, so the keyboard starts in its chat box. */
  const sitAt = (seat: Seat) => seat.locator("#chat-message").focus();
  async function press(control: Locator, key = "Enter") {
    await tabTo(control);
    await keyboard.press(key);
    await table.settled();
  }
  async function pressOnCard(seat: Seat, button: string, key?: string) {
    await press(seat.lastCard().locator(button), key);
    await expect(seat.lastCard().locator(button)).toHaveCount(0);
    await expect(seat.lastCard().locator(":focus")).toHaveCount(1);
  }

  const sheet = await player1.openSheet();
  const strength = sheet.locator("[data-kind=test][data-attribute=str]");
  await sitAt(player1);
  await player1.dice([2, 2, 3, 4, 4, 4]);
  await press(strength);
  await expect(strength).toBeFocused();
  await expect(player2.locator(".roc-reader")).toContainText("Brannoc: Failure");

  await press(player1.lastCard().locator("[data-action=proposeCool]"));
  await expect(player1.locator(".roc-dialog [name=pitch]")).toBeFocused();
  await keyboard.type("I kick the door in");
  await keyboard.press("Enter");
  await expect(player1.lastCard().locator(":focus")).toHaveCount(1);
  await expect(player2.locator(".roc-reader")).toContainText("The table votes.");

  // Another's vote redraws the card under this voter's hands.
  await sitAt(player2);
  await tabTo(player2.lastCard().locator("[data-action=voteYes]"));
  await gm.lastCard().locator("[data-action=voteYes]").dispatchEvent("click");
  await expect(player2.lastCard().locator("[data-vote=yes]")).toHaveCount(2);
  await expect(player2.lastCard().locator("[data-action=voteYes]")).toBeFocused();
  await pressOnCard(player2, "[data-action=voteYes]", "Space");
  await expect(player1.locator(".roc-reader")).toContainText("Player 2: yes");

  await sitAt(player1);
  await pressOnCard(player1, "[data-option=doubleAction]");
  await expect(player2.locator(".roc-reader")).toContainText("Brannoc: Success");
  await press(player1.lastCard().locator(".roc-opener").first());
  await expect(player1.lastCard().locator(".roc-sum[open] .roc-lines")).toContainText("Rule of cool");

  await gm.dice([6, 5, 4, [2, 3]]);
  await gm.run(async () => {
    const { actors } = globalThis.game;
    await actors.getName("Goblin").rollStrike({ targets: [actors.getName("Brannoc")] });
  });
  await table.settled();
  const health = field(sheet, "health.value");
  const before = Number(await health.inputValue());
  const damage = Number(await player1.lastCard().locator(".roc-damage .roc-total").textContent());
  await pressOnCard(player1, "[data-action=apply]");
  await expect(health).toHaveValue(String(before - damage));
});
