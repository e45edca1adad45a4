// Undo leaves the world as if the change had never been made.
import { d3, LOSE } from "../browser/steps/dice.ts";
import { historyOf, hit, press, takePain } from "../browser/steps/history.ts";
import { button, enter, field } from "../browser/steps/page.ts";
import { rigAnswer, send } from "../browser/steps/play.ts";
import { clearChat, configure, healthOf, stateOf, update, uuidOf } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

const ONE = { players: 1 };

async function onActor(table, name, script, seat = table.gm) {
  const result = await seat.run(
    new Function("uuid", `return (${script})(fromUuidSync(uuid))`),
    await uuidOf(table, name),
  );
  await table.settled();
  return result;
}

const night = (table) => onActor(table, "Brannoc", (actor) => actor.restForTheNight());
const storedHealth = (table, name) => onActor(table, name, (actor) => actor._source.system.health.value);

async function failSave(table, card) {
  await rigAnswer(table, table.player1, LOSE);
  await button(card, "rollAttempt").click();
  await table.settled();
}

test("without the first of two hits, the second counts in full, and its card says so", async ({ open }) => {
  const table = await open(ONE);
  const [first, second] = [await hit(table, "Goblin 1", 5), await hit(table, "Goblin 1", 6)];
  expect(await stateOf(table, "Goblin 1")).toMatchObject({ health: 0, statuses: ["down"] });
  await expect(table.gm.card(second)).toContainText("Health −3");
  await press(table, first, "undo");
  expect(await stateOf(table, "Goblin 1")).toMatchObject({ health: 2, statuses: [] });
  await expect(table.gm.card(second)).toContainText("Health −6");
});

test("players read the damage dealt, not the health that was left", async ({ open }) => {
  const table = await open(ONE);
  const id = await hit(table, "Goblin 1", 15);
  await expect(table.player1.card(id).locator(".roc-done")).toHaveText("Health −15");
  await expect(table.gm.card(id).locator(".roc-done")).toHaveText("Health −8");
});

test("undoing or correcting pain from before a night takes none from after it", async ({ open }) => {
  const table = await open(ONE);
  const card = await takePain(table, 4);
  await night(table);
  await takePain(table, 3);
  await button(table.gm.card(card), "correctDifficulty").click();
  await table.gm.locator(".roc-dialog [name=difficulty]").fill("-1");
  await table.gm.locator(".roc-dialog [type=submit]").click();
  await expect(table.gm.card(card)).toContainText("Pain +2");
  expect((await stateOf(table, "Brannoc")).pain).toBe(3);
  await press(table, card, "undo");
  expect((await stateOf(table, "Brannoc")).pain).toBe(3);
});

test("a condition lasts while any card, or a hand, gives it", async ({ open }) => {
  const table = await open(ONE);
  const exposed = { condition: "exposed" };
  const [first, second] = [await hit(table, "Goblin 1", exposed), await hit(table, "Goblin 1", exposed)];
  const both = await stateOf(table, "Goblin 1");
  expect(both.defense).toBe((await stateOf(table, "Goblin 2")).defense - 2);
  await press(table, first, "undo");
  expect(await stateOf(table, "Goblin 1")).toEqual(both);
  await press(table, second, "undo");
  expect((await stateOf(table, "Goblin 1")).statuses).toEqual([]);

  await onActor(table, "Goblin 1", (actor) => void actor.toggleStatusEffect("exposed"));
  await onActor(table, "Goblin 1", (actor) => void actor.toggleStatusEffect("down"));
  await press(table, await hit(table, "Goblin 1", { ...exposed, damage: "9" }), "undo");
  expect(await stateOf(table, "Goblin 1")).toMatchObject({ health: 8, statuses: ["exposed", "down"] });
  await update(table, "Goblin 1", { "system.health.value": 5 });
  await hit(table, "Goblin 1", { damage: "1", heals: true });
  expect((await stateOf(table, "Goblin 1")).statuses).toEqual(["exposed"]);
});

test("a trap that was sprung and also disarmed stays safe when the springing is undone", async ({ open }) => {
  const table = await open(ONE);
  const { gm, player1 } = table;
  const uuid = await gm.run(
    async () => (await Actor.create({ type: "trap", name: "Pit", system: { damage: "1" } })).uuid,
  );
  const isArmed = () => gm.run((trap) => fromUuidSync(trap).system.armed, uuid);
  await player1.dice([1, 1, 2, d3(1)]);
  const disarm = await player1.run(
    async (trap) => (await game.user.character.rollTrap({ trap: fromUuidSync(trap) })).id,
    uuid,
  );
  const sprung = await gm.run(async (trap) => (await fromUuidSync(trap).spring({ targets: [] })).id, uuid);
  await table.settled();
  expect(await isArmed()).toBe(false);
  await button(gm.card(disarm), "correctDifficulty").click();
  await gm.locator(".roc-dialog [name=difficulty]").fill("-5");
  await gm.locator(".roc-dialog [type=submit]").click();
  await expect(gm.card(disarm)).toContainText("no longer armed");
  await press(table, sprung, "undo");
  expect(await isArmed()).toBe(false);
  await press(table, disarm, "undo");
  expect(await isArmed()).toBe(true);
});

