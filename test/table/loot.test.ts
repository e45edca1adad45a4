// Giving, taking, buying and splitting, and armor slots.
import { levelUpParty } from "../browser/steps/levels.ts";
import { characterOf, giveTo, holdings, newStash, potion } from "../browser/steps/loot.ts";
import { button, dialog, dropItem, enter, expectNotice, field, showTab, submit } from "../browser/steps/page.ts";
import { chronicleOf, clearChat, give, toggle, update, uuidOf } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

const ONE = { players: 1 };

async function undoLast(table, seat, uuid, tab = "history") {
  const sheet = await seat.openSheet(uuid);
  await showTab(sheet, tab);
  await button(sheet, "undoTransfer").first().click();
  await table.settled();
  return sheet;
}

test("Give moves some of a stack, like items stack, and Undo needs no chat", async ({ open }) => {
  const table = await open();
  const { player1, player2 } = table;
  const [mine, theirs] = [await characterOf(player1), await characterOf(player2)];
  const both = async () => [await holdings(player1, mine), await holdings(player1, theirs)].flat();
  const item = await give(player1, potion(3));
  await give(player2, potion(1, { price: 99 }));
  await give(player2, potion(5, { damage: "1d6" }));
  const sheet = await player1.openSheet();
  await showTab(sheet, "items");
  await sheet.getByRole("button", { name: "Give: Potion" }).click();
  await submit(player1, { receiver: theirs, quantity: "4" });
  await expect(dialog(player1)).toContainText("only 3 left");
  await submit(player1, { quantity: " +2 " });
  await expect.poll(both).toEqual([0, 1, 0, 3, 5]);
  await expectNotice(player2, "got Potion × 2 from Brannoc");

  expect(await giveTo(player1, mine, theirs)).toBe(true);
  expect(await both()).toEqual([0, 0, 4, 5]);
  expect(await chronicleOf(player1)).toEqual([]);
  await clearChat(table);
  await undoLast(table, player1, mine);
  await undoLast(table, player1, mine);
  expect(await both()).toEqual([0, 3, 0, 1, 5]);
  expect(await player1.run((uuid) => fromUuidSync(uuid).name, item)).toBe("Potion");
  await expect(button(sheet, "undoTransfer")).toHaveCount(0);
});

test("a drop from an actor moves, even to a sheet that is not yours, and one from the sidebar copies", async ({
  open,
}) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  const [mine, theirs] = [await characterOf(player1), await characterOf(player2)];
  await gm.run(async (uuid) => void (await fromUuidSync(uuid).update({ "ownership.default": 2 })), theirs);
  await dropItem(await player1.openSheet(theirs), await give(player1, potion(1)));
  await expect.poll(() => holdings(gm, mine)).toEqual([0]);
  const inSidebar = await gm.run(async (data) => (await Item.create(data)).uuid, potion(2));
  await dropItem(await gm.openSheet(theirs), inSidebar);
  await expect.poll(() => holdings(gm, theirs)).toEqual([0, 3]);
  expect(await gm.run((uuid) => fromUuidSync(uuid).system.quantity, inSidebar)).toBe(2);
});

test("two players who grab the last potion get one between them", async ({ open }) => {
  const table = await open();
  const chest = await newStash(table, [potion(1)]);
  const takers = await Promise.all(table.players.map(characterOf));
  await table.delay(table.gm, 100);
  const got = await Promise.all(table.players.map((seat, index) => giveTo(seat, chest, takers[index])));
  expect(got.filter(Boolean)).toHaveLength(1);
  await expectNotice(table.players[got.indexOf(false)], "no Potion left");
  const held = await Promise.all([chest, ...takers].map((uuid) => holdings(table.gm, uuid)));
  expect(held).toEqual([[0], ...got.map((won) => (won ? [0, 1] : [0]))]);
});

test("a shop charges its prices once, and refuses what you cannot pay for", async ({ open }) => {
  const table = await open(ONE);
  const { player1 } = table;
  const [mine, shop] = [await characterOf(player1), await newStash(table, [potion(5)], { shop: true })];
  const both = async () => [await holdings(player1, mine), await holdings(player1, shop)].flat();
  await update(table, "Brannoc", { "system.money": 25 });
  const sheet = await player1.openSheet(shop);
  await sheet.getByRole("button", { name: "Buy: Potion" }).click();
  await submit(player1, { quantity: "3" });
  await expect(dialog(player1)).toContainText("Brannoc does not have 30 coins");
  await table.delay(table.gm, 100);
  await dialog(player1).locator("[name=quantity]").fill("1");
  await dialog(player1)
    .locator("[type=submit]")
    .evaluate((buy) => [buy.click(), buy.click()]);
  await expect(dialog(player1)).toHaveCount(0);
  await table.settled();
  expect(await both()).toEqual([15, 1, 10, 4]);
  await expect(sheet).toContainText("Brannoc bought Potion from Chest for 10 coins");
  await expect(button(sheet, "giveMoney")).toHaveCount(0);
  expect(await giveTo(player1, mine, shop)).toBe(false);
  await expectNotice(player1, "only sells");
  await undoLast(table, player1, shop, "items");
  expect(await both()).toEqual([25, 0, 5]);
  expect(await chronicleOf(player1)).toEqual([]);
});

