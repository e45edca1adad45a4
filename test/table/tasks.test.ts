import { WIN } from "../browser/steps/dice.ts";
import { button, clickAtOnce, expectNotice, verdict, waitingItems } from "../browser/steps/page.ts";
import { callCool } from "../browser/steps/play.ts";
import { clearChat } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";
import { contribute, newTask, progressOf } from "./support/props.ts";

test("three characters finish a task across a reload, and no roll is lost", async ({ open }) => {
  const table = await open({ players: 3 });
  const { gm, player1, player2 } = table;
  const system = { needed: 8, rollLimit: 9, rollTime: { value: 2, units: "hours" } };
  const uuid = await gm.run(
    async (data) => (await Item.create({ type: "task", name: "The raft", system: data })).uuid,
    system,
  );
  const sheet = await gm.openSheet(uuid);
  await sheet.getByLabel("Points needed").fill("0");
  await sheet.getByLabel("Points needed").press("Tab");
  await expectNotice(gm, "Points needed must be from 1");
  await button(sheet, "showInChat").click();
  const board = (seat) => seat.locator(".roc-card[data-kind=task]");
  await expect(board(player1)).toContainText(/Chance to finish, if Brannoc rolls\s*\d/);

  // Margins 6, 3 and 6.
  for (const seat of table.players) await seat.dice([4, 4, 4, 3, 3, 3]);
  await clickAtOnce(table.players, "[data-action=contribute]");
  await expect(board(player2)).toContainText("5 of 8 points");
  await expect(board(player2)).toContainText("6 hours");
  await expect(sheet.locator(".roc-contributors div")).toHaveCount(3);

  await table.drop(gm);
  await player1.dice([1, 1, 2, 6, 6, 6]);
  await button(board(player1), "contribute").click();
  await expect(verdict(player1.lastCard())).toHaveText("Failure");
  await table.reloadPage();
  await expect(board(player2)).toContainText("4 of 8 points");
  await callCool(table, player1, await player1.lastCard().getAttribute("data-message-id"), "fixResistance");
  await expect(board(player2)).toContainText("7 of 8 points");
  await button(gm.lastCard(), "undo").click();
  await expect(board(player2)).toContainText("5 of 8 points");

  await clearChat(table);
  const theirs = await player2.openSheet(uuid);
  await player2.dice(WIN);
  await button(theirs, "contribute").click();
  await expect(theirs).toContainText("Finished");
  await expect(button(theirs, "contribute")).toHaveCount(0);
});

test("a blind contribution asks the GM, and holds its place in the limit", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const task = await newTask(table, { needed: 20, rollLimit: 2 });
  const blind = () => contribute(table, player1, task, WIN, { visibility: "blind" });
  expect([await blind(), await blind(), await blind()].map(Boolean)).toEqual([true, true, false]);
  await expectNotice(player1, "Every roll of the task");
  expect((await progressOf(table, task)).rolls).toBe(0);
  await expect(waitingItems(gm)).toHaveCount(2);
  await button(waitingItems(gm).first(), "apply").click();
  await expect(waitingItems(gm)).toHaveCount(1);
  await button(waitingItems(gm), "reveal").click();
  expect(await progressOf(table, task)).toMatchObject({ rolls: 2, state: "lost" });
});

test("a contribution that the GM cannot see is not counted, says so, and uses up no roll", async ({ open }) => {
  const table = await open({ players: 1 });
  const task = await newTask(table, { needed: 20, rollLimit: 1 });
  await contribute(table, table.player1, task, WIN, { visibility: "self" });
  await expectNotice(table.player1, "does not count");
  expect((await progressOf(table, task)).rolls).toBe(0);
  await contribute(table, table.player1, task, WIN);
  expect((await progressOf(table, task)).rolls).toBe(1);
});

test("of two last rolls that cross, the late one says so", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  const task = await newTask(table, { needed: 20, rollLimit: 1 });
  await table.delay(player2, 100);
  await player2.run((uuid) => void fromUuidSync(uuid).use(), task);
  const first = await contribute(table, player1, task, WIN);
  await expect(gm.lastCard()).toContainText("too late");
  await expect(gm.lastCard()).not.toContainText("Task points");
  await button(gm.card(first), "undo").click();
  await expect(gm.lastCard()).toContainText("Task points");
});
