import { d3, HIT, LOSE } from "../browser/steps/dice.ts";
import { cast } from "../browser/steps/history.ts";
import { button, dialog, expectNotice, option, panel, submit, verdict, waitingItems } from "../browser/steps/page.ts";
import { callCool, propose, request, rigAnswer, roll, use } from "../browser/steps/play.ts";
import { clearChat, configure, give, healthOf, stateOf, uuidOf } from "../browser/steps/world.ts";
import { expect, test, wait } from "./support/index.ts";

const STR = { attribute: "str", difficulty: 6 };
const BLAST = { type: "spell", name: "Blast", system: { roll: "none", stat: "", damage: "2" } };
const FROST = { ...BLAST, name: "Frost", system: { ...BLAST.system, save: { attribute: "dex", difficulty: 2 } } };

test("a half-typed pitch outlasts what else arrives", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  await roll(player1, "rollTest", STR, LOSE);
  await button(panel(player1), "proposeCool").click();
  await dialog(player1).locator("[name=pitch]").fill('I "<b>swing</b>" in');
  await roll(player2, "rollTest", { ...STR, pitch: "Me first" });
  await button(panel(player1), "voteNo").click();
  await table.settled();
  await submit(player1);
  await expect(panel(gm)).toContainText('I "<b>swing</b>" in');
});

test("a folded panel stays folded after a reload, counts what waits, and notifies", async ({ open }) => {
  const table = await open();
  const { player1 } = table;
  await roll(player1, "rollTest", STR, LOSE);
  await button(panel(player1), "fold").click();
  await table.reload(player1);
  await request(table, ["Brannoc"], { kind: "test", ...STR });
  await expect(panel(player1)).toHaveText("Waiting for you (1)");
  await expectNotice(player1, "Waiting for you: Request: STR test");
  await button(panel(player1), "fold").click();
  await expect(button(panel(player1), "rollAttempt")).toHaveCount(1);
});

test("each save waits on its player, and on the GM only where no player can make it", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  await give(player2, FROST);
  await player2.target("Brannoc", "Goblin 1");
  await use(player2, "Frost");
  await expect(waitingItems(player1).locator(".roc-note")).toHaveText([/Brannoc: DEX save/]);
  await expect(waitingItems(gm).locator(".roc-note")).toHaveText([/Goblin 1: DEX save/]);
  await expect(waitingItems(player2)).toHaveCount(0);
  await table.drop(player1);
  await expect(button(panel(gm), "rollAttempt")).toHaveCount(2);
  await table.rejoin(player1);
  await expect(button(panel(gm), "rollAttempt")).toHaveCount(1);

  const before = await healthOf(table, "Brannoc");
  await rigAnswer(table, player1, LOSE);
  await button(panel(player1), "rollAttempt").click();
  await button(panel(player1), "apply").click();
  expect(await healthOf(table, "Brannoc")).toBe(before - 2);
  await expect(waitingItems(player1)).toHaveCount(0);
});

test("undoing one hit leaves a card's other hits waiting, in the panel and on the GM screen", async ({ open }) => {
  const table = await open();
  const { gm, player2 } = table;
  await gm.run(() => game.system.api.openGmScreen());
  const full = await healthOf(table, "Goblin 1");
  await give(player2, BLAST);
  await player2.target("Goblin 1", "Goblin 2", "Goblin 3");
  const id = await use(player2, "Blast");
  await expect(button(panel(gm), "apply")).toHaveText(["Apply to all"]);
  const first = gm.card(id).locator(".roc-target").first();
  await button(first, "apply").click();
  await button(first, "undo").click();
  for (const list of [panel(gm), gm.locator(".roc-gm-waiting")])
    await expect(list.locator(".roc-note")).toHaveText([
      "Against Goblin 2 · Health −2",
      "Against Goblin 3 · Health −2",
    ]);
  await button(panel(gm), "apply").first().click();
  expect([await healthOf(table, "Goblin 1"), await healthOf(table, "Goblin 2")]).toEqual([full, full - 2]);
});

test("a declaration waits through a new session and a reload, and its ruling reaches its player", async ({ open }) => {
  const table = await open({ closed: true });
  const { gm, player1, player2 } = table;
  await roll(player1, "declare", "I leap the pit");
  await wait(1000);
  await gm.run(() => game.system.api.startSession());
  await table.reload(gm);
  await panel(gm).getByRole("button", { name: "It is done" }).click();
  await expectNotice(player1, "I leap the pit: It is done.");
  await expect(panel(player1)).toContainText("It is done.");
  for (const seat of [gm, player2]) await expect(panel(seat)).toHaveCount(0);
});

test("a player takes their own risk from the panel", async ({ open }) => {
  const table = await open();
  await roll(table.player1, "rollTest", { attribute: "str", difficulty: 0, riskLevel: -4 }, LOSE);
  await button(panel(table.player1), "apply").click();
  expect((await stateOf(table, "Brannoc")).pain).toBe(3);
  await expect(panel(table.gm)).toHaveCount(0);
});

