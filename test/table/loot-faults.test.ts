// A purchase moves goods and money both, so it has every kind of write. Whatever goes wrong, both sides agree.
import { refuse } from "../browser/steps/history.ts";
import { characterOf, giveTo, holdings, newStash, potion } from "../browser/steps/loot.ts";
import { button, expectNotice } from "../browser/steps/page.ts";
import { refereeIsIdle, send } from "../browser/steps/play.ts";
import { changeSession } from "../browser/steps/sessions.ts";
import { chronicleOf, give, settingOf, update } from "../browser/steps/world.ts";
import { dropAfter } from "./support/drops.ts";
import { asGm } from "./support/fights.ts";
import { expect, test, wait } from "./support/index.ts";

const BEFORE = { buyer: [25], shop: [0, 2], open: [], told: [] };
const AFTER = { buyer: [5, 2], shop: [20], open: [], told: ["Brannoc bought Potion × 2 from Chest for 20 coins."] };

async function shopping(open) {
  const table = await open({ players: 1 });
  const [mine, shop] = [await characterOf(table.player1), await newStash(table, [potion(2)], { shop: true })];
  await update(table, "Brannoc", { "system.money": 25 });
  const state = async () => (
    await table.settled(),
    {
      buyer: await holdings(table.gm, mine),
      shop: await holdings(table.gm, shop),
      open: await settingOf(table.gm, "openJobs"),
      told: (await chronicleOf(table.gm)).map(({ text }) => text),
    }
  );
  return { table, state, buy: () => giveTo(table.player1, shop, mine) };
}

// The plan; two stacks, two purses and the chronicle; the emptied stack; and the plan again.
const WRITES = 8;

for (let count = 1; count <= WRITES; count++) {
  test(`a GM who drops after write ${count} neither loses nor doubles anything`, async ({ open }) => {
    const { table, state, buy } = await shopping(open);
    await dropAfter(table, count);
    const bought = buy();
    await wait(1000);
    expect(await table.writes()).toHaveLength(count);
    await table.rejoin(table.gm);
    // The buyer's client has gone on asking.
    expect(await bought).toBe(true);
    await refereeIsIdle(table);
    expect(await state()).toEqual(AFTER);
  });
}

for (const [hook, name] of [
  ["preUpdateActor", "Brannoc"],
  ["preUpdateItem", ""],
  ["preCreateItem", ""],
  ["preUpdateActor", "Chest"],
]) {
  test(`a purchase that ${hook} ${name} refuses changes nothing, says so, and works later`, async ({ open }) => {
    const { table, state, buy } = await shopping(open);
    const allow = await refuse(table, hook, name);
    expect(await buy()).toBe(false);
    await expectNotice(table.player1, "not saved");
    expect(await state()).toEqual(BEFORE);
    await allow();
    expect(await buy()).toBe(true);
    expect(await state()).toEqual(AFTER);
  });
}

test("a stack that may not be deleted stays empty", async ({ open }) => {
  const { table, state, buy } = await shopping(open);
  await refuse(table, "preDeleteItem");
  expect(await buy()).toBe(true);
  expect(await state()).toEqual({ ...AFTER, shop: [20, 0] });
  await expectNotice(table.gm, "empty stack of Potion");
});

test("a purchase that can go neither on nor back is finished at the next load", async ({ open }) => {
  const { table, state, buy } = await shopping(open);
  await refuse(table, "preUpdateActor", "Chest");
  await refuse(table, "preDeleteItem");
  expect(await buy()).toBe(false);
  await table.reloadPage();
  await refereeIsIdle(table);
  expect(await state()).toEqual(AFTER);
});

test("an actor keeps its last 40 transfers", async ({ open }) => {
  const table = await open({ players: 1 });
  const [mine, chest] = [await characterOf(table.player1), await newStash(table, [potion(50)])];
  for (let taken = 0; taken < 41; taken++) await giveTo(table.gm, chest, mine, 1);
  const kept = await table.gm.run((uuid) => Object.keys(fromUuidSync(uuid).getFlag("rule-of-cool", "dealings")), chest);
  expect(kept).toHaveLength(40);
});

for (const count of [3, 6])
  test(`goods that are used up after write ${count}, before the GM is back, do not come again`, async ({ open }) => {
    const { table, state, buy } = await shopping(open);
    await dropAfter(table, count);
    const bought = buy();
    await wait(1000);
    await table.player1.run(async () => void (await game.user.character.items.getName("Potion").delete()));
    await table.rejoin(table.gm);
    await bought;
    await refereeIsIdle(table);
    expect(await state()).toEqual({ ...AFTER, buyer: [5] });
  });

test("a transfer with a deleted stash offers no Undo", async ({ open }) => {
  const table = await open({ players: 1 });
  const chest = await newStash(table, [potion(1)]);
  await giveTo(table.player1, chest, await characterOf(table.player1));
  const sheet = await table.player1.openSheet();
  await expect(button(sheet, "undoTransfer")).toHaveCount(1);
  await asGm(table, async (uuid) => void (await fromUuidSync(uuid).delete()), chest);
  await button(sheet, "close").click();
  await expect(button(await table.player1.openSheet(), "undoTransfer")).toHaveCount(0);
});

