// A job of several writes is done once, and whole.
import { character } from "../browser/steps/builder.ts";
import { refuse } from "../browser/steps/history.ts";
import { choose, giveClass, levelUpParty } from "../browser/steps/levels.ts";
import { characterOf, giveTo, holdings, newStash, potion } from "../browser/steps/loot.ts";
import { agree, button, expectNotice } from "../browser/steps/page.ts";
import { refereeIsIdle } from "../browser/steps/play.ts";
import { changeSession } from "../browser/steps/sessions.ts";
import { give, healthOf, nextTurn, settingOf, toggle, update } from "../browser/steps/world.ts";
import { dropAfter } from "./support/drops.ts";
import { asGm, fight, GOBLIN, HERO } from "./support/fights.ts";
import { expect, test, wait } from "./support/index.ts";

const ONE = { players: 1 };

const levels = ({ gm }) => gm.run(() => game.users.players.map((user) => user.character.system.level));
const titles = ({ gm }) => gm.run(() => game.messages.map(({ system }) => system.title));

async function comeBack(table) {
  await table.rejoin(table.gm);
  await refereeIsIdle(table);
  await table.settled();
}

/** Starts it on the GM's tab, which drops after so many writes. */
async function cutShort(table, count: number, script) {
  await dropAfter(table, count);
  await table.gm.run(script);
  await wait(1000);
  expect(await table.writes()).toHaveLength(count);
}

test("a party's levels stay equal, with one card for each, wherever the GM drops", async ({ open }) => {
  const table = await open();
  for (const count of [1, 2, 3, 4, 5]) {
    await cutShort(table, count, () => void game.system.api.levelUpParty());
    await comeBack(table);
    expect(await levels(table)).toEqual([count + 1, count + 1]);
    expect(await titles(table)).toEqual(Array(count).fill("The party gains a level"));
  }
  expect(await settingOf(table.gm, "openJobs")).toEqual([]);
});

test("a click in each of two GM tabs is one level", async ({ open }) => {
  const table = await open();
  const tabs = [table.gm, await table.openTab(table.gm)];
  for (const tab of tabs) await table.delay(tab, 100);
  await Promise.all(tabs.map((tab) => tab.run(() => game.system.api.levelUpParty())));
  await table.settled();
  expect([await levels(table), await titles(table)]).toEqual([[2, 2], ["The party gains a level"]]);
});

// The plan, the session, the journal, its page and the recap.
for (const count of [1, 4, 5]) {
  test(`a session that is cut off at write ${count} has one recap, and later lines reach a page`, async ({ open }) => {
    const table = await open(ONE);
    await update(table, HERO, { "system.health.value": 0 });
    await cutShort(table, count, () => void game.system.api.endSession());
    await comeBack(table);
    await changeSession(table, "endSession");
    expect(await titles(table)).toEqual([expect.stringContaining("recap")]);

    await asGm(table, () => game.system.api.levelUpParty());
    await changeSession(table, "startSession");
    await changeSession(table, "endSession");
    expect(await table.gm.run(() => game.journal.getName("Chronicle").pages.map(({ text }) => text.content))).toEqual([
      expect.stringContaining("went Down"),
      expect.stringContaining("reaches level 2"),
    ]);
  });
}

test("a session whose recap is refused after a drop goes on, and all of it reaches its page", async ({ open }) => {
  const table = await open({ players: 1, gms: 2 });
  await update(table, HERO, { "system.health.value": 0 });
  await table.gm2.run(() => void (globalThis.refusing = Hooks.on("preCreateChatMessage", () => false)));
  await dropAfter(table, 4);
  await table.gm.run(() => void game.system.api.endSession());
  await expectNotice(table.gm2, "not saved");
  await table.gm2.run(() => Hooks.off("preCreateChatMessage", refusing));
  await table.gm2.run(() => game.system.api.levelUpParty());
  await table.gm2.run(() => game.system.api.endSession());
  expect(await table.gm2.run(() => game.journal.getName("Chronicle").pages.map(({ text }) => text.content))).toEqual([
    expect.stringContaining("reaches level 2"),
  ]);
});

// The plan, the end with its journal, page and recap, the two cards of the start, and the session.
for (const count of [2, 5, 6, 8]) {
  test(`a session whose start is cut off at write ${count} starts once`, async ({ open }) => {
    const table = await open(ONE);
    await update(table, HERO, { "system.health.value": 0 });
    await cutShort(table, count, () => void game.system.api.startSession());
    await comeBack(table);
    expect(await titles(table)).toEqual(["recap", "Previously", "2"].map((word) => expect.stringContaining(word)));
    expect(await settingOf(table.gm, "session")).toMatchObject({ number: 2, ended: false });
  });
}

test("a creature's save rolls itself, though the GM drops as it is posted", async ({ open }) => {
  const table = await fight(open);
  await toggle(table, GOBLIN, "burning");
  await cutShort(table, 2, () => void game.combat.nextTurn());
  expect((await table.writes()).at(-1).type).toBe("ChatMessage");
  await comeBack(table);
  expect(await table.gm.run(() => game.messages.map(({ rolls }) => rolls.length > 0))).toEqual([true]);
});

