// A faint, and the save against it, last no longer than the pain that brought them.
import { LOSE } from "../browser/steps/dice.ts";
import { historyOf, press, takePain } from "../browser/steps/history.ts";
import { button, waitingItems } from "../browser/steps/page.ts";
import { rigAnswer, roll, send } from "../browser/steps/play.ts";
import { stateOf, toggle, update } from "../browser/steps/world.ts";
import { night, onActor } from "./support/actors.ts";
import { answer, asGm } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";

const ONE = { players: 1 };
const ASSISTED = { players: 1, gms: 2 };

async function failSave(table, card) {
  await rigAnswer(table, table.player1, LOSE);
  await button(card, "rollAttempt").click();
  await table.settled();
}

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

const deleteCard = (table, card) => asGm(table, async (id) => void (await game.messages.get(id).delete()), card);

/** 2 and 2 pain, and then 2 that bring a faint. Without the first they bring none, unless the second is made 4. */
async function faintOnTheThird(table) {
  const cards = [await takePain(table, 2), await takePain(table, 2), await takePain(table, 2)];
  await failSave(table, table.player1.card(cards[2]));
  return cards;
}

const raiseByTwo = (table, card) =>
  send(table.gm2, { action: "correctDifficulty", card, attempt: "a0", difficulty: 1 });

for (const when of ["before", "after"]) {
  test(`a failed save stands when it is due again, though its card went ${when} it lapsed`, async ({ open }) => {
    const table = await open(ASSISTED);
    const [first, second, third] = await faintOnTheThird(table);
    if (when === "before") await deleteCard(table, third);
    await press(table, first, "undo");
    if (when === "after") await deleteCard(table, third);
    expect(await stateOf(table, "Brannoc")).toMatchObject({ pain: 4, statuses: [] });
    await raiseByTwo(table, second);
    expect(await stateOf(table, "Brannoc")).toMatchObject({ pain: 6, statuses: ["fainted"] });
  });
}

for (const [what, end] of Object.entries({
  "was undone": (table, card) => send(table.gm2, { action: "undo", card, slot: "faint-a0" }),
  "an ally ended": (table) => toggle(table, "Brannoc", "fainted"),
})) {
  test(`a faint that ${what} does not come back when its save is due again`, async ({ open }) => {
    const table = await open(ASSISTED);
    const [first, second, third] = await faintOnTheThird(table);
    await end(table, third);
    await deleteCard(table, third);
    await press(table, first, "undo");
    await raiseByTwo(table, second);
    expect(await stateOf(table, "Brannoc")).toMatchObject({ pain: 6, statuses: [] });
  });
}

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

test("a fainting save goes with the pain that called for it, and does not come back", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  const saves = button(player1.cards(), "rollAttempt");
  await update(table, "Brannoc", { "system.pain.value": 6 });
  const typed = await player1.lastCard().getAttribute("data-message-id");
  await update(table, "Brannoc", { "system.pain.value": 5 });
  await expect(saves).toHaveCount(1);
  await update(table, "Brannoc", { "system.pain.value": 1 });
  await expect(player1.card(typed)).toContainText("No longer called for");
  await expect(waitingItems(player1)).toHaveCount(0);
  expect(await send(player1, { action: "rollAttempt", card: typed, attempt: "a0" })).toEqual(["notNow"]);

  const risky = await roll(player1, "rollTest", { attribute: "str", riskLevel: 1 }, LOSE);
  await button(player1.card(risky), "apply").click();
  await expect(button(player1.card(risky), "rollAttempt")).toBeVisible();
  await expect(saves).toHaveCount(1);
  await roll(player1, "restForTheNight", {});
  await expect(saves).toHaveCount(0);
});

for (const [what, ease] of Object.entries({
  "a breather": (table) => onActor(table, "Brannoc", (actor) => actor.takeBreather()),
  "a night": night,
  "a correction to 1": (table) => update(table, "Brannoc", { "system.pain.value": 1 }),
})) {
  test(`the save for a card's 6 pain goes with ${what}, and can faint nobody`, async ({ open }) => {
    const table = await open(ONE);
    const { player1 } = table;
    const card = await takePain(table, 6);
    const attempt = await button(player1.card(card), "rollAttempt").getAttribute("data-attempt");
    await ease(table);
    await expect(button(player1.card(card), "rollAttempt")).toHaveCount(0);
    await expect(waitingItems(player1)).toHaveCount(0);
    expect(await send(player1, { action: "rollAttempt", card, attempt })).toEqual(["notNow"]);
  });
}

test("a faint at 20 pain goes when an undo takes the pain below it, though its card is gone", async ({ open }) => {
  const table = await open({ players: 1 });
  const first = await takePain(table, 4);
  const second = await takePain(table, 16);
  expect(await stateOf(table, "Brannoc")).toMatchObject({ pain: 20, statuses: ["fainted"] });
  await deleteCard(table, second);
  await press(table, first, "undo");
  expect(await stateOf(table, "Brannoc")).toMatchObject({ pain: 16, statuses: [] });
});

test("a faint at 20 pain gives way to a save when an undo takes the pain below it", async ({ open }) => {
  const table = await open({ players: 1 });
  const first = await takePain(table, 4);
  await takePain(table, 16);
  await press(table, first, "undo");
  expect((await stateOf(table, "Brannoc")).statuses).toEqual([]);
  await answer(table, LOSE);
  expect((await stateOf(table, "Brannoc")).statuses).toEqual(["fainted"]);
});
