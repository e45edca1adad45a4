// With the chat closed, the panel holds all that a user must act on or know, and reads the same after a reload.
import { d3, HIT, LOSE, WIN } from "../browser/steps/dice.ts";
import { press } from "../browser/steps/history.ts";
import { button, edit, enter, expectNotice, field, panel, submit, waitingItems } from "../browser/steps/page.ts";
import { callCool, request, roll, send, use, winVote } from "../browser/steps/play.ts";
import { changeSession } from "../browser/steps/sessions.ts";
import {
  configure,
  healthOf,
  nextRound,
  nextTurn,
  startFight,
  stateOf,
  update,
  uuidOf,
} from "../browser/steps/world.ts";
import { answer, asGm, GOBLIN, HERO } from "./support/fights.ts";
import { expect, test, wait } from "./support/index.ts";
import { contribute, hiddenTrap } from "./support/props.ts";

const STR = { attribute: "str", difficulty: 6 };
const ONE = { players: 1, closed: true };

const lastRoll = (seat) => panel(seat).locator(".roc-last-roll");

test("the end and the start of a session discard nothing that waits: a vote, a hit and a request go on", async ({
  open,
}) => {
  const table = await open(ONE);
  const { gm, player1 } = table;
  await player1.target(GOBLIN);
  await use(player1, "Dagger", HIT);
  await request(table, [HERO], { kind: "test", ...STR });
  await roll(player1, "rollTest", { ...STR, pitch: "A leap" });
  await wait(1000);
  for (const action of ["endSession", "startSession"] as const) await changeSession(table, action);
  for (const seat of table.seats) await table.reload(seat);
  await expect(waitingItems(gm)).toHaveText([/Dagger.*Health −5/s, /A leap/]);
  await expect(panel(player1)).toContainText(/Request: STR test.*awaited/s);
  await button(panel(gm), "voteYes").click();
  await expect(button(panel(player1), "chooseCool")).toHaveCount(4);
});

test("what a user puts away stays away, and what somebody else awaits cannot be put away", async ({ open }) => {
  const table = await open(ONE);
  const { gm, player1 } = table;
  await player1.target(GOBLIN);
  const first = await use(player1, "Dagger", HIT);
  await use(player1, "Dagger", HIT);
  for (let deed = 0; deed < 19; deed++) await roll(player1, "declare", "I wave");
  await expect(button(panel(gm), "putAway")).toHaveCount(1);
  await button(panel(gm), "putOlderAway").click();
  await expect(panel(gm)).toContainText("(20)");
  await button(panel(gm), "putAway").click();
  await table.settled();
  await table.reload(gm);
  await expect(panel(gm)).toContainText("(19)");
  expect(await send(player1, { action: "proposeCool", card: first, attempt: "a0" })).toEqual([null]);
  await expect(button(panel(gm), "voteYes")).toHaveCount(1);
});

test("a hit that was put away returns once it does something else", async ({ open }) => {
  const table = await open(ONE);
  const { gm, player1 } = table;
  await player1.target(GOBLIN);
  const id = await use(player1, "Dagger", HIT);
  await button(panel(gm), "putAway").click();
  await expect(panel(gm)).toHaveCount(0);
  await callCool(table, player1, id, "doubleDamage");
  await expect(waitingItems(gm)).toHaveText([/Health −10/]);
});

test("a task is in the players' panels once it is shown, and in everybody's once it is finished", async ({ open }) => {
  const table = await open({ closed: true });
  const { gm, player1, player2 } = table;
  const task = await asGm(table, async () => {
    await game.system.api.openGmScreen();
    return (await Item.create({ type: "task", name: "The raft", system: { needed: 2, difficulty: 0 } })).uuid;
  });
  await expect(panel(player2)).toHaveCount(0);
  await button(gm.locator(".roc-gm-tasks"), "showTask").click();
  await expect(waitingItems(player2)).toHaveText([/The raft.*0 of 2 points.*Contribute/s]);
  await expect(panel(gm)).toHaveCount(0);
  await player2.dice([4, 4, 4, 3, 4, 4]);
  await button(panel(player2), "contribute").click();
  await expect(waitingItems(player1)).toHaveText([/1 of 2 points/]);
  await contribute(table, player1, task, WIN);
  await table.reload(player2);
  for (const seat of table.seats) await expect(waitingItems(seat)).toHaveText([/The raft.*Finished/s]);
  await button(panel(gm), "putAway").click();
  await expect(panel(gm)).toHaveCount(0);
});

test("a task that was put away stays away as it gets on, and returns when the GM shows it again", async ({ open }) => {
  const table = await open({ closed: true });
  const { player1, player2 } = table;
  const task = await asGm(table, async () => (await Item.create({ type: "task", name: "The raft" })).uuid);
  const show = () => asGm(table, (uuid) => fromUuidSync(uuid).showInChat(), task);
  await show();
  await button(panel(player2), "putAway").click();
  await contribute(table, player1, task, [4, 4, 4, 3, 4, 4]);
  await expect(panel(player2)).toHaveCount(0);
  await table.drop(player2);
  await show();
  await table.rejoin(player2);
  await expect(waitingItems(player2)).toHaveText([/The raft.*Contribute/s]);
});

