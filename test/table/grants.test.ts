// What an origin grants follows from the origins that the character has, however they came and wherever a tab drops.
import { character, openBuilder } from "../browser/steps/builder.ts";
import { giveClass, levelUpParty } from "../browser/steps/levels.ts";
import { characterOf, giveTo, holdings, newStash, potion } from "../browser/steps/loot.ts";
import { agree, dropItem, edit, expectNotice } from "../browser/steps/page.ts";
import { refereeIsIdle } from "../browser/steps/play.ts";
import { give } from "../browser/steps/world.ts";
import { dropAfter } from "./support/drops.ts";
import { asGm } from "./support/fights.ts";
import { expect, test, wait } from "./support/index.ts";

const BLANK = { players: 1, empty: true };

const inSidebar = (table, data) => asGm(table, async (item) => (await Item.create(item)).uuid, data);

const witch = (system) => ({ type: "origin", name: "Witch", system: { kind: "class", ...system } });

/** A table whose player's character is given a class that grants three potions, at once or at level 2. */
async function withPotions(open, level = 1) {
  const table = await open(BLANK);
  const uuid = await inSidebar(table, potion(3));
  const origin = witch(level > 1 ? { byLevel: [{ uuid, level }] } : { grants: [uuid] });
  const [mine, chest] = [await characterOf(table.player1), await newStash(table, [])];
  const potions = async () => (await table.settled(), await holdings(table.player1, mine)).slice(1);
  return { table, origin, potions, giveAway: (count) => giveTo(table.player1, mine, chest, count) };
}

const deleteClass = () =>
  void game.users.players[0].character.items.find(({ system }) => system.kind === "class").delete();

async function dropAndReturn(table, seat, count: number, start) {
  await dropAfter(table, count, seat);
  await start();
  await wait(1000);
  expect(await table.writes()).toHaveLength(count);
  await table.rejoin(seat);
  await refereeIsIdle(table);
  await table.settled();
}

for (const [how, create] of [
  ["in one call", (all) => game.user.character.createEmbeddedDocuments("Item", all).then(Boolean)],
  [
    "in two calls at once",
    (all) => Promise.all(all.map((each) => Item.create(each, { parent: game.user.character }))).then(Boolean),
  ],
] as const) {
  test(`of two classes that are created ${how}, the first stays, with its grants alone`, async ({ open }) => {
    const table = await open(BLANK);
    const classes = await table.player1.run(async () => {
      const all = await game.packs.get("rule-of-cool.origins").getDocuments();
      return ["Fighter", "Mage"].map((wanted) => game.items.fromCompendium(all.find(({ name }) => name === wanted)));
    });
    await table.player1.run(create, classes);
    await expectNotice(table.player1, "already has one of that kind: Fighter");
    await table.settled();
    expect(await character(table.player1)).toMatchObject({
      origins: ["Fighter"],
      granted: ["Mighty Swing", "Second Wind"],
    });
  });
}

test("an origin that is added again grants only the goods that it has had back", async ({ open }) => {
  const { table, origin, potions, giveAway } = await withPotions(open);
  await give(table.player1, origin);
  expect(await potions()).toEqual([3]);
  for (const [given, left] of [
    [1, [2]],
    [2, []],
  ]) {
    await giveAway(given);
    await table.player1.run(deleteClass);
    expect(await potions()).toEqual([]);
    await give(table.player1, origin);
    expect(await potions()).toEqual(left);
  }
});

test("an origin that replaces itself neither makes nor loses goods", async ({ open }) => {
  const { table, origin, potions, giveAway } = await withPotions(open);
  await give(table.player1, origin);
  await table.settled();
  await giveAway(1);
  await dropItem(await edit(await table.player1.openSheet()), await inSidebar(table, origin));
  await agree(table.player1);
  expect(await potions()).toEqual([2]);
});

test("an origin that comes back with its old id offers its levels' goods again, less those given away", async ({
  open,
}) => {
  const { table, origin, potions, giveAway } = await withPotions(open, 2);
  const add = (data) =>
    Item.create({ ...data, _id: "Witch00000000000" }, { parent: game.user.character, keepId: true }).then(Boolean);
  await table.player1.run(add, origin);
  await levelUpParty(table);
  await giveAway(1);
  await table.player1.run(deleteClass);
  expect(await potions()).toEqual([]);
  await table.player1.run(add, origin);
  await table.player1
    .locator("#roc-waiting")
    .getByRole("button", { name: /Potion/ })
    .click();
  expect(await potions()).toEqual([2]);
});

