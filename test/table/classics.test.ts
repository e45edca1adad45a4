// The classics of fantasy games. Each is built through the forms alone, and then works in a fight.
import { d3, LOSE, WIN } from "../browser/steps/dice.ts";
import { addEffect, fillIn, newItem, sentence, sheetOf } from "../browser/steps/forms.ts";
import { press } from "../browser/steps/history.ts";
import { button, closeWindows, edit, expectNotice, panel, verdict } from "../browser/steps/page.ts";
import { rigAnswer } from "../browser/steps/play.ts";
import { healthOf, nextRound, nextTurn, startFight, stateOf, toggle, update } from "../browser/steps/world.ts";
import { answer, asGm, fight, GOBLIN as FOE, HERO } from "./support/fights.ts";
import { expect, test, type Face, type Table } from "./support/index.ts";
import { act, lastDifficulties } from "./support/tricks.ts";

/** The hero's action dice and skill die, and the foe's action dice, for a hit. */
const [HIT, FOE_HIT] = [
  [5, 5, 4, d3(2)],
  [5, 5, 4],
];

/** Both have 40 of 50 health. */
async function duel(open): Promise<Table> {
  const table = await fight(open);
  for (const name of [HERO, FOE]) await update(table, name, { "system.health": { max: 50, value: 40 } });
  return table;
}

async function build(table: Table, owner: string, type: string, entries, effect?) {
  const form = await newItem(table, owner, type, entries);
  if (effect) await addEffect(table.gm, form, effect);
  const said = await sentence(form).textContent();
  await closeWindows(table.gm);
  return said;
}

async function setLists(table: Table, entries) {
  await fillIn(await edit(await sheetOf(table, FOE)), entries);
  await closeWindows(table.gm);
}

/** Uses the item on the other of the two, applies it, and gives the health that they lost. */
async function strike(table: Table, user: string, item: string, dice: Face[], save?: Face[]) {
  const target = user === HERO ? FOE : HERO;
  const before = await healthOf(table, target);
  const id = await act(table, user, item, { on: [target], dice });
  if (save) {
    await rigAnswer(table, table.gm, save);
    await press(table, id, "rollAttempt");
  }
  await press(table, id, "apply");
  return before - (await healthOf(table, target));
}

const statusesOf = async (table: Table, name: string) => (await stateOf(table, name)).statuses;

const FIRE_BOLT = { Name: "Bolt", Roll: "Attack", Stat: "None", Damage: "8", Tags: "fire" };

test("a flaming sword does its full damage to what resists blades, and double to what fears fire", async ({ open }) => {
  const table = await duel(open);
  const said = await build(table, HERO, "weapon", { Name: "Brand", "Extra damage": "1d6", Tags: " Blade,FIRE , " });
  expect(said).toBe("It attacks the defense of Body and deals 1d6 + 1d3 + 2 damage (blade, fire).");
  await setLists(table, { Resists: "blade" });
  expect(await strike(table, HERO, "Brand", [...HIT, 4, d3(2)])).toBe(8);
  await setLists(table, { "Weak to": "Fire" });
  expect(await strike(table, HERO, "Brand", [...HIT, 4, d3(2)])).toBe(16);
});

test("a ring of fire resistance halves fire, and a cloak of protection turns a hit into a miss", async ({ open }) => {
  const table = await duel(open);
  await build(table, FOE, "ability", FIRE_BOLT);
  const said = await build(table, HERO, "gear", { Name: "Ring" }, { Resists: "Fire" });
  expect(said).toBe("It gives whoever has it an effect (Resists fire).");
  expect(await strike(table, FOE, "Bolt", [4, 4, 4])).toBe(4);
  const protection = { "Adds to (1)": "Defense", "Amount (1)": "+1", "Adds to (2)": "Saves", "Amount (2)": "1" };
  await build(table, HERO, "gear", { Name: "Cloak" }, protection);
  await expect(verdict(table.gm.card(await act(table, FOE, "Bolt", { on: [HERO], dice: [4, 4, 4] })))).toHaveText(
    "Miss",
  );
});