test("a GM who becomes a player cannot take back what they handed out as GM", async ({ open }) => {
  const table = await open({ players: 1, gms: 2 });
  const { gm2 } = table;
  const [mine, vault] = [
    await characterOf(table.player1),
    await newStash(table, [potion(1)], {}, { ownership: { default: 0 } }),
  ];
  await giveTo(gm2, vault, mine);
  await asGm(
    table,
    async (id) => void (await game.users.get(id).update({ role: 1 })),
    await gm2.run(() => game.user.id),
  );
  const transfer = await table.gm.run(
    (uuid) => Object.keys(fromUuidSync(uuid).getFlag("rule-of-cool", "dealings"))[0],
    mine,
  );
  expect(await send(gm2, { action: "undoTransfer", actor: mine, transfer })).not.toEqual([null]);
});

test("a purchase is not undone once the shop is closed", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  const [mine, shop] = [await characterOf(player1), await newStash(table, [potion(1)], { shop: true })];
  await update(table, "Brannoc", { "system.money": 10 });
  await giveTo(player1, shop, mine);
  await asGm(table, async (uuid) => void (await fromUuidSync(uuid).update({ "ownership.default": 0 })), shop);
  await changeSession(table, "startSession");
  await expect(button(await player1.openSheet(), "undoTransfer")).toHaveCount(0);
});

/** A module holds up each new item on the GM's seat for a minute. */
const delayNewItems = ({ gm }) =>
  gm.run(() => {
    const { prototype } = CONFIG.Item.documentClass;
    const own = prototype._preCreate;
    prototype._preCreate = function (...args) {
      return new Promise((done) => setTimeout(done, 60_000)).then(() => own.apply(this, args));
    };
  });

for (const [how, hinder] of [
  ["delays", delayNewItems],
  ["refuses", (table) => refuse(table, "preCreateItem")],
] as const) {
  test(`a new stack that a module ${how} still comes, if the GM drops when all else is written`, async ({ open }) => {
    const { table, state, buy } = await shopping(open);
    await hinder(table);
    await dropAfter(table, 4);
    const bought = buy();
    await wait(1000);
    expect(await holdings(table.player1, await characterOf(table.player1))).toEqual([5]);
    await table.rejoin(table.gm);
    await bought;
    await refereeIsIdle(table);
    expect(await state()).toEqual(AFTER);
  });
}

test("goods that are on their way arrive, though their giver deletes the emptied stack", async ({ open }) => {
  const table = await open({ players: 1 });
  const [mine, chest] = [await characterOf(table.player1), await newStash(table, [])];
  await give(table.player1, potion(2));
  await delayNewItems(table);
  await dropAfter(table, 4);
  const given = giveTo(table.player1, mine, chest);
  await wait(1000);
  expect(await holdings(table.player1, mine)).toEqual([0, 0]);
  await table.player1.run(async () => void (await game.user.character.items.getName("Potion").delete()));
  await table.rejoin(table.gm);
  expect([await given, await holdings(table.gm, chest)]).toEqual([true, [0, 2]]);
});

test("what the party left in a chest does not hide other goods of that name from the chronicle", async ({ open }) => {
  const table = await open({ players: 1 });
  const [mine, chest] = [await characterOf(table.player1), await newStash(table, [potion(1, { damage: "9" })])];
  await give(table.player1, potion(1));
  await giveTo(table.player1, mine, chest);
  const told = async () => (await table.settled(), await chronicleOf(table.gm)).length;
  for (const which of ["found", "own"]) {
    await giveTo(table.player1, chest, mine);
    expect(await told(), which).toBe(1);
  }
});

const drink = (seat) => seat.run(async () => Boolean(await game.user.character.items.getName("Potion")?.use()));

test("what a half-made purchase has brought cannot be used, since it may be taken back", async ({ open }) => {
  const { table, state, buy } = await shopping(open);
  await table.gm.run(() => {
    // A module takes its time to refuse the money, and the buyer drinks meanwhile.
    CONFIG.Actor.documentClass.prototype._preUpdate = async () => {
      await new Promise((done) => setTimeout(done, 500));
      await parent.frames.player1.game.user.character.items.getName("Potion").use();
      return false;
    };
  });
  expect([await buy(), await state()]).toEqual([false, BEFORE]);
  expect((await table.player1.notices())[0].text).toContain("changing hands");
});

test.for([0, 100, 200, 300, 400])(
  "the last potion, drunk %i ms after it is given away, is one potion",
  async (later, { open }) => {
    const table = await open({ players: 1 });
    const [mine, chest] = [await characterOf(table.player1), await newStash(table, [])];
    await give(table.player1, potion(1));
    await table.delay(table.player1, 150);
    await table.delay(table.gm, 40);
    const given = giveTo(table.player1, mine, chest);
    await wait(later);
    const [isDrunk, isGiven] = [await drink(table.player1), await given];
    await table.settled();
    expect([isDrunk, await holdings(table.gm, chest)]).toEqual([!isGiven, isGiven ? [0, 1] : [0]]);
  },
);
