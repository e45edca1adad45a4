// An item is what it is, not what it is called, and nothing is made or lost.
import { character, openBuilder } from "../browser/steps/builder.ts";
import { choose, giveClass, levelUpParty } from "../browser/steps/levels.ts";
import { characterOf, giveTo, holdings, newStash, potion } from "../browser/steps/loot.ts";
import { button, expectNotice } from "../browser/steps/page.ts";
import { refereeIsIdle, send, use } from "../browser/steps/play.ts";
import { give, update } from "../browser/steps/world.ts";
import { asGm, HERO } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";

const [ONE, BLANK] = [{ players: 1 }, { players: 1, empty: true }];

const takeBack = (table) => asGm(table, () => game.actors.getName("Brannoc").takeLevelBack());

/** Gives the player's character a class that grants this item at level 2. */
async function grantAtSecond(table, data) {
  const uuid = await asGm(table, async (item) => (await Item.create(item)).uuid, data);
  await give(table.player1, {
    type: "origin",
    name: "Witch",
    system: { kind: "class", byLevel: [{ uuid, level: 2 }] },
  });
}

/** Hands the player's character some of the compendium's equipment, out of a chest. */
async function loot(table, name: string, quantity: number) {
  const data = await table.gm.run(async (wanted) => {
    const [item] = await game.packs.get("rule-of-cool.equipment").getDocuments({ name: wanted });
    return game.items.fromCompendium(item);
  }, name);
  const chest = await newStash(table, [{ ...data, system: { ...data.system, quantity } }]);
  expect(await giveTo(table.gm, chest, await characterOf(table.player1), quantity, name)).toBe(true);
}

test("undoing a purchase takes no other goods of that name", async ({ open }) => {
  const table = await open(ONE);
  const { player1 } = table;
  const knife = (bonus) => ({ type: "weapon", name: "Knife", system: { bonus } });
  const [mine, shop] = [await characterOf(player1), await newStash(table, [knife(0)], { shop: true })];
  await give(player1, knife(3));
  await giveTo(player1, shop, mine, 1, "Knife");
  const transfer = await player1.run(() => Object.keys(game.user.character.getFlag("rule-of-cool", "dealings"))[0]);
  const knives = () =>
    player1.run(() =>
      game.user.character.items.filter(({ name }) => name === "Knife").map(({ system }) => system.bonus),
    );
  await player1.run(
    (to) => game.user.character.items.contents.at(-1).giveTo(fromUuidSync(to)),
    await newStash(table, []),
  );
  expect(await send(player1, { action: "undoTransfer", actor: mine, transfer })).toEqual(["noneLeft"]);
  expect(await knives()).toEqual([3]);
});

test("goods with another picture, or with a module's data, keep a stack of their own", async ({ open }) => {
  const table = await open(ONE);
  const mine = await characterOf(table.player1);
  for (const more of [{}, {}, { img: "systems/rule-of-cool/icons/weapon.svg" }, { flags: { world: { cursed: true } } }])
    await giveTo(table.gm, await newStash(table, [{ ...potion(1), ...more }]), mine);
  expect(await holdings(table.gm, mine)).toEqual([0, 2, 1, 1]);
});

test("a module's data keeps goods apart, whatever its keys are called", async ({ open }) => {
  const table = await open(ONE);
  const mine = await characterOf(table.player1);
  for (const spent of [1, 2])
    await giveTo(table.gm, await newStash(table, [{ ...potion(1), flags: { world: { spent } } }]), mine);
  expect(await holdings(table.gm, mine)).toEqual([0, 1, 1]);
});

test("a purchase is not undone once one of its charges is spent", async ({ open }) => {
  const table = await open(ONE);
  const { player1 } = table;
  const wands = potion(2, { consumed: false, roll: "none", price: 0, uses: { max: 3, per: "never" } });
  const [mine, shop] = [await characterOf(player1), await newStash(table, [wands], { shop: true })];
  await giveTo(player1, shop, mine, 1);
  const transfer = await player1.run(() => Object.keys(game.user.character.getFlag("rule-of-cool", "dealings"))[0]);
  await use(player1, "Potion");
  expect(await send(player1, { action: "undoTransfer", actor: mine, transfer })).toEqual(["noneLeft"]);
});

test("a potion is refunded after the rest of its stack has been given away", async ({ open }) => {
  const table = await open(ONE);
  const mine = await characterOf(table.player1);
  await give(table.player1, potion(2));
  const card = await use(table.player1, "Potion");
  await giveTo(table.player1, mine, await newStash(table, []));
  await button(table.player1.card(card), "refund").click();
  await expect.poll(() => holdings(table.gm, mine)).toEqual([0, 1]);
});

test("loot is not the builder's to refund or to take", async ({ open }) => {
  const table = await open(BLANK);
  await loot(table, "Plate Armor", 1);
  const { window, go, pick, finish } = await openBuilder(table.player1);
  await pick("Ancestry", "Elf");
  await go("Gear");
  await expect(window.getByLabel("Plate Armor")).not.toBeChecked();
  await finish();
  expect(await holdings(table.player1, await characterOf(table.player1), "Plate Armor")).toEqual([80, 1]);
});