test("wounds outlast a switch of the rules, and the stored number follows", async ({ open }) => {
  const table = await open();
  await update(table, "Isaude", { "system.health.value": 11 });
  await configure(table, { majorActions: false });
  await press(table, await hit(table, "Isaude", 2), "undo");
  await hit(table, "Brannoc", 3);
  await configure(table, { majorActions: true });
  for (const name of ["Isaude", "Brannoc"])
    expect([await healthOf(table, name), await storedHealth(table, name)]).toEqual([11, 11]);
});

test("a new maximum keeps the wounds, and one that leaves no health brings Down", async ({ open }) => {
  const table = await open(ONE);
  await update(table, "Brannoc", { "system.health.value": 14 });
  await onActor(table, "Brannoc", (actor) => actor.levelUp());
  expect(await healthOf(table, "Brannoc")).toBe(16);
  await update(table, "Brannoc", { "system.health": { value: 20, max: 25 } });
  expect(await healthOf(table, "Brannoc")).toBe(20);

  const curse = async (actor) => {
    const changes = [{ key: "system.bonuses.health", mode: 2, value: "-22" }];
    await Item.create({ type: "gear", name: "Idol", effects: [{ name: "Curse", changes }] }, { parent: actor });
  };
  await onActor(table, "Brannoc", curse, table.player1);
  expect(await stateOf(table, "Brannoc")).toMatchObject({ health: 0, statuses: ["down"] });
  expect(await storedHealth(table, "Brannoc")).toBe(0);
  await onActor(table, "Brannoc", async (actor) => void (await actor.items.getName("Idol").delete()), table.player1);
  expect(await stateOf(table, "Brannoc")).toMatchObject({ health: 20, statuses: [] });
});

test("undoing the pain leaves no Undo for its faint, and the pain taken again faints again", async ({ open }) => {
  const table = await open(ONE);
  const id = await takePain(table, 6);
  await failSave(table, table.player1.card(id));
  await send(table.player1, { action: "undo", card: id, slot: "risk-a0" });
  expect((await stateOf(table, "Brannoc")).statuses).toEqual([]);
  await expect(button(table.gm.card(id), "undo")).toHaveCount(0);
  await press(table, id, "apply");
  expect((await stateOf(table, "Brannoc")).statuses).toEqual(["fainted"]);
});

test("a faint goes with the earlier pain that made its save due", async ({ open }) => {
  const table = await open(ONE);
  const [first, second] = [await takePain(table, 3), await takePain(table, 3)];
  await failSave(table, table.player1.card(second));
  expect((await stateOf(table, "Brannoc")).statuses).toEqual(["fainted"]);
  await press(table, first, "undo");
  expect(await stateOf(table, "Brannoc")).toMatchObject({ pain: 3, statuses: [] });
  await expect(button(table.gm.card(second), "undo")).toHaveCount(1);
});

for (const rest of ["restForTheNight", "takeBreather"]) {
  test(`a faint that an undo makes due has ended with the rest that came since: ${rest}`, async ({ open }) => {
    const table = await open(ONE);
    const takeRest = () => table.gm.run((method) => game.actors.getName("Brannoc")[method](), rest);
    await onActor(table, "Brannoc", (actor) => actor.takeBreather());
    const first = await takePain(table, 20);
    await onActor(table, "Brannoc", (actor) => actor.takeBreather());
    await takePain(table, 20);
    await takeRest();
    await press(table, first, "undo");
    expect(await stateOf(table, "Brannoc")).toMatchObject({ pain: rest === "takeBreather" ? 20 : 0, statuses: [] });
  });
}

test("undoing typed pain ends the faint that it brought, on its card too", async ({ open }) => {
  const table = await open(ONE);
  await update(table, "Brannoc", { "system.pain.value": 6 });
  await failSave(table, table.player1.lastCard());
  const lines = await historyOf(table, table.player1);
  await expect(lines).toHaveCount(2);
  await button(lines.last(), "undoEvent").click();
  expect(await stateOf(table, "Brannoc")).toMatchObject({ pain: 0, statuses: [] });
  await expect(lines).toHaveCount(0);
  await expect(button(table.gm.lastCard(), "undo")).toHaveCount(0);
});

