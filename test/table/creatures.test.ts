import { roleNumbers } from "../../src/rules/index.ts";
import { createCreature } from "../browser/steps/forecast.ts";
import { button, edit, showTab } from "../browser/steps/page.ts";
import { healthOf, update, uuidOf } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

const numbersOf = (gm, id) =>
  gm.run((wanted) => {
    const { system } = game.actors.get(wanted) ?? fromUuidSync(wanted);
    return { ...system.health, defense: system.defense, body: system.stats.body.score };
  }, id);

const change = (gm, id, data) =>
  gm.run(async ([wanted, changes]) => void (await game.actors.get(wanted).update(changes)), [id, data]);

test("a name, a role and a level give a creature that can fight", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm } = table;
  const id = await createCreature(gm, { name: " Troll ", role: " Boss", level: "+3" });
  const { bonuses, damage } = roleNumbers("boss", 3);
  await gm.dice([4, 4, 4, ...Array(damage.pools[0].count).fill(2)]);
  const card = await gm.run(
    async ([troll, hero]) => {
      const { system } = await game.actors.get(troll).items.contents[0].use({ targets: [fromUuidSync(hero)] });
      return system.result;
    },
    [id, await uuidOf(table, "Brannoc")],
  );
  expect(card).toMatchObject({ total: 12 + bonuses.attacks, outcome: "success" });
  await expect(gm.lastCard()).toContainText("Troll");
  await update(table, "Brannoc", { "system.health.max": 100 });
  await button(gm.lastCard(), "apply").click();
  expect(await healthOf(table, "Brannoc")).toBe(100 - 2 * damage.pools[0].count - damage.flat);
});

test("a new level rescales a creature, and keeps its wounds and the GM's edits", async ({ open }) => {
  const { gm } = await open({ players: 1 });
  const [edited, plain] = [
    await createCreature(gm, { name: "Edited", role: "elite", level: 1 }),
    await createCreature(gm, { name: "Plain", role: "elite", level: 8 }),
  ];
  await change(gm, edited, { "system.stats.body.score": 12 });
  const before = await numbersOf(gm, edited);
  await change(gm, edited, { "system.health.value": before.max - 5 });
  await change(gm, edited, { "system.level": 8 });
  const { max, defense } = await numbersOf(gm, plain);
  expect(max + 2).toBeGreaterThan(before.max);
  expect(await numbersOf(gm, edited)).toEqual({ max: max + 2, value: max - 3, defense: defense + 2, body: 12 });
  await change(gm, edited, { "system.level": 1 });
  expect(await numbersOf(gm, edited)).toEqual({ ...before, value: before.max - 5 });
});

test("a creature without a role follows a character's rules", async ({ open }) => {
  const table = await open({ players: 1 });
  await update(table, "Goblin 1", { "system.level": 3 });
  expect(await numbersOf(table.gm, await uuidOf(table, "Goblin 1"))).toEqual({
    max: 14,
    value: 14,
    defense: 8,
    body: 8,
  });
});

test("a missing name, an unknown role, a level out of range and a player are each refused by name", async ({
  open,
}) => {
  const { gm, player1 } = await open({ players: 1 });
  const count = () => gm.run(() => game.actors.size);
  const before = await count();
  const cases = [
    [gm, { name: " " }, /Name cannot be empty/],
    [gm, { role: "dragon" }, /Role.*minion, standard, elite, boss/],
    [gm, { level: 31 }, /Level.*0.*30/],
    [gm, { level: 1.5 }, /Level/],
    [player1, {}, /GM/],
  ];
  for (const [seat, given, message] of cases) {
    expect(await createCreature(seat, { name: "Orc", role: "standard", level: 1, ...given })).toBeUndefined();
    expect((await seat.notices()).at(-1).text).toMatch(message);
  }
  expect(await count()).toBe(before);
});

test("the GM makes one from the directory, and its sheet opens as a stat block with attacks first", async ({
  open,
}) => {
  const { gm } = await open({ players: 1 });
  await gm.showTab("actors");
  await gm.locator(".roc-new-creature").click();
  const dialog = gm.locator(".roc-dialog");
  await dialog.locator("[name=name]").fill("Troll");
  await dialog.locator("[name=role]").selectOption("boss");
  await dialog.locator("[name=level]").fill("31");
  await expect(dialog.locator(".roc-preview")).toContainText(/0.*30/);
  await dialog.locator("[name=level]").fill("2");
  await expect(dialog.locator(".roc-preview")).toContainText(/Health\s*\d+.*Damage\s*\d+d6/s);
  await dialog.locator("[type=submit]").click();

  const sheet = gm.locator(".roc-creature");
  await gm.run(async () => {
    const items = [
      { name: "Thick Skin", type: "ability", sort: -1 },
      { name: "Roar", type: "ability", system: { damage: "1d3" } },
    ];
    await game.actors.getName("Troll").createEmbeddedDocuments("Item", items);
  });
  await expect(sheet.locator(".tab.active [data-item-id] .roc-row-name")).toHaveText([/Attack/, /Roar/, /Thick Skin/]);
  await edit(sheet);
  await sheet.locator("[name='system.role']").selectOption("minion");
  await expect.poll(() => gm.run(() => game.actors.getName("Troll").system.role)).toBe("minion");
  await showTab(sheet, "scores");
  await expect(sheet.locator(".tab.active [name='system.stats.body.score']")).toHaveValue("10");
});

test("a creature that has stored the character's sheet still opens it", async ({ open }) => {
  const { gm } = await open({ players: 1 });
  const uuid = await gm.run(async () => {
    const flags = { core: { sheetClass: "rule-of-cool.BeingSheet" } };
    return (await Actor.create({ name: "Old", type: "creature", flags })).uuid;
  });
  const sheet = await gm.openSheet(uuid);
  await expect(sheet.locator(".tab.active")).toHaveAttribute("data-tab", "scores");
});
