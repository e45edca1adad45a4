// Tags, an actor's lists, and damage that depends on a condition.
import { d3, HIT, WIN } from "../browser/steps/dice.ts";
import { cast, hit, press } from "../browser/steps/history.ts";
import { button, expectNotice } from "../browser/steps/page.ts";
import { callCool, stakesIn } from "../browser/steps/play.ts";
import { healthOf, nextTurn, toggle, update } from "../browser/steps/world.ts";
import { onActor, statusesOf } from "./support/actors.ts";
import { cardCount, fight, GOBLIN, HERO } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";
import { act, effect, giveTo } from "./support/tricks.ts";

async function withTough(open, lists = {}) {
  const table = await open({ players: 1 });
  for (const name of [GOBLIN, "Goblin 2"]) await update(table, name, { system: { health: { max: 50 } } });
  await update(table, GOBLIN, { system: lists });
  return table;
}

test("the card says why a number changed, and tells nothing else of the lists", async ({ open }) => {
  const table = await withTough(open, { resists: [" FIRE", "frost"], weakTo: ["<b>holy</b>"] });
  const id = await hit(table, GOBLIN, { damage: "7", tags: ["Fire "] });
  expect(await healthOf(table, GOBLIN)).toBe(47);
  await expect(table.player1.card(id)).toContainText("resists fire: 7 → 3");
  await expect(table.player1.card(id)).not.toContainText("frost");
  const holy = await hit(table, GOBLIN, { damage: "4", tags: ["<b>Holy</b>"] });
  await expect(table.player1.card(holy)).toContainText("weak to <b>holy</b>: 4 → 8");
  await hit(table, GOBLIN, { damage: "4", heals: true, tags: ["fire"] });
  expect(await healthOf(table, GOBLIN)).toBe(43);
});

test("tags count after the rule of cool and the save, and double damage spends the session's use", async ({ open }) => {
  const table = await withTough(open, { resists: ["fire"] });
  const system = { roll: "attack", bonus: 9, damage: "7", tags: ["fire"], save: { attribute: "dex" } };
  await giveTo(table, HERO, { name: "Flare", type: "ability", system });
  const id = await act(table, HERO, "Flare", { on: [GOBLIN], dice: [4, 4, 4], seat: table.player1 });
  await callCool(table, table.player1, id, "doubleDamage");
  await table.gm.dice(WIN);
  await press(table, id, "rollAttempt");
  await expect(table.gm.card(id)).toContainText("resists fire: 7 → 3");
  expect(await table.gm.run(() => game.settings.get("rule-of-cool", "session").spent.length)).toBe(1);
});

test("an effect adds to the lists, and they count against damage each turn", async ({ open }) => {
  const table = await fight(open);
  const full = await healthOf(table, HERO);
  const effects = [effect("Ring", { resists: "Fire", immuneTo: "poison" }, {}, { transfer: true })];
  await giveTo(table, HERO, { name: "Ring", type: "gear", effects });
  for (const condition of ["burning", "poisoned"]) await toggle(table, HERO, condition);
  await table.gm.dice([d3(3)]);
  await nextTurn(table);
  expect([await healthOf(table, HERO), await cardCount(table)]).toEqual([full - 1, 1]);
  await expect(table.player1.lastCard()).toContainText("resists fire: 3 → 1");
});

test("a condition is not inflicted on whoever is immune to it", async ({ open }) => {
  const table = await withTough(open, { immuneTo: ["Poisoned"] });
  const id = await cast(table, [GOBLIN, "Goblin 2"], { damage: "2", condition: "poisoned" });
  await press(table, id, "apply");
  expect([await statusesOf(table, GOBLIN), await statusesOf(table, "Goblin 2")]).toEqual([[], ["poisoned"]]);
  expect(await healthOf(table, GOBLIN)).toBe(48);
  await expect(table.player1.card(id)).toContainText("immune to Poisoned");
});