test("a level's choices leave the panel under the sheet, and a request brings it over", async ({ open }) => {
  const table = await open(ONE);
  const { player1 } = table;
  await enter(field(await edit(await player1.openSheet()), "level"), "2");
  await expect(button(panel(player1), "chooseRank").first()).toBeVisible();
  await expect(player1.locator(".roc-raised")).toHaveCount(0);
  await request(table, [HERO], { kind: "test", ...STR });
  await expect(player1.locator(".roc-raised")).toHaveCount(1);
});

test("the end of a group action reaches the GM and each member", async ({ open }) => {
  const table = await open({ closed: true });
  const { gm, player1, player2 } = table;
  await request(table, [HERO, "Isaude"], { kind: "test", attribute: "str", difficulty: 0, group: "all" });
  await answer(table, WIN);
  await roll(player1, "rollTest", { attribute: "knw" }, WIN);
  await expect(panel(gm)).toHaveCount(0);
  await player2.dice([6, 6, 5]);
  await button(panel(player2), "rollAttempt").click();
  await expectNotice(gm, "The group succeeds");
  for (const seat of table.seats) {
    await expect(lastRoll(seat)).toContainText("The group succeeds");
    await table.reload(seat);
    await expect(lastRoll(seat)).toContainText("The group succeeds");
    expect(await seat.notices()).toEqual([]);
  }
  await expect(lastRoll(player1)).toContainText(HERO);
});

test("an interrogation waits on the GM, for a secret if it is won and for hostility if it is lost", async ({
  open,
}) => {
  const table = await open(ONE);
  const { gm, player1 } = table;
  await update(table, GOBLIN, { "system.secrets": "The back door is open." });
  await player1.target(GOBLIN);
  await roll(player1, "rollInterrogation", {}, [6, 6, 6]);
  await expect(panel(player1)).not.toContainText("back door");
  await panel(gm).getByRole("button", { name: "The back door is open." }).click();
  await expect(lastRoll(player1)).toContainText("The back door is open.");
  await expect(panel(gm)).toHaveCount(0);
  await roll(player1, "rollInterrogation", {}, [1, 1, 1]);
  await expect(button(panel(gm), "apply")).toHaveText([/hostile/i]);
});

/** The player fumbles a trap of 4 damage, and the GM springs it from the panel. */
async function springFumble(open) {
  const table = await open({ players: 1 });
  const system = { damage: "4", complexity: 13, save: { attribute: "dex", difficulty: 3 } };
  const trap = await asGm(table, async (data) => (await Actor.create(data)).uuid, {
    type: "trap",
    name: "Pit",
    system,
  });
  await table.player1.dice([1, 2, 2, d3(1)]);
  const fumble = await table.player1.run(
    async (uuid) => (await game.user.character.rollTrap({ trap: fromUuidSync(uuid) })).id,
    trap,
  );
  await button(panel(table.gm), "springTrap").click();
  await expect(waitingItems(table.player1)).toHaveText([/DEX save/]);
  return { table, fumble };
}

async function correct(table, card, difficulty) {
  await button(table.gm.card(card), "correctDifficulty").click();
  await submit(table.gm, { difficulty });
  await table.settled();
}

test("a fumble that becomes a success withdraws its trap's save and damage", async ({ open }) => {
  const { table, fumble } = await springFumble(open);
  const { gm, player1 } = table;
  const full = await healthOf(table, HERO);
  await correct(table, fumble, "-5");
  for (const seat of table.seats) await expect(waitingItems(seat)).toHaveCount(0);
  await expect(player1.lastCard()).toContainText("did not go off");
  await expect(gm.lastCard().locator("[data-action=rollAttempt], [data-action=apply]")).toHaveCount(0);

  await correct(table, fumble, "13");
  await answer(table, LOSE);
  await button(panel(player1), "apply").click();
  expect(await healthOf(table, HERO)).toBe(full - 4);
  await correct(table, fumble, "-5");
  expect(await healthOf(table, HERO)).toBe(full);
});

test("a fumble waits on the GM only while its trap is armed", async ({ open }) => {
  const table = await open(ONE);
  const { actor } = await hiddenTrap(table);
  await table.player1.dice([1, 1, 2, d3(1), d3(1)]);
  await table.player1.run(
    async (uuid) => void (await game.user.character.rollTrap({ trap: fromUuidSync(uuid) })),
    actor,
  );
  for (const armed of [false, true]) {
    await update(table, "Pit", { "system.armed": armed });
    await expect(button(panel(table.gm), "springTrap")).toHaveCount(Number(armed));
  }
});

test("a trap whose withdrawal was cut short is withdrawn by the next referee", async ({ open }) => {
  const { table, fumble } = await springFumble(open);
  await table.gm.run((id) => void Hooks.on("preUpdateChatMessage", (card) => card.id === id), fumble);
  await correct(table, fumble, "-5");
  await expect(waitingItems(table.player1)).toHaveCount(1);
  await table.reload(table.gm);
  await expect(waitingItems(table.player1)).toHaveCount(0);
});

