import { characterOf, giveTo, holdings, newStash, potion } from "../browser/steps/loot.ts";
import { expectNotice } from "../browser/steps/page.ts";
import { use } from "../browser/steps/play.ts";
import { give, update, uuidOf } from "../browser/steps/world.ts";
import { installItemPiles } from "./modules/item-piles.ts";
import { expect, test } from "./support/index.ts";

const wands = (quantity, per = "never") => ({
  type: "gear",
  name: "Wand",
  system: { quantity, uses: { max: 3, per } },
});

async function withPiles(open, players = 1) {
  const table = await open({ players });
  const { gm } = table;
  await gm.run(installItemPiles);
  await table.settled();
  /** Calls the module. A pair of an actor and a name stands for that item, and a UUID for its actor. */
  const piles = async (method, ...args) => {
    const result = await gm.run(
      ([name, given]) => {
        const read = (each) => (typeof each === "string" ? fromUuidSync(each) : each);
        return game.itempiles.API[name](
          ...given.map((each) => (each.map ? read(each[0]).items.getName(each[1]) : read(each))),
        );
      },
      [method, args],
    );
    await table.settled();
    return result;
  };
  const each = (uuid, name, path) =>
    gm.run(
      ([actor, wanted, at]) =>
        fromUuidSync(actor)
          .items.filter((item) => item.name === wanted)
          .map((item) => foundry.utils.getProperty(item, at) ?? null),
      [uuid, name, path],
    );
  return { table, gm, player1: table.player1, mine: await characterOf(table.player1), piles, each };
}

test("only goods are piled, and they are paid for in whole money", async ({ open }) => {
  const { table, gm, mine, piles } = await withPiles(open);
  const types = await gm.run(() => {
    const items = game.documentTypes.Item.map((type) => ({ type }));
    return game.itempiles.API.goodsOf({ items }).map(({ type }) => type);
  });
  expect(types.toSorted()).toEqual(["armor", "gear", "weapon"]);
  const shop = await newStash(table, [potion(5)]);
  await update(table, "Brannoc", { "system.money": 20 });
  await piles("tradeItems", [shop, "Potion"], mine, 2, 0.72);
  expect([await holdings(gm, mine), await holdings(gm, shop)]).toEqual([
    [6, 2],
    [14, 3],
  ]);
});

test("the same goods stack, however many arrive at once, and other goods of that name do not", async ({ open }) => {
  const { table, gm, player1, mine, piles } = await withPiles(open);
  await update(table, "Brannoc", { "system.money": 0 });
  await give(player1, potion(1));
  const others = [potion(4, { damage: "1d6" }), potion(5, { tags: ["fire"] }), potion(6, { tags: ["frost"] })];
  const chest = await newStash(table, [potion(2), potion(3, { price: 1 }), ...others], { money: 7 });
  await piles("transferEverything", chest, mine);
  expect([await holdings(gm, mine), await holdings(gm, chest)]).toEqual([[7, 6, 4, 5, 6], [0]]);

  await piles("transferItems", [mine, "Potion"], chest, 2);
  await giveTo(gm, chest, mine, 2);
  expect(await holdings(gm, mine)).toEqual([7, 6, 4, 5, 6]);
});

test("goods arrive unworn and without their past, and the giver's history has the move", async ({ open }) => {
  const { table, player1, mine, piles, each } = await withPiles(open);
  const flags = { "rule-of-cool": { grantedBy: "anOrigin" } };
  await give(player1, { type: "armor", name: "Mail", system: { quantity: 3, slot: "body" }, flags });
  const goblin = await uuidOf(table, "Goblin 1");
  await piles("transferItems", [mine, "Mail"], goblin, 1);
  await piles("transferItems", [mine, "Mail"], goblin, 1);
  const pile = await piles("dropItem", [mine, "Mail"], 1);
  expect(await each(goblin, "Mail", "system.worn")).toEqual([false]);
  expect(await each(pile, "Mail", "flags.rule-of-cool")).toEqual([null]);
  const [history] = await each(goblin, "Mail", "flags.rule-of-cool.history");
  expect(Object.values(history.of[history.owner].entries)).toMatchObject([{ kind: "quantity", amount: 1 }]);
});

test("no charge is lost or gained when wands part or meet", async ({ open }) => {
  const { table, player1, mine, piles, each } = await withPiles(open);
  await give(player1, wands(2));
  for (let times = 0; times < 2; times++) await use(player1, "Wand");
  const chest = await newStash(table, [wands(1)]);
  await piles("transferItems", [mine, "Wand"], chest, 1);
  await piles("transferItems", [mine, "Wand"], chest, 1);
  expect(await each(chest, "Wand", "system.uses.spent")).toEqual([0, 0, 2]);
  await piles("transferEverything", chest, mine);
  expect(await each(mine, "Wand", "system.uses.spent")).toEqual([0, 0, 2]);
});

test("uses that come back with rest stay spent through a pile", async ({ open }) => {
  const { table, gm, player1, mine, piles, each } = await withPiles(open, 2);
  const theirs = await characterOf(table.player2);
  await gm.run((uuid) => fromUuidSync(uuid).update({ "system.rest.nights": 4 }).then(Boolean), theirs);
  await give(player1, wands(1, "rest"));
  await use(player1, "Wand");
  expect(await piles("dropItem", [mine, "Wand"], 1)).toBe(false);
  await expectNotice(gm, "Wand has spent uses");
  const chest = await newStash(table, []);
  await piles("transferItems", [mine, "Wand"], chest, 1);
  expect(await piles("maySplit", chest)).toBe(false);
  await piles("transferItems", [chest, "Wand"], theirs, 1);
  expect(await each(theirs, "Wand", "system.uses")).toMatchObject([{ spent: 1, period: "rest.4" }]);
  expect(await piles("maySplit", await newStash(table, [wands(2)]))).toBe(true);
});

test("items that only share an id stay apart", async ({ open }) => {
  const { table, piles, each } = await withPiles(open);
  const [one, other] = await table.gm.run(async () => {
    const chest = (bonus) => ({
      type: "stash",
      name: "Chest",
      items: [{ _id: "a".repeat(16), type: "weapon", name: "Axe", system: { bonus } }],
    });
    return (await Actor.createDocuments([chest(3), chest(0)])).map(({ uuid }) => uuid);
  });
  await piles("transferItems", [one, "Axe"], other, 1);
  expect(await each(other, "Axe", "system")).toMatchObject([
    { bonus: 0, quantity: 1 },
    { bonus: 3, quantity: 1 },
  ]);
});

test("what the receiver cannot hold stays with the giver", async ({ open }) => {
  const { table, gm, piles } = await withPiles(open);
  const chest = await newStash(table, [potion(2)], { money: 5 });
  for (const full of [await newStash(table, [potion(9998)]), await newStash(table, [], { money: 999_999_999 })])
    expect(await piles("transferEverything", chest, full)).toBe(false);
  await expectNotice(gm, "nobody can hold more than 999");
  expect(await holdings(gm, chest)).toEqual([5, 2]);
});
