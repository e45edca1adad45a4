import { button, dialog, edit, enter, field, showTab } from "../browser/steps/page.ts";
import { give, update } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

test("a sheet opens in play mode, on the first four attacks and spells in the character's order", async ({ open }) => {
  const { player1 } = await open({ players: 1 });
  for (const [name, type, sort] of [
    ["Rope", "gear", -9],
    ["Zap", "spell", -1],
    ["Maul", "weapon", -2],
    ["Last", "spell", 9e6],
  ])
    await give(player1, { name, type, sort });
  const sheet = await player1.openSheet();
  await expect(button(sheet, "useReady")).toHaveText([/Maul/, /Zap/, /Dagger/, /Bow/]);
  await button(sheet, "useReady").first().click();
  await expect(player1.lastCard().locator(".roc-title")).toHaveText("Maul");
});

test("scores are typed only while editing, which ends when the sheet closes", async ({ open }) => {
  const { player1 } = await open({ players: 1 });
  const sheet = await player1.openSheet();
  const editors = sheet.locator("[name=name], [name$='.score'], [name$='.rank'], [data-action=deleteItem]");
  await expect(editors).toHaveCount(0);
  await expect(sheet.locator(".roc-attributes :is([data-kind=test], [data-kind=save])")).toHaveCount(7);
  await enter(field(await edit(sheet), "attributes.str.score"), "20");
  await button(sheet, "close").click();
  await expect(sheet).toHaveCount(0);
  await player1.openSheet();
  await expect(sheet.locator("[data-kind=test][data-attribute=str] .roc-value")).toHaveText("+6");
  await expect(editors).toHaveCount(0);
});

test("Odds first makes a plain click show the odds", async ({ open }) => {
  const { player1 } = await open({ players: 1 });
  const sheet = await player1.openSheet();
  await button(sheet, "toggleOdds").click();
  await expect(button(sheet, "toggleOdds")).toHaveAttribute("aria-pressed", "true");
  await sheet.locator("[data-kind=test][data-attribute=str]").click();
  await expect(dialog(player1).locator(".roc-preview")).toContainText("%");
  await expect(player1.cards()).toHaveCount(0);
});

test("money and history stay off a sheet until they are used", async ({ open }) => {
  const table = await open({ players: 1 });
  const sheet = await table.gm.openSheet("Actor.hero100000000000");
  const extras = sheet.locator(".roc-purse, .roc-tabs [data-tab=history]");
  await expect(extras).toHaveCount(0);
  await update(table, "Brannoc", { "system.money": 3, "system.health.value": 5 });
  await expect(extras).toHaveCount(2);
});

test("an item's row opens to its description, which stays open across a redraw", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  const description = "<p>Fifty feet. [[/test dex]]</p>";
  const uuid = await give(player1, { type: "gear", name: "Rope", system: { description } });
  const sheet = await player1.openSheet();
  await showTab(sheet, "items");
  const row = sheet.locator("[data-type=gear] [data-item-id]");
  await expect(row).not.toContainText("Fifty feet");
  await button(row, "toggleItem").first().click();
  await expect(row.locator("button.roc-link")).toHaveCount(1);
  await player1.run(async (item) => void (await fromUuidSync(item).update({ name: "Cord" })), uuid);
  await expect(row).toContainText(/Cord.*Fifty feet/s);
  await button(row, "toggleItem").last().click();
  await expect(row).not.toContainText("Fifty feet");
});
