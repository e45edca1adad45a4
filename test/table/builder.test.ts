import { character, DICE, openBuilder } from "../browser/steps/builder.ts";
import { agree, edit, expectNotice } from "../browser/steps/page.ts";
import { give } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

test("a player builds from rolled scores with no GM, and going back or closing loses nothing", async ({ open }) => {
  const table = await open({ players: 1, empty: true });
  const { player1 } = table;
  await table.drop("gm");
  const blank = await character(player1);
  const { window, press, go, pick, finish, scores } = await openBuilder(player1);

  await player1.dice(DICE);
  await window.getByRole("button", { name: "Roll the scores" }).dblclick();
  await expect.poll(scores).toEqual([14, 12, 9, 13, 11, 8]);
  await expect(player1.cards()).toHaveCount(1);
  await expect(player1.lastCard().locator(".roc-rolled-score").first().locator("s")).toHaveText(["1", "6", "17"]);
  await expect(player1.lastCard().locator("strong")).toHaveText(["14", "12", "9", "13", "11", "8"]);
  const thrown = await player1.run(() => game.messages.contents.at(-1).rolls.flatMap(({ dice }) => dice[0].values));
  expect(thrown.toSorted((a, b) => a - b)).toEqual(DICE.toSorted((a, b) => a - b));

  await press("Standard set: 12, 11, 9");
  await expect.poll(scores).toEqual([12, 11, 9, 12, 11, 9]);
  await press("Use the rolled scores");
  await expect.poll(scores).toEqual([14, 12, 9, 13, 11, 8]);
  await window.getByLabel("KNW").selectOption("14");
  await expect.poll(scores).toEqual([9, 12, 14, 13, 11, 8]);

  await pick("Ancestry", "Dwarf");
  await pick("Class", "Fighter");
  await expect(window.locator(".roc-builder-origin:has(:checked)")).toContainText(
    /STR \+2\s+Strength \+1\s+Grants: Second Wind and Mighty Swing/,
  );
  await pick("Background", "Soldier");
  await go("Skills", "Next");
  for (const skill of ["Strength", "Charm", "Lore"]) await press(`Place a rank in ${skill}`);
  await expect(window.getByRole("button", { name: "Place a rank in Insight" })).toBeDisabled();
  await press("Take back a rank from Lore");
  await press("Place a rank in Strength");
  await go("Gear", "Next");
  await expect(window.locator(":checked")).toHaveCount(4);
  await expect(window.locator(".roc-builder-gear", { hasText: "Whip" })).toContainText("−1");
  await window.getByLabel("Rations").uncheck();
  await window.getByLabel(/^\s*Dagger(?! of)/).check();

  for (const step of ["Skills", "Background", "Class", "Ancestry", "Scores"]) await go(step, "Back");
  await window.press("Escape");
  await expect(window).toHaveCount(0);
  await openBuilder(player1);
  expect(await scores()).toEqual([9, 12, 14, 13, 11, 8]);
  await go("Summary");
  await window.getByLabel("Name").fill("  <b>Brunhild</b> ");
  expect(await character(player1), "nothing changes before Finish").toEqual(blank);

  await finish();
  await table.settled();
  expect(await character(player1)).toEqual({
    name: "<b>Brunhild</b>",
    attributes: [9, 12, 14],
    stats: [13, 11, 8],
    str: 12,
    placed: { strength: 2, charm: 1 },
    ranks: { strength: 3, endurance: 1, charm: 1 },
    ranksToPlace: 0,
    origins: ["Dwarf", "Fighter", "Soldier"],
    granted: ["Hard Marching", "Mighty Swing", "Second Wind", "Stand Fast"],
    gear: ["Dagger", "Mail Shirt", "Rope and Hook", "Sword"],
  });
});