test("a dagger of venom always cuts, and poisons whoever fails a save that rises", async ({ open }) => {
  const table = await duel(open);
  await update(table, HERO, { "system.level": 4 });
  const said = await build(table, HERO, "weapon", {
    Name: "Fang",
    Condition: "Poisoned",
    "Target's save": "STR",
    DL: "2",
    "If the save succeeds": "Only the damage stands",
  });
  expect(said).toContain("leaves the target Poisoned; a passed STR save (DL 5) leaves only the damage.");
  expect(await strike(table, HERO, "Fang", [...HIT, d3(3)], WIN)).toBe(5);
  expect([await lastDifficulties(table), await statusesOf(table, FOE)]).toEqual([[null, 5], []]);
  expect(await strike(table, HERO, "Fang", [...HIT, d3(3)], LOSE)).toBe(5);
  expect(await statusesOf(table, FOE)).toEqual(["poisoned"]);
});

test("a wand has 3 charges, which come back only when it is recharged", async ({ open }) => {
  const table = await duel(open);
  const said = await build(table, HERO, "gear", { Name: "Wand", Damage: "5", Uses: "3", Per: "Never (charges)" });
  expect(said).toBe("It deals 5 damage; charges: 3 of 3.");
  for (let charge = 0; charge < 3; charge++) expect(await strike(table, HERO, "Wand", [])).toBe(5);
  await asGm(table, async () => {
    await game.combat.delete();
    await game.actors.getName("Brannoc").restForTheNight();
  });
  expect(await act(table, HERO, "Wand", { on: [FOE] })).toBeUndefined();
  await expectNotice(table.gm, "Wand");
  const sheet = await sheetOf(table, HERO);
  await sheet.locator("[data-action=tab][data-tab=items]").click();
  const wand = sheet.locator(".roc-items > [data-item-id]").filter({ hasText: "Wand" });
  await wand.locator("[data-arrow]").click();
  await button(wand, "recharge").click();
  await expect(wand).toContainText("charges: 3 of 3");
  expect(await strike(table, HERO, "Wand", [])).toBe(5);
  await expect(wand).toContainText("charges: 2 of 3");
});

test("a potion heals, or gives a giant's strength for three rounds, and is gone", async ({ open }) => {
  const table = await duel(open);
  await build(table, HERO, "gear", { Name: "Balm", "Used up": true, Damage: "2d6", "Heals instead": true });
  await press(table, await act(table, HERO, "Balm", { dice: [3, 4] }), "apply");
  expect(await healthOf(table, HERO)).toBe(47);
  expect(await act(table, HERO, "Balm")).toBeUndefined();

  await build(table, HERO, "weapon", { Name: "Club" });
  const strength = { "Adds to (1)": "Body", "Amount (1)": "6", Duration: "3" };
  await build(table, HERO, "gear", { Name: "Giant's brew", "Used up": true }, strength);
  await press(table, await act(table, HERO, "Giant's brew"), "apply");
  expect(await strike(table, HERO, "Club", [...HIT, d3(2)])).toBe(10);
  for (let round = 0; round < 4; round++) await nextRound(table);
  expect(await strike(table, HERO, "Club", [...HIT, d3(2)])).toBe(4);
});

test("a holy mace hurts the undead more, and a skeleton shrugs off arrows and poison", async ({ open }) => {
  const table = await duel(open);
  await build(table, HERO, "weapon", { Name: "Mace", "Extra damage": "4", Tags: "blunt, holy" });
  await build(table, HERO, "weapon", { Name: "Arrow", "Extra damage": "4", Tags: "pierce", Condition: "Poisoned" });
  expect(await strike(table, HERO, "Mace", [...HIT, d3(2)])).toBe(8);
  await setLists(table, { Resists: "pierce", "Weak to": "holy", "Immune to": "POISONED" });
  expect(await strike(table, HERO, "Mace", [...HIT, d3(2)])).toBe(16);
  expect(await strike(table, HERO, "Arrow", [...HIT, d3(2)])).toBe(4);
  await expect(table.player1.lastCard()).toContainText("resists pierce: 8 → 4");
  expect(await statusesOf(table, FOE)).toEqual([]);
});

