// The referee lends nobody a GM's rights, and history does not depend on today's roles.
import { d3, HIT, LOSE, WIN } from "../browser/steps/dice.ts";
import { button, totals } from "../browser/steps/page.ts";
import { callCool, refereeIsIdle, roll, send, use } from "../browser/steps/play.ts";
import { changeSession } from "../browser/steps/sessions.ts";
import { configure, give, healthOf, settingOf, stateOf, uuidOf } from "../browser/steps/world.ts";
import { expect, type Seat, type Table, test } from "./support/index.ts";
import { contribute, hiddenTrap, isHidden, newTask, progressOf } from "./support/props.ts";

const FOUND = [6, 6, 5, d3(3), d3(3), d3(3), d3(3)];

async function reloadGM(table: Table) {
  await table.reload("gm");
  await refereeIsIdle(table);
}

const cardWrites = async (table: Table) => (await table.writes()).filter(({ type }) => type !== "Setting");

/** Posts a copy of a card, marked as waiting for the referee, with these changes. */
async function forge(table: Table, seat: Seat, id: string, changes: object) {
  const forged = await seat.run(
    async ([original, given]) => {
      const data = game.messages.get(original).toObject();
      foundry.utils.mergeObject(data, { ...given, "system.unfinished": true });
      return (await ChatMessage.create(data)).id;
    },
    [id, changes],
  );
  await table.settled();
  return forged;
}

const sourceOf = (seat: Seat, id: string) => seat.run((card) => game.messages.get(card).system.toObject(), id);

async function setRole(table: Table, seat: Seat, role: number) {
  const id = await seat.run(() => game.user.id);
  await table.gm.run(async ([user, given]) => void (await game.users.get(user).update({ role: given })), [id, role]);
  await table.settled();
}

test("a GM who becomes a player leaves their cards as they were, and seals no more", async ({ open }) => {
  const table = await open({ players: 1, gms: 2 });
  const { gm, gm2 } = table;
  await configure(table, { autoApply: true });
  const [goblin, brannoc] = [await uuidOf(table, "Goblin 1"), await uuidOf(table, "Brannoc")];
  await table.drop(gm);
  await refereeIsIdle(table);
  await gm2.dice([6, 5, 5, d3(1), d3(1)]);
  const id = await gm2.run(
    async ([from, to]) => (await fromUuidSync(from).rollStrike({ targets: [fromUuidSync(to)] })).id,
    [goblin, brannoc],
  );
  await expect(button(gm2.card(id), "undo")).toBeVisible();
  await table.rejoin(gm);
  await refereeIsIdle(table);
  const health = await healthOf(table, "Brannoc");
  await setRole(table, gm2, 1);

  await table.clearWrites();
  await reloadGM(table);
  expect(await cardWrites(table)).toEqual([]);
  expect(await healthOf(table, "Brannoc")).toBe(health);
  await expect(button(gm.card(id), "undo")).toBeVisible();

  await gm2.run(async (card) => {
    delete ChatMessage.implementation.prototype._preUpdate;
    await game.messages.get(card).update({ "system.consequence": "I win" });
  }, id);
  await table.settled();
  await expect(gm.card(id)).not.toContainText("I win");
  await setRole(table, gm2, 3);
  await reloadGM(table);
  await expect(gm.card(id)).not.toContainText("I win");
});

