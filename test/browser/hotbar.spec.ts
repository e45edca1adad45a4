import { closeWindows, dialog, expectNotice, showSidebar, showTab, slot } from "./steps/page.ts";
import { lastRoll, update, uuidOf } from "./steps/world.ts";
import { expect, test } from "./support/index.ts";

test("whatever rolls can be dragged to the hotbar, once", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const name = `Bo"); throw 1; // <b>`;
  await update(table, "Brannoc", { name });
  const sheet = await player1.openSheet();
  const drags = [
    ["[data-kind=save][data-attribute=dex]", "DEX save", "save dex 0"],
    ["[data-skill=lore]", "Mind + Lore check", "check mind lore 12"],
    ["[data-kind=search]", "Search", "search awareness insight"],
    ["[data-reach=melee]", "Unarmed strike", "attack body strength"],
    [".roc-items [data-item-id]:has-text('Bow')", "Bow", "attack body finesse"],
  ];
  for (const [index, [selector, title, expected]] of drags.entries()) {
    if (index === 3) await showTab(sheet, "items");
    await sheet.locator(selector).dragTo(slot(player1, index + 1));
    await expect(slot(player1, index + 1)).toHaveAccessibleName(`${name}: ${title}`);
    await slot(player1, index + 1).click();
    expect(await lastRoll(table)).toBe(`${name} ${expected}`);
  }
  await sheet.locator(drags[4][0]).dragTo(slot(player1, 6));
  await expect(slot(player1, 6)).toHaveAccessibleName(`${name}: Bow`);
  expect(await player1.run(() => game.macros.size)).toBe(drags.length);
  await slot(player1, 1).click({ modifiers: ["Shift"] });
  await expect(dialog(player1)).toContainText("DEX save");
  await player1.run(async () => (await game.user.character.items.getName("Bow").delete()).id);
  await slot(player1, 5).click();
  await expectNotice(player1, "no longer exists");

  const goblin = await gm.openSheet(await uuidOf(table, "Goblin 3"));
  await showTab(goblin, "scores");
  await goblin.locator("[data-kind=test][data-attribute=str]").dragTo(slot(gm, 1));
  await showTab(goblin, "items");
  await goblin.locator("[data-item-id]").dragTo(slot(gm, 2));
  await expect(slot(gm, 2)).toHaveAccessibleName("Goblin 3: Rusty spear");
  await slot(gm, 1).click();
  expect(await lastRoll(table)).toBe("Goblin 3 test str 0");
  await slot(gm, 2).click();
  expect(await lastRoll(table)).toBe("Goblin 3 attack body strength");

  await gm.run(async () => (await Item.create({ name: "Dig", type: "task", ownership: { default: 2 } })).id);
  await closeWindows(player1);
  await showSidebar(player1, "items");
  await player1.locator("#items .directory-item").dragTo(slot(player1, 7));
  await expect(slot(player1, 7)).toHaveAccessibleName("Dig");
  await slot(player1, 7).click();
  await expect.poll(() => gm.run(() => game.items.getName("Dig").system.progress.rolls)).toBe(1);
});