test("a change of class takes the kit's potion, and leaves the looted ones", async ({ open }) => {
  const table = await open(BLANK);
  const build = async (name) => {
    const { pick, finish } = await openBuilder(table.player1);
    await pick("Class", name);
    await finish();
    await table.settled();
  };
  const potions = async () => (await holdings(table.gm, await characterOf(table.player1), "Healing Draught")).slice(1);
  await build("Mage");
  await loot(table, "Healing Draught", 5);
  expect(await potions()).toEqual([6]);
  await build("Rogue");
  expect(await potions()).toEqual([5]);
});

test("a translated origin is known by its source", async ({ open }) => {
  const table = await open(BLANK);
  await giveClass(table, table.player1, "Mage");
  await table.player1.run(() => game.user.character.items.getName("Mage").update({ name: "Magier" }).then(Boolean));
  const { window, go } = await openBuilder(table.player1);
  await go("Class");
  await expect(window.getByRole("radio", { name: "Mage", exact: true })).toBeChecked();
});

test("a level brings again only the goods that it has had back, and takes no others", async ({ open }) => {
  const table = await open(ONE);
  const [mine, chest] = [await characterOf(table.player1), await newStash(table, [])];
  await grantAtSecond(table, potion(2));
  await levelUpParty(table);
  await giveTo(table.player1, mine, chest, 1);
  await takeBack(table);
  expect(await holdings(table.gm, mine)).toEqual([0]);
  await levelUpParty(table);
  expect(await holdings(table.gm, mine)).toEqual([0, 1]);

  await table.player1.run(() =>
    game.user.character.items.getName("Potion").update({ "system.quantity": 4 }).then(Boolean),
  );
  await takeBack(table);
  expect(await holdings(table.gm, mine)).toEqual([0, 3]);
});

test("a level's armor does not take off what is worn", async ({ open }) => {
  const table = await open(ONE);
  const worn = () => table.gm.run(() => game.actors.getName("Brannoc").system.armorModifiers.map(({ name }) => name));
  await give(table.player1, { type: "armor", name: "Mail", system: { slot: "body" } });
  await grantAtSecond(table, { type: "armor", name: "Coat", system: { slot: "body" } });
  await levelUpParty(table);
  expect((await character(table.player1)).gear).toContain("Coat");
  expect(await worn()).toEqual(["Mail"]);
  await takeBack(table);
  expect(await worn()).toEqual(["Mail"]);
});

test("ranks and items follow a level that is typed", async ({ open }) => {
  const table = await open(ONE);
  const { player1 } = table;
  await giveClass(table, player1, "Fighter");
  const first = await character(player1);
  await update(table, HERO, { "system.level": 2 });
  expect((await character(player1)).ranksToPlace).toBe(1);
  for (const label of ["Dig In", "Charm"]) await choose(table, player1, label);
  await update(table, HERO, { "system.level": 1 });
  expect(await character(player1)).toEqual(first);
  await levelUpParty(table);
  await update(table, HERO, { "system.level": 1 });
  await levelUpParty(table);
  expect((await character(player1)).ranksToPlace).toBe(1);
});

test("grants that a module refused come later, and one that is deleted stays away", async ({ open }) => {
  const table = await open(BLANK);
  const { player1 } = table;
  const granted = async () => (await table.settled(), await character(player1)).granted;
  await player1.run(() => void Hooks.on("preCreateItem", ({ name }) => name !== "Second Wind"));
  await giveClass(table, player1, "Fighter");
  expect(await granted()).toEqual(["Mighty Swing"]);
  await table.reload(player1);
  expect(await granted()).toEqual(["Mighty Swing", "Second Wind"]);
  await player1.run(() => game.user.character.items.getName("Second Wind").delete().then(Boolean));
  await table.reloadPage();
  await refereeIsIdle(table);
  expect(await granted()).toEqual(["Mighty Swing"]);
});

test("a macro cannot add a second origin of a kind", async ({ open }) => {
  const table = await open(BLANK);
  for (const name of ["Fighter", "Mage"]) await giveClass(table, table.player1, name);
  await expectNotice(table.player1, "already has one of that kind: Fighter");
  expect((await character(table.player1)).origins).toEqual(["Fighter"]);
});

test("a ready hero's kit is the builder's to exchange", async ({ open }) => {
  const table = await open(BLANK);
  await asGm(table, async () => {
    const heroes = await Promise.all(
      game.packs.filter(({ documentName }) => documentName === "Actor").map((pack) => pack.getDocuments()),
    );
    const mage = heroes.flat().find(({ items }) => items.getName("Mage"));
    const { id } = await Actor.create({ ...game.actors.fromCompendium(mage), ownership: { default: 3 } });
    await game.users.players[0].update({ character: id });
  });
  expect((await character(table.player1)).gear).toContain("Staff");
  const { pick, finish } = await openBuilder(table.player1);
  await pick("Class", "Fighter");
  await finish();
  await table.settled();
  const { gear } = await character(table.player1);
  expect(gear).toContain("Sword");
  expect(gear).not.toContain("Staff");
});