test("an effect counts only while its bearer has, or lacks, its condition", async ({ open }) => {
  const table = await fight(open);
  const knits = { eachTurn: { damage: "2", heals: true }, onlyIf: { condition: "burning", has: false } };
  const cornered = { onlyIf: { condition: "burning", has: true } };
  const effects = [
    effect("Knits", {}, knits, { transfer: true }),
    effect("Cornered", { moment: 3 }, cornered, { transfer: true }),
  ];
  await giveTo(table, HERO, { name: "Troll Blood", type: "ability", effects });
  await update(table, HERO, { "system.health.value": 5 });
  const moment = () => onActor(table, HERO, (actor) => actor.system.moment);
  await nextTurn(table);
  expect([await healthOf(table, HERO), await moment()]).toEqual([7, 0]);
  await nextTurn(table);
  await toggle(table, HERO, "burning");
  await table.gm.dice([d3(1)]);
  await nextTurn(table);
  expect([await healthOf(table, HERO), await moment()]).toEqual([6, 3]);
});

test("extra damage falls only on a target with the condition, and a critical adds a die to it", async ({ open }) => {
  const table = await withTough(open);
  const extra = { damage: "2d6", condition: "exposed" };
  await giveTo(table, HERO, {
    name: "Sneak",
    type: "ability",
    effects: [effect("Sneak", {}, { extra }, { transfer: true })],
  });
  await toggle(table, GOBLIN, "exposed");
  const both = await act(table, HERO, "Dagger", { on: [GOBLIN, "Goblin 2"], dice: [...HIT, 5, 6] });
  await expect(table.player1.card(both)).toContainText("Because Exposed");
  await press(table, both, "apply");
  expect([await healthOf(table, GOBLIN), await healthOf(table, "Goblin 2")]).toEqual([34, 45]);
  const critical = await act(table, HERO, "Dagger", { on: [GOBLIN], dice: [6, 6, 6, d3(1), d3(1), d3(1), 1, 2, 3] });
  await press(table, critical, "apply");
  expect(await healthOf(table, GOBLIN)).toBe(34 - 5 - 6);
});

test("an ability made with a weapon is that weapon's attack, with its own on top", async ({ open }) => {
  const table = await withTough(open, { resists: ["blade"] });
  const sword = { bonus: 3, tags: ["blade"], condition: "poisoned" };
  const sweep = { withWeapon: true, bonus: 1, damage: "1d6", tags: ["fire"], condition: "prone", conditionRounds: 2 };
  await giveTo(
    table,
    HERO,
    { name: "Sword", type: "weapon", system: sword },
    { name: "Sweep", type: "ability", system: sweep },
  );
  const id = await act(table, HERO, "Sweep", { on: [GOBLIN], dice: [...HIT, 6] });
  await expect(table.player1.card(id)).toContainText("with Sword");
  expect(await table.gm.run((card) => game.messages.get(card).system.result.total, id)).toBe(12 + 2 + 2 + 3 + 1);
  await press(table, id, "apply");
  expect(await healthOf(table, GOBLIN)).toBe(50 - (3 + 2 + 2 + 6));
  expect((await statusesOf(table, GOBLIN)).toSorted()).toEqual(["poisoned", "prone"]);
  await press(table, id, "undo");
  expect(await statusesOf(table, GOBLIN)).toEqual([]);
  const shot = await act(table, HERO, "Sweep", { on: [GOBLIN], weapon: "Bow" });
  await expect(table.player1.card(shot)).toContainText("with Bow");
  await onActor(table, HERO, (actor) =>
    actor.deleteEmbeddedDocuments(
      "Item",
      actor.itemTypes.weapon.map(({ id }) => id),
    ),
  );
  expect(await act(table, HERO, "Sweep", { on: [GOBLIN] })).toBeUndefined();
  await expectNotice(table.gm, "does not carry one");
});

test("dice typed on a role creature's attack stand in place of the role's, unless the GM adds them", async ({
  open,
}) => {
  const table = await open({ players: 1 });
  const formulas = await table.gm.run(async () => {
    const ogre = await game.system.api.createCreature({ name: "Ogre", role: "elite", level: 5 });
    const [attack] = ogre.items;
    const faces = [];
    for (const system of [{ damage: "1" }, { damage: "1d20" }, { withRole: true }]) {
      await attack.update({ system });
      faces.push((await attack.use({ targets: [] })).system.use.damage.pools.map((pool) => pool.faces));
    }
    return faces;
  });
  const [role] = formulas;
  expect(role).not.toEqual([]);
  expect(formulas).toEqual([role, [20], [20, ...role]]);
});

