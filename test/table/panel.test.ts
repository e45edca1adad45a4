// With the chat closed, the panel holds all that a user must act on or know, and reads the same after a reload.
import { HIT, LOSE, WIN } from "../browser/steps/dice.ts";
import { button, edit, enter, expectNotice, field, panel, waitingItems } from "../browser/steps/page.ts";
import { callCool, propose, request, roll, send, use } from "../browser/steps/play.ts";
import { changeSession } from "../browser/steps/sessions.ts";
import { nextRound, startFight, update, uuidOf } from "../browser/steps/world.ts";
import { answer, asGm, GOBLIN, HERO } from "./support/fights.ts";
import { expect, test, wait } from "./support/index.ts";
import { contribute } from "./support/props.ts";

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

test("the rule of cool on a fainting save asks for a pitch, and its voters see that save", async ({ open }) => {
  const table = await open({ closed: true });
  const { gm, player1, player2 } = table;
  await roll(player1, "rollTest", { attribute: "str", difficulty: 0, riskLevel: 1 }, LOSE);
  await button(panel(player1), "apply").click();
  await expect(waitingItems(player1)).toContainText("Fainting save");
  await propose(player1, waitingItems(player1), "I bite my belt");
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
