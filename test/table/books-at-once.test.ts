// An owner on a 600 ms line and the referee change one thing at once, and both changes count.
import { characterOf, holdings, newStash, potion } from "../browser/steps/loot.ts";
import { showTab } from "../browser/steps/page.ts";
import { give } from "../browser/steps/world.ts";
import { asGm } from "./support/fights.ts";
import { expect, test, wait } from "./support/index.ts";

const ONE = { players: 1 };

/** When the transfer is asked for, in milliseconds after the owner's own change. */
const TIMINGS = [-2100, -1700, -1300, -1100, -900, -700, -500, -300, -100, 100, 300, 500, 700];
const LEAD = 2500;

/** Each runs at a seat, and is given the UUIDs of Brannoc and of the stash. */
const typeMinusFive = () => {
  const box = document.querySelector(`[id="${game.user.character.sheet.id}"] [name="system.money"]`);
  box.value = "-5";
  box.dispatchEvent(new Event("change", { bubbles: true }));
};
const drink = () => game.user.character.items.getName("Potion").use();
const addTwo = () => {
  const stack = game.user.character.items.getName("Potion");
  return stack.update({ "system.quantity": stack.system.quantity + 2 });
};
const split = ({ stash }) =>
  document.querySelector(`[id="${fromUuidSync(stash).sheet.id}"] [data-action=splitMoney]`).click();
const fetchOne = ({ hero, stash }) =>
  fromUuidSync(stash).items.getName("Potion").giveTo(fromUuidSync(hero), { quantity: 1 });
const stowOne = ({ hero, stash }) =>
  fromUuidSync(hero).items.getName("Potion").giveTo(fromUuidSync(stash), { quantity: 1 });

const later = (seat, milliseconds: number, script, given) =>
  seat.run(new Function("given", `setTimeout(() => (${script})(given), ${milliseconds})`), given);

/** Brannoc starts with 20 coins and 3 potions, and the stash with 50 and 9. A potion costs 10. */
for (const [what, own, asker, transfer, shop, right] of [
  ["types −5 as a share of 50 arrives", typeMinusFive, "gm", split, false, [65, 3, 0, 9]],
  ["types −5 while buying", typeMinusFive, "player1", fetchOne, true, [5, 4, 60, 8]],
  ["drinks a potion as another arrives", drink, "gm", fetchOne, false, [20, 3, 50, 8]],
  ["drinks a potion while buying another", drink, "player1", fetchOne, true, [10, 3, 60, 8]],
  ["drinks a potion as the GM takes another", drink, "gm", stowOne, false, [20, 1, 50, 10]],
  ["adds 2 potions as another arrives", addTwo, "gm", fetchOne, false, [20, 6, 50, 8]],
] as const) {
  test(`the owner ${what}`, async ({ open }) => {
    const table = await open(ONE);
    const { gm, player1 } = table;
    await give(player1, potion(3));
    const uuids = { hero: await characterOf(player1), stash: await newStash(table, [potion(9)], { shop }) };
    const restock = async ({ hero, stash }) => {
      for (const [uuid, money, quantity] of [
        [hero, 20, 3],
        [stash, 50, 9],
      ]) {
        await fromUuidSync(uuid).update({ "system.money": money });
        await fromUuidSync(uuid).items.getName("Potion").update({ "system.quantity": quantity });
      }
    };
    const held = async (seat) => [await holdings(seat, uuids.hero), await holdings(seat, uuids.stash)].flat();
    await asGm(table, restock, uuids);
    if (own === typeMinusFive) await showTab(await player1.openSheet(), "items");
    if (transfer === split) await gm.openSheet(uuids.stash);
    await table.delay(player1, 600);
    await table.delay(gm, 50);

    const results = {};
    for (const timing of TIMINGS) {
      await asGm(table, restock, uuids);
      await later(player1, LEAD, own, uuids);
      await later(table.seat(asker), LEAD + timing, transfer, uuids);
      await wait(LEAD + 1000);
      await table.settled();
      results[timing] = await held(gm);
      expect(await held(player1), `the player's seat, at ${timing} ms`).toEqual(results[timing]);
    }
    expect(results).toEqual(Object.fromEntries(TIMINGS.map((timing) => [timing, right])));
  });
}
