// An actor's own history, and its tab on the sheet.
import { historyOf, hit, press } from "../browser/steps/history.ts";
import { button } from "../browser/steps/page.ts";
import { send } from "../browser/steps/play.ts";
import { clearChat, healthOf, stateOf, update, uuidOf } from "../browser/steps/world.ts";
import { night, onActor, storedHealth } from "./support/actors.ts";
import { expect, test } from "./support/index.ts";

const ONE = { players: 1 };

test("a copy keeps the wounds, and cannot undo what happened to the original", async ({ open }) => {
  const table = await open(ONE);
  const card = await hit(table, "Brannoc", 5);
  const id = await onActor(table, "Brannoc", async (actor) => (await Actor.create(actor.toObject())).id);
  await press(table, card, "undo");
  const copy = await table.gm.run(async (copied) => {
    const actor = game.actors.get(copied);
    const inherited = actor.system.health.value;
    await actor.update({ "system.health.value": 8 });
    return [
      inherited,
      Object.values(actor.flags["rule-of-cool"].history.of).flatMap(({ entries }) =>
        Object.values(entries).map(({ amount }) => amount),
      ),
    ];
  }, id);
  expect([await healthOf(table, "Brannoc"), ...copy]).toEqual([14, 9, [-1]]);
});

test("the sheet undoes a card's change on the card too, and outlives the chat", async ({ open }) => {
  const table = await open(ONE);
  const { gm, player1 } = table;
  const first = await hit(table, "Brannoc", 2);
  await hit(table, "Brannoc", { damage: "3", condition: "exposed" });
  await update(table, "Brannoc", { "system.health.value": 8 });
  const lines = await historyOf(table, player1);
  await expect(lines.locator(".roc-row-name")).toHaveText([
    "Changed by hand Health −1 (9 → 8)",
    "Bolt Health −3 (12 → 9), Exposed",
    "Bolt Health −2 (14 → 12)",
  ]);
  await button(lines.last(), "undoEvent").click();
  await expect(button(gm.card(first), "apply")).toHaveCount(1);
  await clearChat(table);
  await table.drop("gm");
  await expect(lines).toHaveCount(2);
  await button(lines.last(), "undoEvent").click();
  await expect(lines).toHaveText([/Health −1 \(14 → 13\)/]);
  expect(await player1.run(() => game.user.character.statuses.size)).toBe(0);
});

test("only the GM undoes a rest", async ({ open }) => {
  const table = await open(ONE);
  await update(table, "Brannoc", { system: { health: { value: 0 }, pain: { value: 4 } } });
  await night(table);
  await expect(button((await historyOf(table, table.player1)).first(), "undoEvent")).toHaveCount(0);
  await button((await historyOf(table, table.gm)).first(), "undoEvent").click();
  expect(await stateOf(table, "Brannoc")).toMatchObject({ health: 0, pain: 4, statuses: ["down"] });
});

test("a line of the history tells a player nothing of a card that is not theirs to see", async ({ open }) => {
  const table = await open(ONE);
  await hit(table, "Brannoc", 99, { visibility: "gm" });
  const lines = await historyOf(table, table.player1);
  await expect(lines.locator(".roc-row-name")).toHaveText(["From a roll Health −14 (14 → 0)"]);
  await clearChat(table);
  await expect(lines).toHaveText(["From a roll Health −14 (14 → 0)"]);
  await expect(await historyOf(table, table.gm)).toHaveText([/Bolt.*Undo/s]);
});

for (const name of ["Brannoc", "Goblin 1"]) {
  test(`two seats that write to ${name} at once lose nothing, in a history that stays bounded`, async ({ open }) => {
    const table = await open({ ...ONE, gms: 2 });
    const { gm, gm2 } = table;
    await update(table, name, { "system.health": { value: 900, max: 900 } });
    const card = await hit(table, name, 100);
    await Promise.all([table.delay(gm, 100), table.delay(gm2, 70)]);
    const wound = async ([uuid, by]) => {
      const actor = fromUuidSync(uuid);
      for (let turn = 0; turn < 35; turn++)
        await actor.update({ "system.health.value": actor.system.health.value - by });
    };
    const uuid = await uuidOf(table, name);
    await Promise.all([gm.run(wound, [uuid, 1]), gm2.run(wound, [uuid, 10])]);
    await table.settled();
    await table.reloadPage();
    expect([await healthOf(table, name), await storedHealth(table, name)]).toEqual([415, 415]);
    const sizes = await onActor(table, name, ({ flags }) => {
      const { owner, of } = flags["rule-of-cool"].history;
      return [of[owner].entries, of[owner].bases.health].map((each) => Object.keys(each).length);
    });
    expect(sizes[0]).toBeLessThanOrEqual(52);
    expect(sizes[1]).toBeLessThanOrEqual(2);

    await expect(table.gm.card(card)).toContainText("too old to undo");
    await expect(button(table.gm.card(card), "undo")).toHaveCount(0);
    expect(await send(table.player1, { action: "nothing" })).toEqual(["notNow"]);
    expect(await send(table.gm2, { action: "undo", card, slot: "hit-t0" })).toEqual(["tooOld"]);
  });
}

test("one seat's number, sent twice before the first is back, counts once", async ({ open }) => {
  const table = await open(ONE);
  await onActor(table, "Brannoc", async (actor) => {
    await Promise.all([9, 9, 6].map((value) => actor.update({ "system.health.value": value })));
  });
  expect(await healthOf(table, "Brannoc")).toBe(6);
});