test("the rule of cool on a fainting save asks for a pitch, and its voters see that save", async ({ open }) => {
  const table = await open({ closed: true });
  const { gm, player1, player2 } = table;
  await roll(player1, "rollTest", { attribute: "str", difficulty: 0, riskLevel: 1 }, LOSE);
  await button(panel(player1), "apply").click();
  await expect(waitingItems(player1)).toContainText("Fainting save");
  await button(waitingItems(player1), "proposeCool").click();
  await submit(player1, { pitch: "I bite my belt" });
  for (const seat of [gm, player2]) await expect(waitingItems(seat)).toHaveText([/Fainting save.*I bite my belt/s]);
});

test("a voter who was marked as away is awaited again on coming back, and told", async ({ open }) => {
  const table = await open({ closed: true });
  const { gm, player1, player2 } = table;
  await roll(player1, "rollTest", { ...STR, pitch: "A leap" });
  await button(panel(gm), "markAway").click();
  await table.settled();
  await table.reload(gm);
  await expect(panel(gm).locator("[data-vote=away]")).toHaveCount(1);
  await table.drop(player2);
  await table.rejoin(player2);
  await expectNotice(player2, "calls the rule of cool");
  await button(panel(gm), "voteYes").click();
  await table.settled();
  await expect(panel(player1).locator("[data-vote=awaited]")).toHaveText([/Player 2/]);
});

test("a player who is away for a ruling is told on coming back, once", async ({ open }) => {
  const table = await open(ONE);
  const { gm, player1 } = table;
  await roll(player1, "declare", "I lift the keep");
  await table.drop(player1);
  await panel(gm).locator("[data-ruling=impossible]").click();
  await table.rejoin(player1);
  await expectNotice(player1, "I lift the keep: It is impossible");
  await table.reload(player1);
  await expect(lastRoll(player1)).toContainText(/I lift the keep\s+It is impossible/);
  expect(await player1.notices()).toEqual([]);
});

test("the last roll is the last one made, also after a reload and on an older card", async ({ open }) => {
  const table = await open(ONE);
  await request(table, [HERO], { kind: "save", attribute: "dex", difficulty: 0 });
  await roll(table.player1, "rollTest", STR, LOSE);
  await answer(table, WIN);
  await table.reload(table.player1);
  await expect(lastRoll(table.player1)).toContainText(/DEX save.*Success/s);
});

async function aimed(open) {
  const table = await open({ players: 1 });
  await update(table, GOBLIN, { "system.health.max": 30 });
  await table.player1.target(GOBLIN);
  return table;
}

async function pullStunt(table, id) {
  await winVote(table, table.player1, id);
  await panel(table.player1).locator("[data-condition=prone]").click();
  await table.settled();
}

test("hits that are applied at once follow double damage, a stunt and their taking back", async ({ open }) => {
  const table = await aimed(open);
  const { gm, player1 } = table;
  await configure(table, { autoApply: true });
  const doubled = await use(player1, "Dagger", HIT);
  await callCool(table, player1, doubled, "doubleDamage");
  expect(await healthOf(table, GOBLIN)).toBe(20);
  await pullStunt(table, await use(player1, "Dagger", HIT));
  expect(await stateOf(table, GOBLIN)).toMatchObject({ health: 15, statuses: ["prone"] });
  await press(table, doubled, "takeBackCool");
  expect(await healthOf(table, GOBLIN)).toBe(20);
  await expect(panel(gm)).toHaveCount(0);

  const later = await use(player1, "Dagger", HIT);
  await configure(table, { autoApply: false });
  await callCool(table, player1, later, "doubleDamage");
  await expect(button(panel(gm), "putRight")).toHaveCount(1);
});

test("a stunt that is applied after its target's turn has run out, and its card says so", async ({ open }) => {
  const table = await aimed(open);
  await startFight(table, [HERO, GOBLIN]);
  const id = await use(table.player1, "Dagger", HIT);
  await pullStunt(table, id);
  await nextTurn(table, 2);
  await press(table, id, "apply");
  expect(await stateOf(table, GOBLIN)).toMatchObject({ health: 25, statuses: [] });
  await expect(table.player1.card(id)).toContainText("Prone (run out)");
});

test("a player's coming and going, and a new round, read no card that is settled", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  const settled = await roll(player1, "rollTest", STR, LOSE);
  await roll(player1, "rollTest", STR, LOSE);
  await startFight(table, [HERO, GOBLIN]);
  await asGm(
    table,
    async (uuid) => void (await fromUuidSync(uuid).toggleStatusEffect("burning")),
    await uuidOf(table, GOBLIN),
  );
  for (const seat of [gm, player1]) {
    await seat.run((id) => {
      const card = game.messages.get(id);
      const { system } = card;
      globalThis.reads = 0;
      Object.defineProperty(card, "system", { get: () => (globalThis.reads++, system) });
    }, settled);
  }
  await table.drop(player2);
  await table.rejoin(player2);
  await nextRound(table);
  for (const seat of [gm, player1]) expect(await seat.run(() => globalThis.reads)).toBe(0);
});
