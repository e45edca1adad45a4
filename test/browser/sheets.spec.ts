import { agree, button, dialog, dropItem, edit, enter, expectNotice, field, showTab } from "./steps/page.ts";
import { give, update } from "./steps/world.ts";
import { expect, test } from "./support/index.ts";

const stored = (seat) => seat.run(() => game.user.character.toObject().system);

test("derived numbers work themselves out, and explain themselves on hover or focus", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  await give(player1, { type: "armor", name: "Mail", system: { bonus: 2 } });
  const sheet = await edit(await player1.openSheet());
  await enter(field(sheet, "skills.endurance.rank"), "2");
  await enter(field(sheet, "level"), "3");
  await expect(field(sheet, "health.value")).toHaveValue("24");
  const defense = sheet.locator("[data-vital=defense] .roc-explained");
  const tipWidth = async () => (await defense.locator(".roc-tip").boundingBox())?.width ?? 0;
  await expect(defense.locator(".roc-value")).toHaveText("14");
  expect(await tipWidth()).toBeLessThan(2);
  await defense.hover();
  await expect.poll(tipWidth).toBeGreaterThan(40);
  await expect(defense.locator(".roc-tip")).toHaveText(/Body\s+\+12\s*Mail\s+\+2/);

  await showTab(sheet, "effects");
  await enter(field(sheet, "health.max"), "8");
  await expect(field(sheet, "health.value")).toHaveValue("8");
  await enter(field(sheet, "health.max"), "");
  await expect(field(sheet, "health.value")).toHaveValue("24");
  await showTab(sheet, "items");
  await button(sheet, "wear").click();
  await expect(defense.locator(".roc-value")).toHaveText("12");
});

test("a redraw loses no typing, no focus and no notes", async ({ open, page }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  const sheet = await edit(await player1.openSheet());
  await table.delay(player1, 30);
  await field(sheet, "attributes.str.score").selectText();
  for (const score of ["11", "22", "13"]) {
    await page.keyboard.type(score, { delay: 40 });
    for (let stop = 0; stop < 4; stop++) await page.keyboard.press("Tab");
  }
  await table.settled();
  expect(Object.values((await stored(player1)).attributes)).toEqual([{ score: 11 }, { score: 22 }, { score: 13 }]);

  await field(sheet, "moment").selectText();
  await page.keyboard.type("1");
  await update(table, "Brannoc", { "system.health.value": 9 });
  await page.keyboard.type("2");
  await page.keyboard.press("Tab");
  await expect(field(sheet, "health.value")).toHaveValue("9");
  await expect.poll(() => stored(player1)).toMatchObject({ moment: 12, health: { value: 9 } });

  await showTab(sheet, "notes");
  await sheet.locator("prose-mirror").hover();
  await sheet.locator("prose-mirror button").click();
  await page.keyboard.type("Owes the ferryman");
  await update(table, "Brannoc", { "system.health.value": 4 });
  await expect(field(sheet, "health.value")).toHaveValue("4");
  await page.keyboard.type(" a song");
  await page.keyboard.press("Control+s");
  await expect.poll(async () => (await stored(player1)).notes).toContain("Owes the ferryman a song");
  await sheet.locator("prose-mirror button").click();
  await page.keyboard.type("Unsaved. ");
  await button(sheet, "close").click();
  await expect.poll(async () => (await stored(player1)).notes).toContain("Unsaved.");
});

test("the keyboard stays on an item's button when the row above it goes", async ({ open }) => {
  const { player1 } = await open({ players: 1 });
  for (const name of ["Chalk", "Flint", "Twine"]) await give(player1, { type: "gear", name });
  const sheet = await player1.openSheet();
  await showTab(sheet, "items");
  const row = (name) => sheet.locator(".tab.active [data-item-id]").filter({ hasText: name });
  await row("Flint").locator(".roc-row-main").focus();
  await player1.run(() =>
    game.user.character.items
      .getName("Chalk")
      .delete()
      .then(() => {}),
  );
  await expect(row("Chalk")).toHaveCount(0);
  await expect(row("Flint").locator(".roc-row-main")).toBeFocused();
});

test("items are created, edited, shown, sorted, dropped and deleted from the sheet", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const sheet = await edit(await player1.openSheet());
  await showTab(sheet, "items");
  const weapons = sheet.locator("[data-type=weapon] [data-item-id]");
  await expect(weapons.first()).toContainText(/3d6 \+ 1d3 \+ 3\s+1d3 \+ 3/);
  await sheet.locator("[data-action=createItem][data-type=weapon]").click();
  const item = player1.locator(".roc-item");
  await enter(item.locator("[name=name]"), "Maul");
  for (const [typed, kept] of [
    ["2D6 + 1", "2d6 + 1"],
    ["d6", "1d6"],
    ["2d6+1d3", "2d6 + 1d3"],
  ]) {
    await enter(field(item, "damage"), typed);
    await expect(field(item, "damage")).toHaveValue(kept);
  }
  for (const [typed, reason] of [
    ["2d6 +", /cannot be read/],
    ["60d6 + 41d3", /more than 100 dice/],
  ]) {
    await enter(field(item, "damage"), typed);
    await expectNotice(player1, reason);
    await expect(field(item, "damage")).toHaveValue("2d6 + 1d3");
  }
  await button(item, "close").click();
  const maul = weapons.filter({ hasText: "Maul" });
  await expect(maul).toContainText("2d6 + 1d3 + 1d3 + 2");
  await button(maul, "toggleItem").click();
  await button(maul, "showItem").click();
  await expect(gm.lastCard()).toContainText("Maul");

  const order = () => weapons.locator(".roc-row-name").allInnerTexts();
  const before = await order();
  await weapons.last().dragTo(weapons.first());
  await expect.poll(order).toEqual([before[2], before[0], before[1]]);

  const rope = await gm.run(
    async () => (await Item.create({ type: "gear", name: "Rope", ownership: { default: 2 } })).uuid,
  );
  await table.settled();
  await dropItem(sheet.locator("[data-type=gear]").first(), rope);
  await expect(sheet.locator("[data-type=gear] [data-item-id]")).toContainText("Rope");
  await button(maul, "deleteItem").click();
  await agree(player1);
  await expect(weapons).toHaveCount(2);
});

test("a click selects a number, and typing outlives a floating card and a reload", async ({ open, page }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  const sheet = await player1.openSheet();
  await field(sheet, "pain.value").click();
  await page.keyboard.type("+2");
  await page.keyboard.press("Enter");
  await expect.poll(async () => (await stored(player1)).pain.value).toBe(2);

  await showTab(sheet, "notes");
  await sheet.locator("prose-mirror").hover();
  await sheet.locator("prose-mirror button").click();
  await page.keyboard.type("Half a wo");
  await table.reload(player1);
  await expect.poll(async () => (await stored(player1)).notes).toContain("Half a wo");

  await player1.run(() => ui.sidebar.collapse());
  await player1.run(async () => void (await game.user.character.rollTest({ attribute: "str" })));
  await button(player1.floatingCards(), "proposeCool").click();
  await expect(dialog(player1).locator("[name=pitch]")).toBeFocused();
  await page.keyboard.type("From the ");
  await expect(player1.floatingCards()).toHaveCount(0, { timeout: 10_000 });
  await page.keyboard.type("chandelier");
  await expect(dialog(player1).locator("[name=pitch]")).toHaveValue("From the chandelier");
});
