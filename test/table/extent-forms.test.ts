// The forms and rows of ranges, shapes and speed.
import { addEffect, fillIn, newItem, sheetOf } from "../browser/steps/forms.ts";
import { button, dialog, edit, enter, expectNotice, field } from "../browser/steps/page.ts";
import { configure, give, toggle, update } from "../browser/steps/world.ts";
import { asGm, GOBLIN, HERO } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";

const ONE = { players: 1 };

const rowOf = async (table, name = "Thing") =>
  (await table.player1.openSheet()).locator(".roc-items > [data-item-id]").filter({ hasText: name });

const storedOf = ({ gm }) =>
  gm.run(() => {
    const { paces, shape } = game.actors.getName("Brannoc").items.getName("Thing").toObject().system;
    return { paces, ...shape };
  });

test("a picked shape brings its usual size, until another is typed, and the row says it", async ({ open }) => {
  const table = await open(ONE);
  const form = await newItem(table, HERO, "spell", { "Range in paces": " 6 ", Shape: "Burst" });
  const row = await rowOf(table);
  await expect(row).toContainText("6 paces · burst 2");
  await fillIn(form, { Shape: "Line", Catches: "Only foes" });
  await expect(row).toContainText("line 6 · foes only");
  await expect(row).not.toContainText("6 paces");
  await expect(field(form, "paces")).toHaveCount(0);
  await fillIn(form, { "Length in paces": "+9", Shape: "Cone" });
  await table.settled();
  expect(await storedOf(table)).toEqual({ paces: 6, kind: "cone", size: 9, catches: "foes" });
});

test("an area that heals starts as one for friends", async ({ open }) => {
  const table = await open(ONE);
  await newItem(table, HERO, "ability", { Damage: "1d6", "Heals instead": true, Shape: "Aura" });
  await expect(await rowOf(table)).toContainText("aura 2 · friends only");
});

test("a size beyond 100 paces is refused by name, from a form and from a macro", async ({ open }) => {
  const table = await open(ONE);
  const { gm } = table;
  const form = await newItem(table, HERO, "spell", { "Range in paces": "100", Shape: "Burst" });
  await fillIn(form, { "Radius in paces": "101" });
  await expectNotice(gm, "Radius in paces must be from 1 to 100");
  await fillIn(form, { "Range in paces": "101" });
  await expectNotice(gm, "Range in paces must be from 0 to 100");
  const sheet = await edit(await sheetOf(table, HERO));
  await enter(field(sheet, "speed"), "101");
  await expectNotice(gm, "Speed must be from 0 to 100");
  for (const path of ["speed", "shape.size", "paces"]) {
    await asGm(
      table,
      async (name) => {
        const hero = game.actors.getName("Brannoc");
        await (name === "speed" ? hero : hero.items.getName("Thing")).update({ [`system.${name}`]: 102 });
      },
      path,
    );
    await expectNotice(gm, `${path} cannot hold “102”`);
  }
  expect(await storedOf(table)).toMatchObject({ paces: 100, size: 2 });
  await expect(field(sheet, "speed")).toHaveValue("6");
});

test("a weapon's empty range says what it means, and old words stay in sight as its note", async ({ open }) => {
  const table = await open(ONE);
  const { player1 } = table;
  const form = await player1.openSheet(await give(player1, { type: "weapon", name: "Thing" }));
  await expect(field(form, "paces")).toHaveAttribute("placeholder", "1");
  await fillIn(form, { "Range, in words": "a long way" });
  await expect(field(form, "paces")).toHaveAttribute("placeholder", "Not measured");
  await fillIn(form, { "Range in paces": "3" });
  await expect(await rowOf(table)).toContainText("3 paces · a long way");
  await give(player1, { type: "spell", name: "Pat", system: { paces: 1 } });
  await expect(await rowOf(table, "Pat")).toContainText("1 pace");
});

test("speed is typed on the sheet, an effect adds to it, and the stat block says what counts", async ({ open }) => {
  const table = await open(ONE);
  const sheet = await edit(await sheetOf(table, GOBLIN));
  await enter(field(sheet, "speed"), " 8 ");
  await addEffect(table.gm, sheet, { Name: "Haste", "Adds to (1)": "Speed", "Amount (1)": "+2" });
  await expect(sheet.locator(".roc-figures")).toContainText("Speed 10 paces");
  await expect(button(sheet, "editEffect")).toContainText("Speed +2");
  await toggle(table, GOBLIN, "grabbed");
  await expect(sheet.locator(".roc-figures")).toContainText("Speed 0 paces");
  await expect(field(sheet, "speed")).toHaveValue("8");
});

test("without measuring, paces, shapes, speed and light leave the forms, and numbers only stand in for words", async ({
  open,
}) => {
  const table = await open(ONE);
  const form = await newItem(table, HERO, "spell", { "Range in paces": "6", Shape: "Burst" });
  await update(table, HERO, { "system.speed": 7 });
  await configure(table, { measuring: false });
  await expect(await rowOf(table)).toContainText("6 paces · burst 2");
  await fillIn(form, { "Area, in words": "a ball" });
  const [sheet, row] = [await edit(await sheetOf(table, HERO)), await rowOf(table)];
  await expect(form.locator("[name='system.paces'], [name^='system.shape']")).toHaveCount(0);
  await expect(field(sheet, "speed")).toHaveCount(0);
  await expect(row).toContainText("6 paces · a ball");
  await addEffect(table.gm, sheet, { Name: "Plain" });
  await button(sheet, "editEffect").click();
  await expect(dialog(table.gm)).toContainText("Initiative");
  await expect(dialog(table.gm)).not.toContainText("Speed");
  await expect(dialog(table.gm).locator("[name=light]")).toHaveCount(0);
  await configure(table, { measuring: true });
  await expect(row).toContainText("6 paces · burst 2 · a ball");
  await expect(field(sheet, "speed")).toHaveValue("7");
  await expect(await table.player1.openSheet()).toContainText("Speed 7 paces");
});
