// The builder's draft: what it keeps, and that nothing changes before Finish.
import { character, DICE, openBuilder } from "../browser/steps/builder.ts";
import { giveClass } from "../browser/steps/levels.ts";
import { button, expectNotice } from "../browser/steps/page.ts";
import { configure } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";
import { giveFromPack } from "./support/props.ts";

test("surprise me fills the draft, and changes nothing until it is finished", async ({ open }) => {
  const table = await open({ players: 1, empty: true });
  const { player1 } = table;
  const { window, press } = await openBuilder(player1);
  await player1.dice(DICE);
  const blank = await character(player1);
  await press("Surprise me");
  await expect(window.getByRole("heading", { level: 2 })).toHaveText("Summary");
  await table.settled();
  expect(await character(player1)).toEqual(blank);
  await press("Finish");
  await expect(window).toHaveCount(0);
  await table.settled();
  const built = await character(player1);
  expect(built.attributes.toSorted((a, b) => b - a)).toEqual([14, 12, 9]);
  expect(built.stats.toSorted((a, b) => b - a)).toEqual([13, 11, 8]);
  expect(built.origins).toHaveLength(3);
  expect(built.gear.length).toBeGreaterThan(3);
  expect(Object.values(built.placed).reduce((total, rank) => total + rank)).toBe(3);

  await openBuilder(player1);
  await press("Standard set: 12, 11, 9");
  await press("Summary");
  await expect(window.locator(".roc-warning")).toContainText("replaces this character's scores");
  await press("Surprise me");
  await table.settled();
  await expect(player1.cards(), "the scores are not rolled again").toHaveCount(1);
  expect(await character(player1)).toEqual(built);
});

test("reopening the builder and finishing changes nothing, whatever has happened on the sheet", async ({ open }) => {
  const table = await open({ players: 1, empty: true });
  const { player1 } = table;
  await player1.run(async () => void (await game.user.character.update({ "system.money": 200 })));
  const { sheet, window, press, go, pick, finish } = await openBuilder(player1);
  await pick("Class", "Fighter");
  await go("Gear");
  await window.getByLabel(/^\s*Dagger(?! of)/).check();
  await window.getByLabel("Rations").uncheck();
  await finish();
  await giveFromPack(player1, "equipment", "Bow");

  await openBuilder(player1);
  await go("Skills");
  for (const skill of ["Lore", "Lore", "Charm"]) {
    await sheet.getByRole("button", { name: `Place a rank in ${skill}` }).click();
    await table.settled();
  }
  await player1.run(async () => {
    await game.user.character.items.getName("Sword").delete();
    await game.user.character.update({ system: { level: 6, ranksToPlace: 1 } });
  });
  await table.settled();
  await table.clearWrites();
  await finish();
  await table.settled();
  expect(await table.writes()).toEqual([]);

  // A rank that is placed in the draft, and then on the sheet, is placed once.
  await player1.run(async () => void (await game.user.character.update({ system: { level: 1 } })));
  await player1.run(async () => void (await game.user.character.update({ system: { ranksToPlace: 1 } })));
  await openBuilder(player1);
  await go("Skills");
  await press("Place a rank in Insight");
  await sheet.getByRole("button", { name: "Place a rank in Resolve" }).click();
  await table.settled();
  await finish();
  const { placed, ranksToPlace, gear } = await character(player1);
  expect({ placed, ranksToPlace }).toEqual({ placed: { lore: 2, charm: 1, resolve: 1 }, ranksToPlace: 0 });
  expect(gear).toEqual(["Bow", "Dagger", "Mail Shirt", "Rope and Hook"]);
});

test("a draft and its rolled scores outlive a reload, and only a GM allows a new roll", async ({ open }) => {
  const table = await open({ players: 1, empty: true });
  const { gm, player1 } = table;
  const { window, press, go, pick, scores } = await openBuilder(player1);
  await table.delay(player1, 100);
  await player1.dice(DICE);
  await press("Roll the scores");
  await expect.poll(scores).toEqual([14, 12, 9, 13, 11, 8]);
  await window.getByLabel("KNW").selectOption("14");
  await pick("Class", "Mage");
  await go("Gear");
  await window.getByLabel("Lantern").uncheck();
  await table.settled();
  await table.reload(player1);

  await openBuilder(player1);
  expect(await scores()).toEqual([9, 12, 14, 13, 11, 8]);
  await expect(window.getByRole("button", { name: /^Roll the scores|Allow a new roll/ })).toHaveCount(0);
  await go("Summary");
  await expect(window).toContainText(/Mage[^]*Staff/);
  await expect(window).not.toContainText("Lantern");
  await go("Scores");
  await expect(window).toContainText("Use the rolled scores");

  await button(await gm.openSheet(await player1.run(() => game.user.character.uuid)), "build").click();
  await gm.getByRole("button", { name: "Allow a new roll" }).click();
  await expect(window).toContainText("Roll the scores");
});

test("the summary is the sheet to come", async ({ open }) => {
  const table = await open({ players: 1, empty: true });
  const { player1 } = table;
  await player1.run(async () => void (await game.user.character.update({ "system.money": 200 })));
  const { window, go, pick, finish } = await openBuilder(player1);
  await pick("Class", "Mage");
  await go("Gear");
  await window.getByLabel("Plate Armor").check();
  await go("Summary");
  await expect(window).toContainText(/DEX 7 \(.2\)[^]*Maximum health\s*14\s*Defense\s*17[^]*Fireball/);
  await configure(table, { majorActions: false });
  await expect(window).not.toContainText("Fireball");
  await go("Class");
  await expect(window).not.toContainText("Fireball");
  await configure(table, { majorActions: true });
  await finish();
  await table.settled();
  const numbers = await player1.run(() => {
    const { attributes, health, defense } = game.user.character.system;
    return [attributes.dex.score, health.max, defense];
  });
  expect(numbers).toEqual([7, 14, 17]);
});

test("a name past the limit, or a write that a module refuses, finishes nothing and keeps the draft", async ({
  open,
}) => {
  const table = await open({ players: 1, empty: true });
  const { player1 } = table;
  const blank = await character(player1);
  const { window, press, go, pick } = await openBuilder(player1);
  await pick("Class", "Mage");
  await go("Summary");
  await table.settled();
  await window.getByLabel("Name").fill("x".repeat(50_000));
  await press("Finish");
  await expectNotice(player1, "“Name” is longer than 2000 characters");

  await window.getByLabel("Name").fill("Ysolde");
  await player1.run(() => void Hooks.on("preUpdateActor", (_actor, changes) => !changes.name));
  await press("Finish");
  await table.settled();
  expect(await character(player1)).toEqual(blank);
  await expect(window).toContainText("Mage");
  await expect(window.getByLabel("Name")).toHaveValue("Ysolde");
});

test("the builder finishes nothing if the old class may not be deleted", async ({ open }) => {
  const table = await open({ players: 1, empty: true });
  const { player1 } = table;
  await giveClass(table, player1, "Fighter");
  const before = await character(player1);
  const { window, press, go, pick } = await openBuilder(player1);
  await pick("Class", "Mage");
  await go("Summary");
  await window.getByLabel("Name").fill("Ysolde");
  await player1.run(() => void Hooks.on("preDeleteItem", ({ name }) => name !== "Fighter"));
  await press("Finish");
  await expectNotice(player1, "not saved");
  await table.settled();
  expect(await character(player1)).toEqual(before);
  expect(await player1.run(() => game.user.character.getFlag("rule-of-cool", "draft").origins.class)).toContain("Mage");
});
