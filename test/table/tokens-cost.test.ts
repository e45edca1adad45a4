// What a job costs does not grow with the tokens on other scenes, or with the actors that it is not about.
import { WIN } from "../browser/steps/dice.ts";
import { cast, hit, press } from "../browser/steps/history.ts";
import { countReads, grow } from "../browser/steps/large-world.ts";
import { newStash, potion } from "../browser/steps/loot.ts";
import { refereeIsIdle, roll } from "../browser/steps/play.ts";
import { nextRound, startFight, update } from "../browser/steps/world.ts";
import { asGm } from "./support/fights.ts";
import { expect, test, wait } from "./support/index.ts";

/** Counts each time that this seat asks whether a token on the far scene is linked, as any scan of tokens does. */
function watchFarTokens() {
  globalThis.reads = 0;
  for (const token of game.scenes.getName("Far").tokens)
    Object.defineProperty(token, "actorLink", { get: () => (globalThis.reads++, false) });
}

/** Lists each time that the system itself starts to go through the actors or the log. */
function watchPasses() {
  globalThis.passes = [];
  for (const { byKey, documentName } of [game.actors, game.messages]) {
    byKey.values = () => {
      if (/^ +at (?!async).*\/systems\//m.test(new Error().stack)) globalThis.passes.push(documentName);
      return Map.prototype.values.call(byKey);
    };
  }
}

test("a hit, a typed number, a new name and a new round read no token of other actors", async ({ open }) => {
  const table = await open({ players: 1 });
  await startFight(table, ["Brannoc", "Goblin 1"]);
  await asGm(table, async () => {
    const rat = await Actor.create({ type: "creature", name: "Rat" });
    await Actor.create({ type: "character", name: "Offstage" });
    await Scene.create({ name: "Far", tokens: [{ name: "Rat", actorId: rat.id }] });
  });
  for (const seat of table.seats) await seat.run(watchFarTokens);
  const reads = () => Promise.all(table.seats.map((seat) => seat.run(() => globalThis.reads)));

  await hit(table, "Brannoc", { damage: "2" });
  await update(table, "Brannoc", { "system.health.value": 3, name: "Bran" });
  await asGm(table, async () => void (await game.actors.getName("Offstage").rollTest({ attribute: "str" })));
  await nextRound(table);
  expect(await reads()).toEqual([0, 0]);

  await asGm(table, async () => void (await game.actors.getName("Rat").update({ "system.level": 2 })));
  expect((await reads())[0]).toBeGreaterThan(0);
});

test("a new round reads no actor that is out of play, unless it has something timed", async ({ open }) => {
  const table = await open({ players: 1 });
  await startFight(table, ["Brannoc", "Goblin 1"]);
  await asGm(table, async () => {
    const [rat, bat] = await Actor.createDocuments(["Rat", "Bat"].map((name) => ({ type: "creature", name })));
    await rat.update({ "system.health.value": 1 });
    await bat.createEmbeddedDocuments("ActiveEffect", [{ name: "Hexed", duration: { seconds: 10 } }]);
  });
  await nextRound(table);
  await table.gm.run(() => {
    const rat = game.actors.getName("Rat");
    const { effects } = rat;
    globalThis.reads = 0;
    Object.defineProperty(rat, "effects", { get: () => (globalThis.reads++, effects) });
  });
  const state = () => table.gm.run(() => [globalThis.reads, game.actors.getName("Bat").effects.size]);
  expect(await state()).toEqual([0, 1]);
  await nextRound(table);
  expect(await state()).toEqual([0, 0]);
});

test("a purchase goes through neither the actors nor the log, with the buyer's sheet open", async ({ open }) => {
  const table = await open({ players: 1 });
  await newStash(table, [potion(9, { price: 0 })], { shop: true });
  const stack = await table.gm.run(() => game.actors.getName("Chest").items.getName("Potion").uuid);
  await table.player1.run(async () => void (await game.user.character.sheet.render(true)));
  await table.settled();
  for (const seat of table.seats) await seat.run(watchPasses);
  const passes = () => Promise.all(table.seats.map((seat) => seat.run(() => globalThis.passes)));

  await table.player1.run(
    async (uuid) => void (await fromUuidSync(uuid).giveTo(game.user.character, { quantity: 1 })),
    stack,
  );
  await table.settled();
  await expect(table.player1.locator(".application.sheet")).toContainText("Potion");
  expect(await passes()).toEqual([[], []]);

  await asGm(table, async () => void (await game.actors.getName("Chest").update({ "ownership.default": 0 })));
  expect((await passes())[1]).toContain("ChatMessage");
});

test("a click looks at no button of another card, or of a directory", async ({ open }) => {
  const table = await open({ players: 1 });
  await cast(table, ["Goblin 2"], { damage: "1" });
  const id = await cast(table, ["Goblin 1"], { damage: "1" });
  const watched = await table.gm.run((card) => {
    globalThis.reads = 0;
    const others = [...document.querySelectorAll("#actors button, #chat [data-action=apply]")];
    const buttons = others.filter(({ dataset }) => dataset.card !== card);
    for (const each of buttons)
      each.closest = (selector) => (globalThis.reads++, Element.prototype.closest.call(each, selector));
    return buttons.length;
  }, id);
  expect(watched).toBeGreaterThan(2);
  await press(table, id, "apply");
  expect(await table.gm.run(() => globalThis.reads)).toBe(0);
});

test("an actor's tokens are not the deleted ones and the unsaved copies that Foundry still lists", async ({ open }) => {
  const table = await open({ players: 1 });
  await asGm(table, async () => {
    const spy = await Actor.create({ type: "creature", name: "Spy" });
    const token = (name) => ({ name, actorId: spy.id, actorLink: true });
    const first = await Scene.create({ name: "First", tokens: [token("Deleted")] });
    await first.tokens.contents[0].delete();
    await Scene.create({ name: "Second", tokens: [token("Stranger")] });
  });
  const names = await table.gm.run(async () => {
    const spy = game.actors.getName("Spy");
    const card = await spy.rollTest({ attribute: "str" });
    return { listed: spy.getDependentTokens().map(({ name }) => name), named: card.system.actor.name };
  });
  expect(names).toEqual({ listed: expect.arrayContaining(["Deleted", "Stranger"]), named: "Stranger" });
});

test("loading prepares each document once, and goes through a larger world no more often", async ({ open, page }) => {
  async function readsToLoad(size) {
    const table = await open({ players: 1 });
    await roll(table.player1, "rollTest", { attribute: "str" }, WIN);
    await page.evaluate(grow, size);
    const loaded = table.reload(table.gm);
    const seat = page.frames().gm;
    countReads(seat);
    await loaded;
    await refereeIsIdle(table);
    await wait(100);
    return { prepared: new Set(seat.reads.prepared.values()), passes: seat.reads.passes };
  }
  const few = await readsToLoad({ actors: 3, tokens: 50, cards: 30 });
  expect(few).toMatchObject({ prepared: new Set([1]), passes: { tokens: 1 } });
  expect(await readsToLoad({ actors: 12, tokens: 100, cards: 60 })).toEqual(few);
});