// The origin, its grants and their record.
for (const count of [1, 2]) {
  test(`grants that the GM's drop cuts off at write ${count} come once, with the player present`, async ({ open }) => {
    const { table, origin, potions, giveAway } = await withPotions(open);
    await dropAndReturn(table, table.gm, count, () =>
      table.gm.run((data) => void Item.create(data, { parent: game.users.players[0].character }), origin),
    );
    expect(await potions()).toEqual([3]);
    await giveAway(3);
    await table.reload(table.player1);
    expect(await potions()).toEqual([]);
  });
}

// The origin, the count of its goods, the goods, and its record.
for (const count of [1, 2, 3]) {
  test(`grants leave with their origin, though the GM drops at write ${count}`, async ({ open }) => {
    const { table, origin, potions } = await withPotions(open);
    await give(table.player1, origin);
    await dropAndReturn(table, table.gm, count, () => table.gm.run(deleteClass));
    expect(await potions()).toEqual([]);
    await give(table.player1, origin);
    expect(await potions()).toEqual([3]);
  });
}

test("a level's goods whose record was cut off are not offered again once they are given away", async ({ open }) => {
  const { table, origin, potions, giveAway } = await withPotions(open, 2);
  await give(table.player1, origin);
  // The plan, the level and the potions.
  await dropAndReturn(table, table.gm, 3, () => table.gm.run(() => void game.system.api.levelUpParty()));
  await giveAway(3);
  await asGm(table, () => game.users.players[0].character.takeLevelBack());
  await levelUpParty(table);
  expect(await potions()).toEqual([]);
});

// The plan, the level, the count of its goods, and the goods.
for (const count of [2, 3, 4]) {
  test(`a level's goods go once and come again, though the GM drops at write ${count} of taking it back`, async ({
    open,
  }) => {
    const { table, origin, potions, giveAway } = await withPotions(open, 2);
    await give(table.player1, origin);
    await levelUpParty(table);
    await giveAway(1);
    await dropAndReturn(table, table.gm, count, () =>
      table.gm.run(() => void game.users.players[0].character.takeLevelBack()),
    );
    expect(await potions()).toEqual([]);
    await levelUpParty(table);
    expect(await potions()).toEqual([2]);
  });
}

test("a ready hero's grants leave with their origin, though the GM drops as it is deleted", async ({ open }) => {
  const table = await open(BLANK);
  await asGm(table, async () => {
    const items = [
      { type: "origin", name: "Witch", _id: "Witch00000000000", system: { kind: "class" } },
      { type: "spell", name: "Hex", flags: { "rule-of-cool": { grantedBy: "Witch00000000000" } } },
    ];
    const { id } = await Actor.create({ type: "character", name: "Ready", items, ownership: { default: 3 } });
    await game.users.players[0].update({ character: id });
  });
  await dropAndReturn(table, table.gm, 2, () => table.gm.run(deleteClass));
  expect(await character(table.player1)).toMatchObject({ origins: [], granted: [] });
});

// The plan with the purse, the new items, and the old ones.
for (const count of [1, 2, 3]) {
  test(
    `a change of class in the builder is finished, though its player drops at write ${count}`,
    { tags: count === 2 ? [] : "full" },
    async ({ open }) => {
      const table = await open({ players: 2, empty: true });
      const result = async (seat) => {
        const { origins, granted, gear } = await character(seat);
        return { origins, granted, gear, money: await seat.run(() => game.user.character.system.money) };
      };
      for (const seat of table.players) {
        for (const name of ["Mage", "Fighter"]) {
          const { pick, press, go, finish } = await openBuilder(seat);
          await pick("Class", name);
          if (seat === table.player2 || name === "Mage") await finish();
          else await go("Summary").then(() => dropAndReturn(table, seat, count, () => press("Finish")));
          await table.settled();
        }
      }
      expect(await result(table.player1)).toEqual({ ...(await result(table.player2)), origins: ["Fighter"] });
    },
  );
}

test("a class whose replacement is refused stays, with its grants", async ({ open }) => {
  const table = await open(BLANK);
  await giveClass(table, table.player1, "Fighter");
  const before = await character(table.player1);
  await table.player1.run(() => void Hooks.on("preCreateItem", ({ name }) => name !== "Mage"));
  await dropItem(await edit(await table.player1.openSheet()), "Compendium.rule-of-cool.origins.Item.Mage000000000000");
  await agree(table.player1);
  await expectNotice(table.player1, "not saved");
  await table.reload(table.player1);
  expect(await character(table.player1)).toEqual(before);
});