test("a character levels up, is built again without doubling, and loses an origin with its grants", async ({
  open,
}) => {
  const table = await open({ players: 1, empty: true });
  const { gm, player1 } = table;
  const { sheet, window, press, go, pick, finish } = await openBuilder(player1);
  await pick("Ancestry", "Elf");
  await pick("Class", "Rogue");
  await go("Skills");
  for (const skill of ["Lore", "Charm", "Resolve"]) await press(`Place a rank in ${skill}`);
  await finish();
  await table.settled();
  expect(await character(player1)).toMatchObject({ attributes: [12, 11, 9], stats: [12, 11, 9], ranksToPlace: 0 });

  const gmSheet = await gm.openSheet(await player1.run(() => game.user.character.uuid));
  await gmSheet.getByRole("button", { name: "Level up" }).click();
  await expect(player1.lastCard()).toContainText("reaches level 2");
  await expect(player1.lastCard()).toContainText("Maximum health rises from 14 to 16.");
  await expect(player1.lastCard()).toContainText("One more skill rank");
  await sheet.getByRole("button", { name: "Place a rank in Lore" }).click();
  await expect.poll(() => character(player1)).toMatchObject({ placed: { lore: 2 }, ranksToPlace: 0 });

  await give(player1, { type: "gear", name: "Loot" });
  await openBuilder(player1);
  await pick("Class", "Priest");
  await go("Summary");
  const warning = window.locator(".roc-warning");
  for (const name of ["Rogue", "Dirty Trick", "Lockpicks"]) await expect(warning).toContainText(name);
  await expect(warning).not.toContainText(/Leather Coat|Loot|Elf|scores/);
  await finish();
  await table.settled();
  expect(await character(player1)).toMatchObject({
    attributes: [12, 11, 9],
    placed: { lore: 2, charm: 1, resolve: 1 },
    ranksToPlace: 0,
    origins: ["Elf", "Priest"],
    granted: ["Blessing", "Dread Toll", "Long Memory", "Mend Wounds", "Rally"],
    gear: ["Bandages", "Leather Coat", "Loot", "Mace", "Shield", "Silver Bell"],
  });

  await edit(sheet);
  await sheet.getByRole("button", { name: "Items", exact: true }).click();
  await sheet.getByRole("button", { name: "Delete: Priest" }).click();
  await agree(player1);
  await expect.poll(() => character(player1)).toMatchObject({ origins: ["Elf"], granted: ["Long Memory"] });
  expect((await character(player1)).ranks).toEqual({ lore: 2, charm: 1, resolve: 1 });
});

test("with no compendium the world's visible items are offered, and no skill passes rank 5", async ({ open }) => {
  const table = await open({ players: 1, empty: true });
  const { gm, player1 } = table;
  await player1.run(() => game.packs.clear());
  await gm.run(async () => {
    const changes = [{ key: "system.skills.lore.rank", mode: 2, value: "4" }];
    const sage = { type: "origin", system: { kind: "class" }, effects: [{ name: "Sage", transfer: true, changes }] };
    await Item.createDocuments([
      { ...sage, name: "<i>Sage</i>", ownership: { default: 2 } },
      { ...sage, name: "Secret" },
    ]);
  });
  await table.settled();
  const { window, press, go, pick, finish } = await openBuilder(player1);
  for (const step of ["Ancestry", "Gear"]) {
    await go(step);
    await expect(window).toContainText("There is nothing to pick here");
  }
  await go("Skills");
  for (let rank = 0; rank < 3; rank++) await press("Place a rank in Lore");
  await pick("Class", "<i>Sage</i>");
  await expect(window.getByRole("radio")).toHaveCount(1);
  await expect(window).toContainText("This world has more, but you may not see them");
  await expect(window).not.toContainText("Secret");
  for (const [name, hints] of [
    ["Secret", 1],
    ["<i>Sage</i>", 0],
  ]) {
    const origin = await gm.openSheet(await gm.run((wanted) => game.items.getName(wanted).uuid, name));
    await expect(origin.locator(".roc-warning")).toHaveCount(hints);
  }
  await go("Skills");
  await expect(window).toContainText("Skill ranks to place: 2");
  await expect(window.getByRole("button", { name: "Place a rank in Lore" })).toBeDisabled();
  await finish();
  await table.settled();
  expect(await character(player1)).toMatchObject({ placed: { lore: 1 }, ranks: { lore: 5 }, ranksToPlace: 2 });
});

test("gear is paid from a purse that comes once, and what is left is the character's money", async ({ open }) => {
  const table = await open({ players: 1, empty: true });
  const { player1 } = table;
  const money = () => player1.run(() => game.user.character.system.money);
  const { window, go, pick, press, finish } = await openBuilder(player1);
  const box = (name) => window.getByRole("checkbox", { name: new RegExp(`^${name}`) });
  await go("Gear");
  await expect(window).toContainText("80 coins left");
  await expect(box("Plate Armor")).toBeDisabled();
  await box("Mail Shirt").check();
  await pick("Class", "Mage");
  await go("Summary");
  await press("Finish");
  await expectNotice(player1, /The purse is \d+ coins short/);
  await go("Gear");
  await box("Mail Shirt").uncheck();
  await finish();
  const spent = await player1.run(() =>
    game.user.character.items.reduce((all, { system }) => all + (system.price ?? 0) * (system.quantity ?? 0), 0),
  );
  expect(spent).toBeGreaterThan(0);
  expect(await money()).toBe(80 - spent);

  await player1.run(async () => void (await game.user.character.items.getName("Healing Draught").delete()));
  const again = await openBuilder(player1);
  await again.go("Gear");
  await box("Shield").check();
  await again.finish();
  expect(await money()).toBe(80 - spent - 15);
});
