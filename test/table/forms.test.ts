// The forms and rows of tags, riders, rising saves and maneuvers.
import { addEffect, fillIn, newItem, sentence, sheetOf } from "../browser/steps/forms.ts";
import { button, dialog, edit, expectNotice, field, showTab, slot, submit } from "../browser/steps/page.ts";
import { configure, give, startFight, stateOf, update, uuidOf } from "../browser/steps/world.ts";
import { asGm, GOBLIN, HERO } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";

const ONE = { players: 1 };

const maneuver = (sheet, key: string) => sheet.locator(`[data-maneuver=${key}]`);

test("a plain sword shows eleven fields, and a fold stays as the user left it", async ({ open }) => {
  const table = await open(ONE);
  const form = await newItem(table, HERO, "weapon", {});
  await expect(form.locator(".roc-details [name]:visible")).toHaveCount(11);
  await form.locator("summary").click();
  await fillIn(form, { Bonus: "1", "More damage": "lots" });
  await expectNotice(table.gm, "More damage");
  await expect(form.locator(".roc-details [name]:visible")).toHaveCount(17);
});

test("an item's and an effect's save start as rising, and a trap's as fixed", async ({ open }) => {
  const table = await open(ONE);
  const { gm } = table;
  for (const [type, isRising] of [
    ["spell", true],
    ["trap", false],
  ] as const) {
    const create = async (kind) => (await (kind === "trap" ? Actor : Item).create({ name: "A", type: kind })).uuid;
    const form = await gm.openSheet(await asGm(table, create, type));
    await fillIn(form, { Damage: "2d6", "Target's save": "DEX", DL: "3" });
    await expect(sentence(form)).toContainText(isRising ? "(DL 3, rising)" : "(DL 3)");
    await addEffect(gm, form, { "Save that ends it": "STR" });
    const isEffectRising = async (kind) =>
      (kind === "trap" ? game.actors : game.items).getName("A").effects.contents[0].flags["rule-of-cool"].eachTurn.save
        .rising;
    expect(await gm.run(isEffectRising, type)).toBe(isRising);
  }
});

test("a row and a sentence give the DL as it has risen, unless DLs are hidden", async ({ open }) => {
  const table = await open(ONE);
  const { player1 } = table;
  const save = { attribute: "dex", difficulty: 3, rising: true };
  const system = { damage: "2d6", tags: ["<i>Fire"], condition: "prone", conditionRounds: 1, save };
  const form = await player1.openSheet(await give(player1, { type: "ability", name: "Blast", system }));
  await update(table, HERO, { "system.level": 5 });
  const row = (await player1.openSheet()).locator(".roc-items > [data-item-id]").filter({ hasText: "Blast" });
  await expect(row).toContainText("<i>fire · Prone for 1 round · DEX save, DL 7");
  await expect(sentence(form)).toContainText("DEX save (DL 7)");
  await configure(table, { hideNumbers: true });
  for (const each of [row, form]) await expect(each).not.toContainText("DL");
});

test("an immunity to a condition is typed or picked by its name, and stored by its key", async ({ open }) => {
  const table = await open(ONE);
  const sheet = await edit(await sheetOf(table, GOBLIN));
  await fillIn(sheet, { "Immune to": "Poison,, in  COVER" });
  await sheet.locator(".roc-picker").selectOption("Held");
  await expect(field(sheet, "immuneTo")).toHaveValue("poison, In cover, Held");
  const stored = await table.gm.run(
    (uuid) => fromUuidSync(uuid).toObject().system.immuneTo,
    await uuidOf(table, GOBLIN),
  );
  expect(stored).toEqual(["poison", "inCover", "held"]);
  await addEffect(table.gm, sheet, { Name: "Ward", "Immune to": "frost" });
  await expect(field(sheet, "immuneTo")).toHaveValue("poison, In cover, Held");
  await button(sheet, "toggleEditing").click();
  await expect(sheet.locator(".roc-figures")).toContainText("Immune to poison, In cover, Held, frost");
});