test("a card's own word never makes the referee apply, reveal or rule", async ({ open }) => {
  const table = await open();
  const { gm, player1 } = table;
  await player1.target("Goblin 1");
  const attack = await use(player1, "Dagger", HIT);
  const whisper = [await player1.run(() => game.user.id)];
  await forge(table, player1, attack, { "system.rules.autoApply": true });
  await configure(table, { autoApply: true });
  await forge(table, player1, attack, { "system.rules.autoApply": true, whisper });
  await reloadGM(table);
  expect(await healthOf(table, "Goblin 1")).toBe(8);

  const trap = await hiddenTrap(table);
  const search = await roll(player1, "rollSearch", { target: 3 }, FOUND);
  const told = { "system.search": { find: "Gold", trap: { uuid: trap.token, name: "Pit" } } };
  await forge(table, player1, search, { ...told, whisper });
  const forged = await forge(table, player1, search, told);
  await reloadGM(table);
  await expect(gm.card(forged)).not.toContainText("Gold");
  expect(await isHidden(table, trap.token)).toBe(true);

  const disarm = await roll(player1, "rollTrap", { target: 3 }, FOUND);
  await forge(table, player1, disarm, { "system.trap.subject.uuid": trap.actor });
  expect(await gm.run((uuid) => fromUuidSync(uuid).system.armed, trap.actor)).toBe(true);

  const lost = await roll(player1, "rollTest", { attribute: "str", riskLevel: 1 }, LOSE);
  const [own] = (await sourceOf(player1, lost)).attempts;
  const victim = { uuid: await uuidOf(table, "Isaude"), name: "Isaude" };
  await forge(table, player1, lost, {
    "system.attempts": [own, { ...own, id: "a1", kind: "faint", cause: "t9", actor: victim }],
  });
  expect((await stateOf(table, "Isaude")).statuses).toEqual([]);

  const declared = await forge(table, player1, await roll(player1, "declare", "I fly"), {
    "system.declaration.ruling": "done",
  });
  await expect(gm.card(declared).locator(".roc-ruling")).toHaveAttribute("data-ruling", "");

  const task = await newTask(table, { needed: 8 });
  const costs = [{ uuid: task, kind: "points", amount: -8 }];
  const refund = await forge(table, player1, attack, { "system.use.costs": costs });
  expect(await send(player1, { action: "refund", card: refund })).toEqual(["notNow"]);
});

test("a forced edit refunds no once-a-session use, even after a new vote", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const id = await roll(player1, "rollTest", { attribute: "str", difficulty: 6 }, LOSE);
  await callCool(table, player1, id, "fixResistance");
  await player1.run(async (card) => {
    delete ChatMessage.implementation.prototype._preUpdate;
    await game.messages.get(card).update({ "system.votes": [] });
  }, id);
  await expect(totals(gm.card(id))).toHaveText(["8", "21"]);
  await callCool(table, player1, id, "doubleAction");
  await reloadGM(table);
  expect((await settingOf(gm, "session")).spent).toHaveLength(1);
});

test("a player cannot both take a potion back and be healed by it", async ({ open }) => {
  const { gm, player1 } = await open({ players: 1 });
  await give(player1, {
    type: "gear",
    name: "Potion",
    system: { consumed: true, damage: "4", heals: true, onSelf: true },
  });
  const card = await use(player1, "Potion");
  await expect(button(player1.card(card), "apply")).toHaveCount(1);
  await button(player1.card(card), "refund").click();
  await expect(button(player1.card(card), "apply")).toHaveCount(0);
  expect(await send(player1, { action: "apply", card, slot: "hit-t0" })).toEqual(["notNow"]);
  await expect(button(gm.card(card), "apply")).toHaveCount(1);
});

test("only a GM undoes a task roll", async ({ open }) => {
  const table = await open({ players: 1 });
  const task = await newTask(table, { needed: 8, rollLimit: 1 });
  const card = await contribute(table, table.player1, task, LOSE);
  await expect(button(table.player1.card(card), "undo")).toHaveCount(0);
  expect(await send(table.player1, { action: "undo", card, slot: "subject" })).toEqual(["notNow"]);
  expect((await progressOf(table, task)).state).toBe("lost");
  await button(table.gm.card(card), "undo").click();
  expect((await progressOf(table, task)).state).toBe("open");
});

test("at load the referee finishes what waited for it, and leaves old cards alone", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const old = await roll(player1, "rollSearch", { target: 12 }, FOUND);
  for (let session = 0; session < 2; session++) await changeSession(table, "startSession");
  const trap = await hiddenTrap(table);
  const task = await newTask(table, { needed: 8 });
  await configure(table, { standingFind: { concealment: 12, find: "A loose stone", hint: "", trap: trap.token } });
  await table.clearWrites();
  await reloadGM(table);
  expect(await cardWrites(table)).toEqual([]);
  expect(await isHidden(table, trap.token)).toBe(true);

  await table.drop(gm);
  const waited = await roll(player1, "rollSearch", {}, FOUND);
  await contribute(table, player1, task, WIN);
  await table.rejoin(gm);
  await refereeIsIdle(table);
  await expect(player1.card(waited)).toContainText("A loose stone");
  await expect(player1.card(old)).not.toContainText("A loose stone");
  expect(await isHidden(table, trap.token)).toBe(false);
  expect((await progressOf(table, task)).rolls).toBe(1);
});
