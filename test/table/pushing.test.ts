// Making it anyway.
import { d3 } from "../browser/steps/dice.ts";
import { cast, historyOf, press, refuse } from "../browser/steps/history.ts";
import { button, clickAtOnce, option, panel, submit, verdict } from "../browser/steps/page.ts";
import { callCool, refereeIsIdle, request, rigAnswer, roll, send, stakesIn, winVote } from "../browser/steps/play.ts";
import { configure, healthOf, stateOf, toggle, update } from "../browser/steps/world.ts";
import { dropAfter } from "./support/drops.ts";
import { GOBLIN, HERO } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";
import { contribute, hiddenTrap, newTask, progressOf } from "./support/props.ts";
import { act, effect, giveTo } from "./support/tricks.ts";

const ONE = { players: 1 };
/** Brannoc's 9 + 3 against 14 at DL 0: a margin of −2, which costs 3. */
const NEAR = [3, 3, 3, 5, 5, 4];

const leap = (table, more = {}, dice = NEAR) =>
  roll(table.player1, "rollTest", { attribute: "str", difficulty: 0, ...more }, dice);

const painOf = async (table) => (await stateOf(table, HERO)).pain;

async function push(table, id, seat = table.player1) {
  await button(seat.card(id), "push").click();
  await table.settled();
}

async function correct(table, card, difficulty) {
  await button(table.gm.card(card), "correctDifficulty").first().click();
  await submit(table.gm, { difficulty: `${difficulty}` });
  await table.settled();
}

test("one click pays and turns the verdict, and one Undo takes back both", async ({ open }) => {
  const table = await open({ ...ONE, closed: true });
  const id = await leap(table);
  await expect(button(panel(table.player1), "push")).toHaveText("Make it anyway: 3 pain");
  await button(panel(table.player1), "push").click();
  expect(await painOf(table)).toBe(3);
  await expect(verdict(panel(table.player1))).toHaveText("Success");
  expect(await send(table.player1, { action: "push", card: id, attempt: "a0" })).toEqual(["notNow"]);
  const lines = await historyOf(table, table.player1);
  await expect(lines).toHaveCount(1);
  await button(lines, "undoEvent").click();
  expect(await painOf(table)).toBe(0);
  await expect(verdict(panel(table.player1))).toHaveText("Failure");
  await expect(button(panel(table.player1), "push")).toHaveCount(1);
});

test("it is offered for a shortfall of up to 5, and a lost tie costs 1", async ({ open }) => {
  const table = await open(ONE);
  const offered = async (difficulty, dice) =>
    button(table.player1.card(await leap(table, { difficulty }, dice)), "push");
  await expect(await offered(2, NEAR)).toContainText(/5 pain\s*Calls for a fainting save: 32.1% to pass/);
  await expect(await offered(3, NEAR)).toHaveCount(0);
  await expect(await offered(-2, [...NEAR, 1])).toHaveText("Make it anyway: 1 pain");
  await expect(await offered(-2, [...NEAR, 2])).toHaveCount(0);
  await expect(await offered(0, [1, 1, 1, 2, 2, 2])).toHaveCount(0);
});

test("it is not offered to the Fainted, where pain would reach 20, or with its rules off", async ({ open }) => {
  const table = await open(ONE);
  await leap(table);
  // On the card, and in the panel.
  const offer = table.player1.locator("#chat [data-action=push], #roc-waiting [data-action=push]");
  for (const [change, back] of [
    [() => toggle(table, HERO, "fainted"), () => toggle(table, HERO, "fainted")],
    [() => configure(table, { pushing: false }), () => configure(table, { pushing: true })],
    [() => configure(table, { surpassing: false }), () => configure(table, { surpassing: true })],
    [() => update(table, HERO, { "system.pain.value": 17 }), () => update(table, HERO, { "system.pain.value": 16 })],
  ]) {
    await change();
    await expect(offer).toHaveCount(0);
    await back();
    await expect(offer).toHaveCount(2);
  }
});

test("its pain calls for a fainting save, which cannot be made anyway, and Undo ends the faint", async ({ open }) => {
  const table = await open(ONE);
  const id = await leap(table, { difficulty: 2 });
  await push(table, id);
  await rigAnswer(table, table.player1, [4, 4, 4, 4, 4, 4]);
  await button(panel(table.player1), "rollAttempt").click();
  expect(await stateOf(table, HERO)).toMatchObject({ pain: 5, statuses: ["fainted"] });
  await expect(verdict(table.player1.card(id))).toHaveText("Success");
  await expect(button(table.player1.card(id), "push")).toHaveCount(0);
  await send(table.player1, { action: "undo", card: id, slot: "push-a0" });
  expect(await stateOf(table, HERO)).toMatchObject({ pain: 0, statuses: [] });
});