test("20 pain faints even if Fainted was switched off, and an ally's help lasts", async ({ open }) => {
  const table = await open(ONE);
  await onActor(table, "Brannoc", async (actor) => {
    await (await actor.toggleStatusEffect("fainted")).update({ disabled: true });
  });
  await update(table, "Brannoc", { "system.pain.value": 20 });
  expect((await stateOf(table, "Brannoc")).statuses).toEqual(["fainted"]);
  await onActor(table, "Brannoc", (actor) => void actor.toggleStatusEffect("fainted"));
  await update(table, "Brannoc", { "system.health.value": 5 });
  expect((await stateOf(table, "Brannoc")).statuses).toEqual([]);
});

test("a token's health and Down agree, whatever happens to its base actor", async ({ open }) => {
  const table = await open(ONE);
  await press(table, await hit(table, "Goblin 1", 3), "undo");
  await hit(table, "Goblin 3", 8);
  const setBase = (value) =>
    table.gm.run(async (to) => void (await game.actors.getName("Goblin").update({ "system.health.value": to })), value);
  const states = async () =>
    (await Promise.all([1, 2, 3].map((each) => stateOf(table, `Goblin ${each}`)))).map(({ health, statuses }) => [
      health,
      ...statuses,
    ]);
  await setBase(0);
  expect(await states()).toEqual([[8], [0, "down"], [0, "down"]]);
  expect(await onActor(table, "Goblin 3", (actor) => actor.effects.size)).toBe(1);
  await setBase(6);
  expect(await states()).toEqual([[8], [6], [0, "down"]]);
  await expect(await historyOf(table, table.gm, "Goblin 2")).toHaveCount(0);
});

test("a copy keeps the wounds, and cannot undo what happened to the original", async ({ open }) => {
  const table = await open(ONE);
  const card = await hit(table, "Brannoc", 5);
  const id = await onActor(table, "Brannoc", async (actor) => (await Actor.create(actor.toObject())).id);
  await press(table, card, "undo");
  const copy = await table.gm.run(async (copied) => {
    const actor = game.actors.get(copied);
    const inherited = actor.system.health.value;
    await actor.update({ "system.health.value": 8 });
    return [inherited, Object.values(actor.system.history.entries).map(({ amount }) => amount)];
  }, id);
  expect([await healthOf(table, "Brannoc"), ...copy]).toEqual([14, 9, [-1]]);
});

test("a number written straight into a token's delta stands", async ({ open }) => {
  const table = await open(ONE);
  const card = await hit(table, "Goblin 1", 2);
  await onActor(table, "Goblin 1", (actor) => void actor.token.update({ "delta.system.health.value": 0 }));
  expect(await stateOf(table, "Goblin 1")).toMatchObject({ health: 0, statuses: ["down"] });
  await press(table, card, "undo");
  expect(await stateOf(table, "Goblin 1")).toMatchObject({ health: 2, statuses: [] });
});

test("a signed number typed into health or pain is added, and stops at either end", async ({ open }) => {
  const table = await open(ONE);
  const sheet = await table.player1.openSheet();
  const type = async (what, text) => {
    await enter(field(sheet, `${what}.value`), text);
    const value = (await stateOf(table, "Brannoc"))[what];
    await expect(field(sheet, `${what}.value`)).toHaveValue(`${value}`);
    return value;
  };
  const health = [];
  for (const text of ["10", "+2", "10", "-3", " − 3 ", "+99", "-99"]) health.push(await type("health", text));
  expect(health).toEqual([10, 12, 10, 7, 4, 14, 0]);
  expect([await type("pain", "+3"), await type("pain", "-1"), await type("pain", "-9")]).toEqual([3, 2, 0]);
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

test("only the GM undoes a rest, and only its health and pain", async ({ open }) => {
  const table = await open(ONE);
  await update(table, "Brannoc", { system: { health: { value: 0 }, pain: { value: 4 } } });
  await night(table);
  await expect(button((await historyOf(table, table.player1)).first(), "undoEvent")).toHaveCount(0);
  await button((await historyOf(table, table.gm)).first(), "undoEvent").click();
  expect(await stateOf(table, "Brannoc")).toMatchObject({ health: 0, pain: 4, statuses: ["down"] });
  expect(await onActor(table, "Brannoc", (actor) => actor.system.rest.nights)).toBe(1);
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
    const sizes = await onActor(table, name, ({ system: { history } }) =>
      [history.entries, history.bases].map((each) => Object.keys(each).length),
    );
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