test("a condition that does not exist is refused by name, and nothing is spent", async ({ open }) => {
  const table = await fight(open);
  const gaze = { type: "ability", name: "Gaze", system: { condition: "Petrified", uses: { max: 1 } } };
  await giveTo(table, HERO, gaze);
  expect(await act(table, HERO, "Gaze", { on: [GOBLIN] })).toBeUndefined();
  await expectNotice(table.gm, "Gaze names the condition “Petrified”");
  await onActor(table, HERO, (actor) => actor.items.getName("Gaze").update({ "system.condition": " In  Cover" }));
  await expect(button(table.gm.card(await act(table, HERO, "Gaze", { on: [GOBLIN] })), "apply")).toContainText(
    "In cover",
  );
});

test("a macro's flags are read as they are meant: tags in one text, and a condition by its name", async ({ open }) => {
  const table = await fight(open);
  const full = await healthOf(table, HERO);
  const flags = { eachTurn: { damage: "4", tags: "Fire, acid" }, onlyIf: { condition: " In Cover" } };
  const effects = [effect("Embers", { resists: "acid, fire" }, flags, { transfer: true })];
  await giveTo(table, HERO, { name: "Embers", type: "gear", effects });
  await toggle(table, HERO, "inCover");
  await nextTurn(table);
  expect(await healthOf(table, HERO)).toBe(full - 2);
});

test.for([{ onlyIf: { condition: "Soaked", has: true } }, { extra: { damage: "1", condition: "Soaked" } }])(
  "an effect of %o is not given, since there is no such condition",
  async (flags, { open }) => {
    const table = await open({ players: 1 });
    await giveTo(table, HERO, { name: "Rain", type: "ability", effects: [effect("Drip", {}, flags)] });
    expect(await act(table, HERO, "Rain", { on: [GOBLIN] })).toBeUndefined();
    await expectNotice(table.gm, "Drip names the condition “Soaked”");
  },
);

test.for([{ withRole: true }, { extra: { damage: "1d6", condition: "prone" } }])(
  "an ability whose only damage is %o is an attack, and is not for its user",
  async (system, { open }) => {
    const table = await fight(open);
    await giveTo(table, GOBLIN, { name: "Breath", type: "ability", system });
    await expect(button(table.gm.card(await act(table, GOBLIN, "Breath")), "apply")).toHaveCount(0);
    expect(await onActor(table, GOBLIN, (actor) => actor.system.turn.attacks)).toBe(1);
  },
);

test("a weapon's effect is borne once, whether an ability is made with it or not", async ({ open }) => {
  const table = await withTough(open);
  const sword = { name: "Sword", type: "weapon", system: { bonus: 3 }, effects: [effect("Chill", { moment: -1 })] };
  await giveTo(table, HERO, sword, { name: "Sweep", type: "ability", system: { withWeapon: true } });
  for (const name of ["Sword", "Sweep"])
    await press(table, await act(table, HERO, name, { on: [GOBLIN], dice: HIT }), "apply");
  expect(await onActor(table, GOBLIN, (actor) => actor.system.moment)).toBe(-1);
});

test("what doubling would do counts extra damage, and tells nothing of the lists", async ({ open }) => {
  const table = await withTough(open, { weakTo: ["fire"] });
  const system = { roll: "attack", damage: "4", tags: ["fire"], extra: { damage: "3", condition: "exposed" } };
  await giveTo(table, HERO, { name: "Flare", type: "ability", system });
  await toggle(table, GOBLIN, "exposed");
  const id = await act(table, HERO, "Flare", { on: [GOBLIN], dice: [5, 5, 5], seat: table.player1 });
  expect(await stakesIn(table.player1, table.player1.card(id))).toMatch(/At stake: .*(7\D+14|14\D+7)/);
});