test("the referee refuses what is not the sender's to move, and bad quantities change nothing", async ({ open }) => {
  const table = await open(ONE);
  const { player1 } = table;
  const [mine, goblin] = [await characterOf(player1), await uuidOf(table, "Goblin 1")];
  const chest = await newStash(table, [potion(2)]);
  const secret = await newStash(table, [potion(2)], {}, { name: "Mimic", ownership: { default: 0 } });
  await table.clearWrites();
  const tries = [
    [secret, mine, 1, "You do not own a stash"],
    [chest, goblin, 1, "You do not own Goblin 1"],
    [chest, mine, 0, "must be from 1"],
    [chest, mine, "−1", "must be from 1"],
    [chest, mine, 1.5, "a fraction"],
    [chest, "Actor.gone", 1, "Only a character"],
  ];
  for (const [from, to, quantity, notice] of tries) {
    expect(await giveTo(player1, from, to, quantity)).toBe(false);
    await expectNotice(player1, notice);
  }
  expect(await table.writes()).toEqual([]);

  await giveTo(table.gm, secret, mine);
  const sheet = await player1.openSheet();
  await expect(sheet.locator(".roc-transfers")).toHaveText(/^\s*Brannoc got Potion × 2 from a stash\.\s*$/);
  expect(await giveTo(player1, mine, goblin)).toBe(true);
  await expect.poll(() => holdings(player1, goblin)).toEqual([0, 2]);
  await undoLast(table, player1, mine);
  expect([await holdings(player1, mine), await holdings(player1, goblin)]).toEqual([[0, 2], [0]]);
});

test("money is split evenly, the rest stays, and a split is undone only while all can pay", async ({ open }) => {
  const table = await open();
  const { gm, player1 } = table;
  const purses = () => gm.run(() => game.actors.filter((actor) => actor.hasPlayerOwner).map((a) => a.system.money));
  const sheet = await player1.openSheet();
  await expect(field(sheet, "money")).toHaveCount(0);
  const none = await purses();
  const chest = await newStash(table, [], { money: 10 * none.length + 1 });
  await button(await player1.openSheet(chest), "splitMoney").click();
  await expect.poll(purses).toEqual(none.map(() => 10));
  expect(await holdings(gm, chest)).toEqual([1]);

  await showTab(await player1.openSheet(), "items");
  await enter(field(sheet, "money"), "−11");
  await expectNotice(player1, "cannot take that much away");
  await enter(field(sheet, "money"), "−3");
  await undoLast(table, player1, chest, "items");
  await expectNotice(player1, "Brannoc does not have 10 coins");
  await update(table, "Brannoc", { "system.money": 10 });
  await undoLast(table, player1, chest, "items");
  expect(await purses()).toEqual(none);
});

test("putting on a second armor in a slot takes off the first, and no slot excludes nothing", async ({ open }) => {
  const table = await open(ONE);
  const { player1 } = table;
  const armor = (name, slot) => ({ type: "armor", name, system: { slot } });
  const worn = async () => {
    await table.settled();
    return player1.run(() => {
      const { items, system } = game.user.character;
      const own = (all) => all.map(({ name }) => name).filter((name) => name.length === 1);
      return [own(items.filter((item) => item.system.worn)).join(""), own(system.armorModifiers).join("")];
    });
  };
  const all = [armor("A", "body"), armor("B", "body"), armor("C", "shield"), armor("D", ""), armor("E", "")];
  await player1.run(async (data) => void (await game.user.character.createEmbeddedDocuments("Item", data)), all);
  expect(await worn()).toEqual(["BCDE", "BCDE"]);
  await player1.run(async () => void (await game.user.character.items.getName("A").update({ "system.worn": true })));
  expect(await worn()).toEqual(["ACDE", "ACDE"]);

  const [mine, chest] = [await characterOf(player1), await newStash(table, [armor("F", "body")])];
  await giveTo(player1, chest, mine, 1, "F");
  await giveTo(player1, mine, chest, 1, "C");
  expect(await worn()).toEqual(["ADE", "ADE"]);
  await undoLast(table, player1, mine);
  expect(await worn()).toEqual(["ADEC", "ADEC"]);
});

test("items stack only if their effects last as long and do the same", async ({ open }) => {
  const table = await open({ players: 1 });
  const brew = (more) => ({ ...potion(1), effects: [{ name: "Brew", transfer: false, ...more }] });
  const mine = await characterOf(table.player1);
  const eachTurn = { flags: { "rule-of-cool": { eachTurn: { damage: "2", heals: true } } } };
  for (const more of [{}, {}, eachTurn, { statuses: ["prone"] }, { duration: { rounds: 3 } }])
    await giveTo(table.gm, await newStash(table, [brew(more)]), mine);
  expect(await holdings(table.gm, mine)).toEqual([0, 2, 1, 1, 1]);
});

test("the Dead get no share of the money, and no level", async ({ open }) => {
  const table = await open();
  await toggle(table, "Isaude", "dead");
  const chest = await newStash(table, [], { money: 100 });
  await button(await table.player1.openSheet(chest), "splitMoney").click();
  await table.settled();
  await levelUpParty(table);
  expect(
    await table.gm.run(() =>
      ["Brannoc", "Isaude"].map((name) => game.actors.getName(name).system).map(({ money, level }) => [money, level]),
    ),
  ).toEqual([
    [100, 2],
    [0, 1],
  ]);
});
