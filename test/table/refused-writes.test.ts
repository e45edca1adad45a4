// A write that a module refuses is never taken as done, and a slow one holds up only its own card.
import { HIT, LOSE } from "../browser/steps/dice.ts";
import { button, expectNotice, option } from "../browser/steps/page.ts";
import { propose, request, roll, use, winVote } from "../browser/steps/play.ts";
import { give, healthOf, settingOf, startFight } from "../browser/steps/world.ts";
import { expect, type Seat, test, wait } from "./support/index.ts";

const refuseOnce = (seat: Seat, hook: string) => seat.run((name) => void Hooks.once(name, () => false), hook);

const costsOf = (seat: Seat) =>
  seat.run(() => {
    const { items, system } = game.user.character;
    const [potion, spell] = [items.getName("Tonic")?.system, items.getName("Spark")?.system];
    return { actions: system.turn.actions, potions: potion?.quantity, uses: spell?.uses.spent };
  });

test("a roll whose card or cost is refused spends nothing", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  await give(player1, {
    type: "gear",
    name: "Tonic",
    system: { quantity: 1, consumed: true, damage: "2", heals: true },
  });
  await give(player1, { type: "spell", name: "Spark", system: { roll: "none", uses: { max: 1 } } });
  await startFight(table, ["Brannoc"]);
  const cards = await player1.cards().count();
  for (const hook of ["preCreateChatMessage", "preUpdateItem", "preUpdateActor"]) {
    for (const item of ["Tonic", "Spark"]) {
      await refuseOnce(player1, hook);
      expect(await use(player1, item)).toBeUndefined();
      expect(await costsOf(player1)).toEqual({ actions: 0, potions: 1, uses: 0 });
    }
  }
  expect(await player1.notices()).toMatchObject(
    Array.from({ length: 6 }, () => ({ text: expect.stringContaining("not saved") })),
  );
  await expect(player1.cards()).toHaveCount(cards);
});

test("a click whose card is not saved costs no action and no once-a-session use", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const lost = await roll(player1, "rollTest", { attribute: "str" }, LOSE);
  await winVote(table, player1, lost);
  for (const hook of ["preUpdateChatMessage", "preUpdateSetting"]) {
    await refuseOnce(gm, hook);
    await option(player1.card(lost), "fixAction").click();
    await table.settled();
    expect((await settingOf(gm, "session")).spent).toEqual([]);
    await expect(option(player1.card(lost), "fixAction")).toBeVisible();
  }

  await startFight(table, ["Brannoc"]);
  const asked = await request(table, ["Brannoc"], { kind: "test", attribute: "str" });
  await refuseOnce(gm, "preUpdateChatMessage");
  await button(player1.card(asked), "rollAttempt").click();
  await table.settled();
  expect((await costsOf(player1)).actions).toBe(0);
  expect((await player1.notices()).filter(({ text }) => text.includes("not saved"))).toHaveLength(3);
});

test("a session ends with its recap, or not at all", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm } = table;
  for (const hook of ["preCreateChatMessage", "preUpdateSetting"]) {
    await refuseOnce(gm, hook);
    await gm.run(() => game.system.api.startSession());
    await table.settled();
    expect(await settingOf(gm, "session")).toMatchObject({ number: 1, ended: false });
    await expect(gm.cards().filter({ hasText: "the recap" })).toHaveCount(0);
  }
  await expectNotice(gm, "not saved");
});

test("a level that is refused is not announced", async ({ open }) => {
  const { gm } = await open({ players: 1 });
  const cards = await gm.cards().count();
  await refuseOnce(gm, "preUpdateActor");
  await gm.run(() => game.actors.getName("Brannoc").levelUp());
  await expectNotice(gm, "not saved");
  await expect(gm.cards()).toHaveCount(cards);
});

test("a slow job holds up no other card, and is confirmed in the end", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  await player1.target("Goblin 1");
  const attack = await use(player1, "Dagger", HIT);
  const other = await roll(player2, "rollTest", { attribute: "str" }, LOSE);
  await gm.run(() => {
    const { prototype } = CONFIG.Actor.documentClass;
    const preUpdate = prototype._preUpdate;
    prototype._preUpdate = async function (...args) {
      prototype._preUpdate = preUpdate;
      await new Promise((resolve) => setTimeout(resolve, 30_000));
      return preUpdate.apply(this, args);
    };
  });
  await button(gm.card(attack), "apply").click();
  await propose(player2, player2.card(other));
  await wait(1000);
  expect(await button(player1.card(other), "voteYes").count()).toBe(1);
  expect(await healthOf(table, "Goblin 1")).toBe(8);
  await wait(30_000);
  expect(await healthOf(table, "Goblin 1")).toBe(3);
  expect((await gm.notices()).filter(({ type }) => type !== "info")).toEqual([]);
});