test("the price follows a corrected DL, and is given back if it is not due or above 5", async ({ open }) => {
  const table = await open(ONE);
  const id = await leap(table);
  await push(table, id);
  for (const [difficulty, pain, outcome] of [
    [1, 4, "Success"],
    [-3, 0, "Success"],
    [3, 0, "Failure"],
    [-1, 2, "Success"],
  ]) {
    await correct(table, id, difficulty);
    expect(await painOf(table)).toBe(pain);
    await expect(verdict(table.player1.card(id))).toHaveText(outcome);
  }
});

test("it composes with the rule of cool in either order", async ({ open }) => {
  const table = await open(ONE);
  const first = await leap(table);
  await push(table, first);
  expect(await stakesIn(table.player1, table.player1.card(first))).toContain("pain paid down to 0");
  await winVote(table, table.player1, first);
  await expect(option(table.player1.card(first), "doubleAction")).toContainText("pain paid down to 0");
  await option(table.player1.card(first), "doubleAction").click();
  expect(await painOf(table)).toBe(0);
  await press(table, first, "takeBackCool");
  expect(await painOf(table)).toBe(3);

  const second = await leap(table, { difficulty: 5 });
  await expect(button(table.player1.card(second), "push")).toHaveCount(0);
  await callCool(table, table.player1, second, "halveResistance");
  await expect(button(table.player1.card(second), "push")).toContainText("Make it anyway: 4 pain");
});

test("a risk follows the new margin, though it was taken already", async ({ open }) => {
  const table = await open(ONE);
  const id = await leap(table, { riskLevel: 2 });
  await send(table.player1, { action: "apply", card: id, slot: "risk-a0" });
  expect(await painOf(table)).toBe(4);
  await push(table, id);
  expect(await painOf(table)).toBe(1 + 3);
});

test("against several targets it buys the nearest miss, and never pays for another", async ({ open }) => {
  const table = await open(ONE);
  await update(table, GOBLIN, { system: { moment: 4 } });
  await update(table, "Goblin 2", { system: { moment: 6 } });
  // 6 + 2 + 1 + 1 against 12 and 14.
  const id = await act(table, HERO, "Dagger", {
    on: [GOBLIN, "Goblin 2"],
    dice: [2, 2, 2, d3(1)],
    seat: table.player1,
  });
  await table.gm.dice([d3(1)]);
  await push(table, id);
  expect(await painOf(table)).toBe(2);
  await press(table, id, "apply");
  expect([await healthOf(table, GOBLIN), await healthOf(table, "Goblin 2")]).toEqual([4, 8]);
  await send(table.player1, { action: "undo", card: id, slot: "push-a0" });
  expect(await healthOf(table, GOBLIN)).toBe(8);
  await push(table, id);
  await correct(table, id, 10);
  expect(await painOf(table)).toBe(0);
});

test("whoever was felled by a failed save may still make it, and the hit is put right", async ({ open }) => {
  const table = await open(ONE);
  const full = await healthOf(table, HERO);
  const id = await cast(table, [HERO], { damage: `${full}`, save: { attribute: "str", difficulty: 2 } });
  await rigAnswer(table, table.player1, NEAR);
  await button(table.player1.card(id), "rollAttempt").click();
  await table.settled();
  await press(table, id, "apply");
  expect((await stateOf(table, HERO)).statuses).toEqual(["down"]);
  await push(table, id);
  expect(await stateOf(table, HERO)).toMatchObject({ health: full / 2, pain: 5, statuses: [] });
  await expect(table.player1.card(id)).toContainText("Fainting save");
});

test("a group's result follows, and only the roll's own player may pay", async ({ open }) => {
  const table = await open();
  const id = await request(table, [HERO], { kind: "test", attribute: "str", difficulty: 0, group: "all" });
  await rigAnswer(table, table.player1, NEAR);
  await button(table.player1.card(id), "rollAttempt").click();
  await table.settled();
  await expect(button(table.gm.card(id), "push")).toHaveCount(0);
  expect(await send(table.player2, { action: "push", card: id, attempt: "a0" })).toEqual(["notNow"]);
  expect(await send(table.player1, { action: "push", card: id, attempt: "a0", price: 2 })).toEqual(["priceRose"]);
  await push(table, id);
  await expect(table.player2.card(id)).not.toContainText(/fail/i);
});

test("where DLs are hidden, only the GM is offered it", async ({ open }) => {
  const table = await open(ONE);
  await configure(table, { hideNumbers: true });
  const id = await leap(table);
  await expect(button(table.player1.card(id), "push")).toHaveCount(0);
  expect(await send(table.player1, { action: "push", card: id, attempt: "a0" })).toEqual(["notNow"]);
  await push(table, id, table.gm);
  expect(await painOf(table)).toBe(3);
});