test("the panel gives away nothing of a blind roll, and of a private roll only its vote", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  await player1.setMode("blind");
  await player1.target("Isaude");
  await use(player1, "Dagger", [6, 6, 5, d3(2), d3(2)]);
  await expect(button(panel(gm), "apply")).toHaveCount(1);
  await expect(panel(player1)).toContainText("only the GM knows");
  await expect(panel(player2)).toHaveCount(0);

  await propose(player1, panel(player1));
  await expect(button(panel(player2), "showCard")).toHaveText("Brannoc · Rule of cool");
  await expect(panel(player2)).not.toContainText(/Dagger|Isaude/);
  for (const seat of [player2, gm]) await button(panel(seat), "voteYes").click();
  await expect(option(panel(player1), "doubleAction")).toHaveText("Double the action dice");
  await expect(panel(player1).locator(".roc-verdict")).toHaveCount(0);
});

test("the panel hides a DL that the GM hides, and a verdict while its dice roll", async ({ open }) => {
  const table = await open({ diceSoNice: true });
  const { gm, player1 } = table;
  await request(table, ["Brannoc"], { kind: "test", attribute: "str", difficulty: 11 });
  await expect(panel(player1)).toContainText("11");
  await configure(table, { hideNumbers: true });
  await expect(panel(player1)).not.toContainText(/11|%/);

  await table.holdDice();
  await player1.target("Goblin 1");
  await use(player1, "Dagger", HIT);
  await expect(panel(player1)).toContainText("The dice are rolling");
  await expect(panel(gm)).toHaveCount(0);
  await table.releaseDice();
  await expect(verdict(panel(player1))).toHaveText("Hit");
  await expect(button(panel(gm), "apply")).toHaveCount(1);
});

test("a long list shows its newest twenty and every vote, and a deleted card or target leaves it", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await roll(player1, "rollTest", { ...STR, pitch: "A leap" });
  await player1.run(async () => {
    for (let each = 1; each <= 22; each++) await game.user.character.declare(`Deed ${each}.`);
  });
  await expect(panel(gm)).toContainText(/\(23\).*still in the chat: 2.*A leap.*Deed 3\./s);
  await expect(waitingItems(gm)).toHaveCount(21);
  await gm.run(async () => void (await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))));
  for (const seat of table.seats) await expect(panel(seat)).toHaveCount(0);

  await player1.target("Goblin 1");
  await use(player1, "Dagger", HIT);
  await expect(waitingItems(gm)).toHaveCount(1);
  await gm.run(async (uuid) => void (await fromUuidSync(uuid).token.delete()), await uuidOf(table, "Goblin 1"));
  await expect(panel(gm)).toHaveCount(0);
});

test("a roll and a vote look at no other card, however many wait", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await player1.target("Goblin 1");
  const old = await use(player1, "Dagger", HIT);
  await expect(waitingItems(gm)).toHaveCount(1);
  for (const seat of table.seats) {
    await expect(seat.card(old)).toBeVisible();
    await seat.run((id) => {
      const card = game.messages.get(id);
      const { system } = card;
      globalThis.reads = 0;
      Object.defineProperty(card, "system", { get: () => (globalThis.reads++, system) });
    }, old);
  }
  await callCool(table, player1, await roll(player1, "rollTest", STR, LOSE), "doubleAction");
  await expect(panel(player1)).toContainText("Rule of cool!");
  for (const seat of table.seats) expect(await seat.run(() => globalThis.reads)).toBe(0);
});

test("an item that comes, changes or goes leaves the other items on the page as they are", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await roll(player1, "declare", "I leap the pit");
  await waitingItems(gm).evaluate((item) => void (globalThis.first = item));
  await roll(player1, "rollTest", { ...STR, pitch: "A leap" });
  await roll(player1, "declare", "I bar the door");
  await expect(waitingItems(gm)).toHaveText([/leap the pit/, /A leap/, /bar the door/]);
  await button(panel(gm), "voteNo").click();
  await expect(waitingItems(gm)).toHaveText([/leap the pit/, /bar the door/]);
  expect(await gm.run(() => globalThis.first.isConnected)).toBe(true);
});

test("a save that its player cannot see waits on the GM, and so does a blind roll's faint", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  const save = { attribute: "dex", difficulty: 3 };
  await cast(table, ["Isaude"], { damage: "4", save }, { visibility: "gm" });
  await expect(waitingItems(gm)).toContainText("Isaude: DEX save");
  await expect(waitingItems(player2)).toHaveCount(0);
  await clearChat(table);

  await roll(player1, "rollTest", { attribute: "str", riskLevel: 1, visibility: "blind" }, LOSE);
  await button(panel(gm), "apply").click();
  await expect(waitingItems(gm)).toContainText("Brannoc: Fainting save");
  await gm.dice(LOSE);
  await button(panel(gm), "rollAttempt").click();
  await expect(waitingItems(gm)).toContainText("Brannoc: Fainted");
  await button(panel(gm), "apply").click();
  expect((await stateOf(table, "Brannoc")).statuses).toEqual(["fainted"]);
});
