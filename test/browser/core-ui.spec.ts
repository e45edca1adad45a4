// Where the system's windows and cards meet what Foundry itself does with secrets and keys.
import { LOSE } from "./steps/dice.ts";
import { roll, use } from "./steps/play.ts";
import { startFight, update } from "./steps/world.ts";
import { expect, test } from "./support/index.ts";

const secret = (id, text) => `<section class="secret" id="secret-${id}"><p>${text}</p></section>`;

test("an owner reveals one secret in the notes to an observer, and hides it again", async ({ open }) => {
  const table = await open();
  const { player1, player2 } = table;
  const notes = `<p>A smith.</p>${secret("heir", "The lost heir.")}${secret("debt", "Deep in debt.")}`;
  await update(table, "Brannoc", { "system.notes": notes, "ownership.default": 2 });
  const uuid = await player1.run(() => game.user.character.uuid);
  const [own, seen] = [await player1.openSheet(), await player2.openSheet(uuid)];
  for (const sheet of [own, seen]) await sheet.locator("[data-action=tab][data-tab=notes]").click();
  await expect(seen.locator(".roc-prose p")).toHaveText(["A smith."]);

  await own.locator("#secret-heir").getByRole("button", { name: "Reveal" }).click();
  await expect(seen.locator(".roc-prose p")).toHaveText(["A smith.", "The lost heir."]);
  await own.locator("#secret-heir").getByRole("button", { name: "Hide" }).click();
  await expect(seen.locator(".roc-prose p")).toHaveText(["A smith."]);
  expect(await player1.run(() => game.user.character.system.notes)).toBe(notes);
});

test("Tab and Space work on a card and in a window, though Foundry takes them outside a form", async ({
  open,
  page,
}) => {
  const table = await open({ players: 1 });
  const { player1 } = table;

  const card = player1.card(await roll(player1, "rollTest", { attribute: "str", difficulty: 6 }, LOSE));
  const sum = card.locator(".roc-opener").first();
  await sum.press("Space");
  await expect(card.locator(".roc-sum").first()).toHaveAttribute("open");
  await page.keyboard.press("Tab");
  await expect(card.locator(".roc-opener").nth(1)).toBeFocused();

  // A roll link belongs to no form, even on a sheet.
  await update(table, "Brannoc", { "system.notes": "<p>[[/test dex 6]] [[/luck]]</p>" });
  const sheet = await player1.openSheet();
  await sheet.locator("[data-action=tab][data-tab=notes]").click();
  await sheet.locator(".roc-link").first().press("Tab");
  await expect(sheet.locator(".roc-link").last()).toBeFocused();
  await page.keyboard.press("Space");
  await expect(player1.cards()).toHaveCount(2);
});

test("Space presses the system's buttons in the tracker, a plain message and the Actors tab", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await startFight(table, ["Brannoc", "Goblin 1"]);
  await player1.target("Goblin 1");
  await use(player1, "Dagger", LOSE);
  const spent = gm.locator("#combat button.roc-pip.roc-spent");
  await table.settled();
  const before = await spent.count();
  await spent.first().press("Space");
  await expect.poll(() => spent.count()).toBeLessThan(before);

  await gm.chat("[[/test str 6]]");
  await gm.locator("#chat .roc-link").press("Space");
  await expect(gm.cards()).toHaveCount(3);

  await gm.getByRole("button", { name: "Actors" }).click();
  await gm.locator(".roc-open-gm-screen").press("Space");
  await expect(gm.locator(".roc-gm-screen")).toBeVisible();
});