test("a shield spell answers a hit, and is gone when its caster's turn starts", async ({ open }) => {
  const table = await duel(open);
  await build(table, FOE, "ability", FIRE_BOLT);
  const shield = { "Adds to (1)": "Defense", "Amount (1)": "4", "In a fight it lasts": "Until its giver's next turn" };
  const said = await build(table, HERO, "spell", { Name: "Shield", Reaction: true, Uses: "1" }, shield);
  expect(said).toBe(
    "It answers a hit on its user and gives an effect (Defense +4, until its giver's next turn); 1 of 1 per rest.",
  );
  expect(await strike(table, FOE, "Bolt", FOE_HIT)).toBe(8);
  await button(panel(table.player1), "react").click();
  expect(await stateOf(table, HERO)).toMatchObject({ health: 40, defense: 16 });
  await nextTurn(table);
  expect(await stateOf(table, HERO)).toMatchObject({ health: 40, defense: 12 });
});

test("a sneak attack is the weapon's attack, with two dice more on the Exposed", async ({ open }) => {
  const table = await duel(open);
  await build(table, HERO, "weapon", { Name: "Rapier", "Extra damage": "4" });
  const sneak = { Name: "Sneak", "With a weapon": true, "More damage": "2D6", "If the target is": "Exposed" };
  expect(await build(table, HERO, "ability", sneak)).toBe(
    "It attacks the defense of Body with a weapon and deals 1d3 + 6 damage (+2d6 if the target is Exposed).",
  );
  expect(await strike(table, HERO, "Sneak", [...HIT, d3(2)])).toBe(8);
  await toggle(table, FOE, "exposed");
  expect(await strike(table, HERO, "Sneak", [...HIT, d3(2), 3, 4])).toBe(15);
});

test("a troll heals each turn, unless it burns", async ({ open }) => {
  const table = await duel(open);
  const mending = { Name: "Mending", "Damage each turn": "5", "It heals instead": true, "It counts": "unless Burning" };
  const sheet = await sheetOf(table, FOE);
  await addEffect(table.gm, sheet, mending);
  await nextTurn(table, 2);
  expect(await healthOf(table, FOE)).toBe(45);
  await nextTurn(table);
  await toggle(table, FOE, "burning");
  const row = sheet.locator("[data-effect-id]").filter({ hasText: "Mending" });
  await expect(row).toContainText("Heals 5 each turn · unless Burning");
  await expect(button(row, "toggleEffect")).toHaveAttribute("aria-pressed", "true");
  await table.gm.dice([d3(2)]);
  await nextTurn(table);
  expect(await healthOf(table, FOE)).toBe(43);
});

test("a ghoul's claws hold whoever fails a save, until they pass it", async ({ open }) => {
  const table = await duel(open);
  await build(table, FOE, "weapon", {
    Name: "Claws",
    Condition: "Held",
    "It lasts": "Until a save ends it",
    "Target's save": "STR",
    "If the save succeeds": "Only the damage stands",
  });
  await strike(table, FOE, "Claws", [6, 6, 5], LOSE);
  await nextTurn(table);
  expect(await act(table, HERO, "guard")).toBeUndefined();
  await expectNotice(table.gm, "Brannoc is Held");
  await nextTurn(table);
  await answer(table, WIN);
  expect(await statusesOf(table, HERO)).toEqual([]);
});

test("a spider's web grabs for two rounds whoever fails to dodge it", async ({ open }) => {
  const table = await duel(open);
  const web = { Name: "Web", Condition: "Grabbed", "Rounds at most": "2", "Target's save": "DEX", DL: "3" };
  expect(await build(table, FOE, "ability", web)).toBe(
    "It leaves the target Grabbed for 2 rounds; a passed DEX save (DL 3) avoids it all.",
  );
  expect(await strike(table, FOE, "Web", [], LOSE)).toBe(0);
  await nextRound(table);
  expect(await statusesOf(table, HERO)).toEqual(["grabbed"]);
  await nextRound(table);
  expect(await statusesOf(table, HERO)).toEqual([]);
});

test("a dragon breathes once in each fight", async ({ open }) => {
  const table = await duel(open);
  const breath = { Name: "Breath", Damage: "3d6", Tags: "fire", "Target's save": "DEX", Uses: "1", Per: "Fight" };
  await build(table, FOE, "ability", breath);
  expect(await strike(table, FOE, "Breath", [4, 4, 4], WIN)).toBe(6);
  await nextRound(table);
  expect(await act(table, FOE, "Breath", { on: [HERO] })).toBeUndefined();
  await asGm(table, async () => void (await game.combat.delete()));
  await startFight(table, [FOE, HERO]);
  expect(await strike(table, FOE, "Breath", [4, 4, 4], LOSE)).toBe(12);
});
