// An update is worked out from a number, and becomes an entry a moment later. Another write may land in between.
import { characterOf, giveTo, holdings, newStash, potion } from "../browser/steps/loot.ts";
import { dropItem } from "../browser/steps/page.ts";
import { give, update } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

/** A module holds up the seat's next update of the document, and meanwhile the other seat makes this one. */
const crossWith = (seat, other, uuid: string, system: object) =>
  seat.run(
    ([name, crossed, changes]) => {
      const { prototype } = fromUuidSync(crossed).constructor;
      const preUpdate = prototype._preUpdate;
      prototype._preUpdate = async function (...args) {
        if (this.uuid === crossed) {
          prototype._preUpdate = preUpdate;
          await parent.frames[name].fromUuidSync(crossed).update(changes);
          await new Promise((done) => setTimeout(done, 200));
        }
        return preUpdate.apply(this, args);
      };
    },
    [other.name, uuid, { system }],
  );

async function withPotions(open, quantity: number) {
  const table = await open({ players: 1 });
  const [mine, stack] = [await characterOf(table.player1), await give(table.player1, potion(quantity))];
  await update(table, "Brannoc", { "system.money": 25 });
  const held = async () => (await table.settled(), holdings(table.gm, mine));
  return { table, gm: table.gm, player1: table.player1, mine, stack, held };
}

const drink = (seat) => seat.run(async () => Boolean(await game.user.character.items.getName("Potion").use()));

test("a purchase moves its own goods and price, whatever lands as it is written", async ({ open }) => {
  const { table, gm, player1, mine, stack, held } = await withPotions(open, 3);
  const shop = await newStash(table, [potion(2)], { shop: true });
  await crossWith(gm, player1, stack, { quantity: 2 });
  await crossWith(gm, player1, mine, { money: 30 });
  expect([await giveTo(player1, shop, mine), await held()]).toEqual([true, [10, 4]]);
});

test("a drink costs one potion, whatever lands as it is written", async ({ open }) => {
  const { gm, player1, stack, held } = await withPotions(open, 3);
  await crossWith(player1, gm, stack, { quantity: 7 });
  expect([await drink(player1), await held()]).toEqual([true, [25, 6]]);
});

test("a copy from the sidebar adds its own quantity, whatever lands as it is written", async ({ open }) => {
  const { gm, player1, mine, stack, held } = await withPotions(open, 3);
  const inSidebar = await gm.run(async (data) => (await Item.create(data)).uuid, potion(2));
  await crossWith(gm, player1, stack, { quantity: 1 });
  await dropItem(await gm.openSheet(mine), inSidebar);
  await expect.poll(held).toEqual([25, 3]);
});

test("a drink that is refused for want of a potion does not cost the one that comes back", async ({ open }) => {
  const { table, gm, player1, mine, held } = await withPotions(open, 1);
  const chest = await newStash(table, []);
  await table.delay(player1, 150);
  await gm.run(() => {
    // A module takes its time to refuse the new stack, while the old one stands empty.
    CONFIG.Item.documentClass.prototype._preCreate = () => new Promise((done) => setTimeout(() => done(false), 1000));
  });
  const [isGiven, isDrunk] = await Promise.all([giveTo(gm, mine, chest), drink(player1)]);
  expect([isGiven, isDrunk, await held()]).toEqual([false, false, [25, 1]]);
});