test("a turn's card that is refused is tried again, and counts once", async ({ open }) => {
  const table = await fight(open);
  const full = await healthOf(table, HERO);
  await toggle(table, HERO, "poisoned");
  const allow = await refuse(table, "preCreateChatMessage");
  await nextTurn(table);
  expect(await healthOf(table, HERO)).toBe(full);
  await allow();
  await nextTurn(table);
  await table.reload(table.gm);
  await refereeIsIdle(table);
  expect(await healthOf(table, HERO)).toBe(full - 1);
});

test("a purchase that was finished after its buyer gave up is not taken for the next one", async ({ open }) => {
  const table = await open(ONE);
  const [mine, shop] = [await characterOf(table.player1), await newStash(table, [potion(5)], { shop: true })];
  await update(table, HERO, { "system.money": 25 });
  await dropAfter(table, 2);
  const first = giveTo(table.player1, shop, mine, 1);
  await wait(13_000);
  expect(await first).toBe(false);
  await comeBack(table);
  expect(await giveTo(table.player1, shop, mine, 1)).toBe(true);
  expect(await holdings(table.gm, mine)).toEqual([5, 2]);
});

for (const [how, useUp] of [
  ["used", () => game.user.character.items.getName("Potion").update({ "system.quantity": 1 }).then(Boolean)],
  ["deleted", () => game.user.character.items.getName("Potion").delete().then(Boolean)],
] as const) {
  test(`an open transfer makes nothing of a stack that has been ${how} meanwhile`, async ({ open }) => {
    const table = await open(ONE);
    const [mine, chest] = [await characterOf(table.player1), await newStash(table, [])];
    await give(table.player1, potion(2));
    await dropAfter(table, 1);
    const given = giveTo(table.player1, mine, chest);
    await wait(1000);
    await table.player1.run(useUp);
    await comeBack(table);
    expect([await given, await holdings(table.gm, chest)]).toEqual([false, [0]]);
  });
}

test("three buyers at once pay for what there is, and the last gets nothing", async ({ open }) => {
  const table = await open({ players: 3 });
  const shop = await newStash(table, [potion(2)], { shop: true });
  const buyers = await Promise.all(table.players.map(characterOf));
  await asGm(
    table,
    async (all) => void (await Promise.all(all.map((uuid) => fromUuidSync(uuid).update({ "system.money": 10 })))),
    buyers,
  );
  await table.delay(table.gm, 100);
  const got = await Promise.all(table.players.map((seat, index) => giveTo(seat, shop, buyers[index], 1)));
  await table.settled();
  expect(got.filter(Boolean)).toHaveLength(2);
  const held = await Promise.all([shop, ...buyers].map((uuid) => holdings(table.gm, uuid)));
  expect(held).toEqual([[20], ...got.map((won) => (won ? [0, 1] : [10]))]);
});

test("a transfer that is asked for again after it has been closed is made once", async ({ open }) => {
  const table = await open(ONE);
  const [from, to] = [await newStash(table, [], { money: 9 }), await characterOf(table.player1)];
  const intent = { id: "OneIntent0000000", action: "pay", from, to, amount: 2 };
  await table.player1.run(() => {
    globalThis.heard = [];
    game.socket.on("system.rule-of-cool", (packet) => heard.push(packet));
  });
  for (let tries = 0; tries < 2; tries++) {
    await table.player1.run((again) => void game.socket.emit("system.rule-of-cool", again), intent);
    await table.settled();
    await table.drop(table.gm);
    await comeBack(table);
  }
  expect([await holdings(table.gm, from), await holdings(table.gm, to)]).toEqual([[7], [2]]);
  const answers = (await table.player1.run(() => heard)).filter(({ reply }) => reply === intent.id);
  expect(answers.length).toBeGreaterThan(2);
  expect(answers.filter(({ refusal }) => refusal)).toEqual([]);
});

test("a purchase takes three round trips, and three buyers less than twice as many", async ({ open }) => {
  const table = await open({ players: 3 });
  const shop = await newStash(table, [potion(9, { price: 0 })], { shop: true });
  const buyers = await Promise.all(table.players.map(characterOf));
  await table.delay(table.gm, 100);
  // The clock is the test's own, and only the line takes time on it.
  const tripsFor = async (count: number) => {
    await table.settled();
    const start = Date.now();
    await Promise.all(table.players.slice(0, count).map((seat, index) => giveTo(seat, shop, buyers[index], 1)));
    return Math.round((Date.now() - start) / 200);
  };
  expect([await tripsFor(1), await tripsFor(3)]).toEqual([3, 5]);
});

test("if a level cannot be taken from one of the party, the others keep all that it brought", async ({ open }) => {
  const table = await open();
  await giveClass(table, table.player1, "Fighter");
  await levelUpParty(table);
  for (const label of ["Dig In", "Charm"]) await choose(table, table.player1, label);
  const before = await character(table.player1);
  await refuse(table, "preUpdateActor", "Isaude");
  await table.gm.run(() => game.system.api.openGmScreen());
  await button(table.gm.locator("#roc-gm-screen"), "takeLevelBack").click();
  await agree(table.gm);
  await expectNotice(table.gm, "not saved");
  await table.settled();
  expect([await levels(table), await character(table.player1)]).toEqual([[2, 2], before]);
});
