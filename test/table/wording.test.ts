import { LOSE, WIN } from "../browser/steps/dice.ts";
import { press } from "../browser/steps/history.ts";
import { button, dialog, showTab, verdict } from "../browser/steps/page.ts";
import { callCool, roll, use } from "../browser/steps/play.ts";
import { give, startFight, update } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

test("an attack's row shows the 1 that a hit deals at least", async ({ open }) => {
  const table = await open({ players: 1 });
  await update(table, "Brannoc", { "system.skills.finesse.rank": 0 });
  await give(table.player1, { name: "Pebble", type: "weapon", system: { kind: "ranged", bonus: -9 } });
  const sheet = await table.player1.openSheet();
  await showTab(sheet, "items");
  await expect(sheet.locator(".roc-items > li").filter({ hasText: "Pebble" })).toHaveText("Pebble Ranged 3d6 − 7 1");
});

test("a verdict that the rule of cool leaves as it was is not struck out", async ({ open }) => {
  const table = await open({ players: 1 });
  const id = await roll(table.player1, "rollTest", { attribute: "str", difficulty: 0 }, WIN);
  await callCool(table, table.player1, id, "fixResistance");
  await expect(table.player1.card(id)).toContainText("Rule of cool!");
  await expect(verdict(table.player1.card(id))).toHaveText("Success");
  await expect(table.player1.card(id).locator(".roc-was")).toHaveCount(0);
});

test("Apply names the effect that it puts on", async ({ open }) => {
  const { gm, player1 } = await open({ players: 1 });
  const effects = [{ name: "Hex", transfer: false }];
  await player1.target("Goblin 1");
  for (const [name, damage, label] of [
    ["Curse", "", "Apply Hex"],
    ["Blight", "2", "Apply, with Hex"],
  ]) {
    await give(player1, { name, type: "spell", system: { roll: "none", damage }, effects });
    await expect(button(gm.card(await use(player1, name)), "apply")).toHaveText(label);
  }
});

test("the tracker marks Down and Fainted in place of pips", async ({ open }) => {
  const table = await open({ players: 1 });
  await startFight(table, ["Brannoc", "Goblin 1", "Goblin 2"]);
  const row = (seat, name) => seat.locator("li.combatant").filter({ hasText: name });
  await expect(row(table.player1, "Brannoc").locator(".roc-pip")).toHaveCount(3);
  await update(table, "Brannoc", { "system.pain.value": 20 });
  await update(table, "Goblin 1", { "system.health.value": 0 });
  for (const seat of table.seats) {
    await expect(row(seat, "Brannoc").locator(".roc-pips")).toHaveText("Fainted");
    await expect(row(seat, "Goblin 1").locator(".roc-pips")).toHaveText("Down");
    await expect(seat.locator("li.combatant .roc-pip")).toHaveCount(3);
  }
});

test("the dialog of a ruling names the ruling on its button", async ({ open }) => {
  const { gm, player1 } = await open({ players: 1 });
  await gm
    .card(await roll(player1, "declare", "I leap"))
    .locator("[data-ruling=roll]")
    .click();
  await expect(dialog(gm).locator("[type=submit]")).toHaveText("Roll for it");
});

test("after an Undo, a button says again what it applies", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await player1.target("Goblin 1");
  await give(player1, {
    name: "Curse",
    type: "spell",
    system: { roll: "none" },
    effects: [{ name: "Hex", transfer: false }],
  });
  const risky = await roll(player1, "rollTest", { attribute: "str", riskLevel: 4 }, LOSE);
  for (const [id, label] of [
    [await use(player1, "Curse"), /^\s*Apply Hex\s*$/],
    [risky, /^\s*Take as pain/],
  ] as const) {
    for (const action of ["apply", "undo"]) await press(table, id, action);
    await expect(button(gm.card(id), "apply")).toHaveText(label);
  }
});