test("an effect's form keeps every trick when it is opened and saved again", async ({ open }) => {
  const table = await open(ONE);
  const sheet = await sheetOf(table, HERO);
  await addEffect(table.gm, sheet, {
    "Damage each turn": "1",
    "Tags of that damage": "Acid",
    "Weak to": "holy",
    "It counts": "only while Prone",
    "Its bearer's attacks add": "1d6",
    "If the target is": "Held",
    "In a fight it lasts": "To the end of its next turn",
    "It ends after one roll that it adds to": true,
  });
  await button(sheet, "editEffect").click();
  await expect(dialog(table.gm).locator("details[open]")).toHaveCount(2);
  await submit(table.gm, { name: "Odd" });
  await expect(button(sheet, "editEffect")).toHaveText(
    "Odd Weak to holy · +1d6 if the target is Held · 1 damage (acid) each turn · only while Prone · for one roll · until the end of its next turn",
  );
});

test("with dice typed on a role creature's attack, the GM sees both totals and chooses", async ({ open }) => {
  const table = await open(ONE);
  await update(table, GOBLIN, { "system.role": "boss", "system.level": 5, "system.stats.body.score": 10 });
  const form = await newItem(table, GOBLIN, "weapon", { Name: "Maw" });
  const damage = (await sheetOf(table, GOBLIN))
    .locator(".roc-items > .roc-row", { hasText: "Maw" })
    .locator(".roc-formulas > *")
    .last();
  const ofRole = (await damage.textContent()).trim();
  await expect(field(form, "withRole")).toHaveCount(0);
  await fillIn(form, { "Extra damage": "1d8" });
  await expect(damage).toHaveText("1d8");
  await expect(form).toContainText(`It deals 1d8 without the role's damage, and 1d8 + ${ofRole} with it.`);
  await fillIn(form, { "Add the role's damage": true });
  await expect(damage).toHaveText(`1d8 + ${ofRole}`);
});

test("a maneuver's button shows its chance against a target, goes to the hotbar, and goes with its option", async ({
  open,
}) => {
  const table = await open(ONE);
  const { player1 } = table;
  const sheet = await player1.openSheet();
  await expect(maneuver(sheet, "shove")).toHaveCount(0);
  await player1.target(GOBLIN);
  await expect(maneuver(sheet, "shove")).toHaveText(/Shove\s+[\d.]+%/);
  await maneuver(sheet, "shove").click({ modifiers: ["Shift"] });
  const chance = await maneuver(sheet, "shove").locator("small").textContent();
  await expect(dialog(player1)).toContainText(`Chance to win against ${GOBLIN} ${chance}`);
  await configure(table, { hideNumbers: true });
  await expect(maneuver(sheet, "shove")).toHaveText("Shove");

  await maneuver(sheet, "guard").dragTo(slot(player1, 1));
  await slot(player1, 1).click();
  expect((await stateOf(table, HERO)).defense).toBe(14);
  const goblin = await sheetOf(table, GOBLIN);
  await startFight(table, [GOBLIN]);
  await expect(maneuver(goblin, "feint")).toBeVisible();
  await table.gm.run(
    async () => void (await new (game.settings.menus.get("rule-of-cool.options").type)().render({ force: true })),
  );
  const options = table.gm.locator(".roc-optional-rules");
  await options.getByLabel("Maneuvers").uncheck();
  await options.locator("[type=submit]").click();
  for (const seat of table.seats) await expect(seat.locator(".roc-maneuvers")).toHaveCount(0);
});

test("the dialog of an ability that is made with a weapon offers each weapon, the best first", async ({ open }) => {
  const { player1 } = await open(ONE);
  await give(player1, { type: "weapon", name: "Maul", system: { damage: "2d6" } });
  await give(player1, { type: "ability", name: "Cleave", system: { withWeapon: true } });
  const sheet = await player1.openSheet();
  await showTab(sheet, "items");
  await button(sheet.locator(".roc-items > .roc-row", { hasText: "Cleave" }), "useItem").click({
    modifiers: ["Shift"],
  });
  await expect(dialog(player1).locator(".roc-preview")).toContainText("2d6");
  await fillIn(dialog(player1), { Weapon: "Dagger" });
  await submit(player1);
  await expect(player1.lastCard()).toContainText("with Dagger");
});