test.for(["preUpdateActor", "preUpdateChatMessage"])(
  "a refusal in %s leaves neither pain nor success",
  async (hook, { open }) => {
    const table = await open(ONE);
    const id = await leap(table);
    await refuse(table, hook);
    expect(await send(table.player1, { action: "push", card: id, attempt: "a0" })).toEqual(["notSaved"]);
    expect(await painOf(table)).toBe(0);
    await expect(verdict(table.player1.card(id))).toHaveText("Failure");
  },
);

test("a task's points, a find and a trap follow it, and its Undo", async ({ open }) => {
  const table = await open(ONE);
  const { player1 } = table;
  const undo = (card) => send(player1, { action: "undo", card, slot: "push-a0" });
  const task = await newTask(table, { attribute: "str", difficulty: 0, needed: 1 });
  const work = await contribute(table, player1, task, NEAR);
  await push(table, work);
  expect(await progressOf(table, task)).toMatchObject({ points: 1, rolls: 1 });
  await undo(work);
  expect(await progressOf(table, task)).toMatchObject({ points: 0, rolls: 1 });

  await configure(table, { standingFind: { concealment: 12, find: "A brass key", hint: "", trap: "" } });
  const search = await roll(player1, "rollSearch", {}, [3, 3, 2]);
  await push(table, search);
  await expect(panel(player1)).toContainText("A brass key");
  await undo(search);
  await expect(player1.card(search)).not.toContainText("A brass key");

  const { actor } = await hiddenTrap(table);
  const full = await healthOf(table, HERO);
  await player1.dice([3, 3, 3, d3(1)]);
  const fumble = await player1.run(
    async (uuid) => (await game.user.character.rollTrap({ trap: fromUuidSync(uuid) })).id,
    actor,
  );
  await press(table, fumble, "springTrap");
  await button(table.gm.lastCard(), "apply").first().click();
  expect(await healthOf(table, HERO)).toBeLessThan(full);
  await push(table, fumble);
  expect(await healthOf(table, HERO)).toBe(full);
});

test("two owners who click at once pay once", async ({ open }) => {
  const table = await open();
  const seats = [table.player1, table.player2];
  await update(table, HERO, { "ownership.default": 3 });
  const id = await leap(table);
  for (const seat of seats) {
    await expect(button(seat.card(id), "push")).toHaveCount(1);
    await table.delay(seat, 100);
  }
  await clickAtOnce(seats, "#chat [data-action=push]");
  expect(await painOf(table)).toBe(3);
});

test("a GM who drops between the pain and the card leaves the offer, and no pain", async ({ open }) => {
  const table = await open(ONE);
  const card = await leap(table);
  await dropAfter(table, 1);
  await table.player1.run((wish) => void game.socket.emit("system.rule-of-cool", wish), {
    action: "push",
    card,
    attempt: "a0",
    id: "lost000000000000",
  });
  await table.settled();
  await table.rejoin(table.gm);
  await refereeIsIdle(table);
  expect(await painOf(table)).toBe(0);
  await push(table, card);
  expect(await painOf(table)).toBe(3);
});

test.for(["gm", "blind"])("on a request in the mode %s, nobody else learns of it", async (visibility, { open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  const id = await request(table, [HERO], { kind: "test", attribute: "str", difficulty: 2, visibility });
  await (visibility === "blind" ? gm.dice(NEAR) : rigAnswer(table, player1, NEAR));
  await button(player1.card(id), "rollAttempt").click();
  await table.settled();
  const blind = visibility === "blind";
  await expect(button(player1, "push")).toHaveCount(blind ? 0 : 2);
  await push(table, id, blind ? gm : player1);
  await expect(gm.card(id)).toContainText(/Made it anyway[^]*Fainting save/);
  for (const seat of blind ? [player1, player2] : [player2])
    await expect(seat.locator("body")).not.toContainText(/anyway|Fainting/);
});

test("a reaction that takes the price above 5 gives the pain back, and the hit with it", async ({ open }) => {
  const table = await open(ONE);
  await update(table, GOBLIN, { system: { moment: 4 } });
  await giveTo(table, GOBLIN, {
    type: "ability",
    name: "Duck",
    system: { reaction: true },
    effects: [effect("Duck", { moment: 4 })],
  });
  const id = await act(table, HERO, "Dagger", { on: [GOBLIN], dice: [2, 2, 2, d3(1)], seat: table.player1 });
  await push(table, id);
  await press(table, id, "apply");
  await press(table, id, "react");
  expect([await painOf(table), await healthOf(table, GOBLIN)]).toEqual([0, 8]);
});
