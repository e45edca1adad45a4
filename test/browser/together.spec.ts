import {
  button,
  callCool,
  configure,
  expectNotice,
  give,
  healthOf,
  LOSE,
  OLD_FASHIONED,
  request,
  roll,
  row,
  submit,
  totals,
  update,
  use,
  verdict,
  WIN,
} from "./play.ts";
import { expect, test } from "./support/index.ts";

const TRIO = ["Brannoc", "Isaude", "Torvald"];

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
  await table.page.evaluate(() => {
    for (const number of [1, 2, 3])
      frames[`player${number}`].document.querySelector("[data-action=contribute]").click();
  });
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

  await gm.run(async () => void (await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))));
  const theirs = await player2.openSheet(uuid);
  await player2.dice(WIN);
  await button(theirs, "contribute").click();
  await expect(theirs).toContainText("Finished");
  await expect(button(theirs, "contribute")).toHaveCount(0);
});

test("all, any or most must succeed against one shared resistance roll", async ({ open }) => {
  const table = await open({ players: 3 });
  const { gm, player2 } = table;
  const group = (id) => player2.card(id).locator(".roc-group");
  async function play(mode, members = table.players) {
    const id = await request(table, TRIO, { kind: "test", attribute: "str", difficulty: 2, group: mode });
    // Against 12: Brannoc 15, Isaude 9, and Torvald 12 with an even tie die.
    await gm.dice([4, 4, 4, 3, 3, 4, 3, 3, 3, 3, 3, 3, 2]);
    for (const seat of members) {
      await button(seat.card(id), "rollAttempt").click();
      await table.settled();
    }
    return id;
  }
  for (const [mode, says] of [
    ["any", "succeeds"],
    ["most", "succeeds"],
    ["all", "fails"],
  ]) {
    const id = await play(mode);
    await expect(group(id)).toContainText(says);
    await expect(gm.card(id).locator(".roc-sides .roc-total")).toHaveText(["15", "12", "9", "12", "12", "12"]);
  }
  const id = await gm.lastCard().getAttribute("data-message-id");
  await callCool(table, player2, id, "halveResistance");
  await expect(gm.card(id).locator(".roc-sides .roc-total")).toHaveText(["15", "12", "9", "7", "12", "12"]);
  await expect(group(id)).toContainText("succeeds");

  const slow = await play("all", [table.player1]);
  await expect(group(slow)).toHaveCount(0);
  for (const name of ["Isaude", "Torvald"]) await button(row(gm.card(slow), name), "dropMember").click();
  await expect(group(slow)).toContainText("succeeds");

  expect(await request(table, [], { kind: "test", attribute: "str", group: "all" })).toBeUndefined();
  await expectNotice(gm, "Nobody is chosen");
});

test("the old-fashioned preset plays the hut door and a fight, and switching back loses nothing", async ({ open }) => {
  const table = await open();
  const { gm, player1 } = table;
  await give(player1, { type: "spell", name: "Spark" });
  await update(table, "Brannoc", { "system.pain.value": 3 });
  const old = await roll(player1, "rollTest", { attribute: "str", difficulty: 40 }, [6, 6, 6, 1, 1, 1]);
  const sheet = await player1.openSheet();
  const stored = () => player1.run(() => JSON.stringify(game.user.character.toObject().system));
  const before = await stored();

  await configure(table, OLD_FASHIONED);
  await expect(sheet).not.toContainText(/Pain|Finesse|Search|Spark/);
  await expect(sheet.locator("[name='system.health.value']")).toHaveValue("17");
  await expect(verdict(gm.card(old))).toHaveText("Critical success");
  await expect(
    totals(gm.card(await roll(player1, "rollTest", { attribute: "str", difficulty: 3 }, [3, 4, 5, 5]))),
  ).toHaveText(["10", "13"]);
  expect(await use(player1, "Spark")).toBeUndefined();
  await expectNotice(player1, "switched that rule off");

  await gm.run(async () => {
    const parent = game.scenes.active.tokens.getName("Goblin 1").actor;
    await Item.create({ type: "armor", name: "Hide", system: { bonus: 2 } }, { parent });
  });
  await player1.target("Goblin 1");
  const melee = gm.card(await use(player1, "Dagger", [3, 3, 3, 3, 4]));
  await expect(totals(melee)).toHaveText(["10", "8"]);
  await button(melee, "apply").click();
  expect(await healthOf(table, "Goblin 1")).toBe(5);
  const ranged = gm.card(await use(player1, "Bow", [3, 3, 3, 4, 1]));
  await expect(totals(ranged)).toHaveText(["9", "9"]);
  await expect(verdict(ranged)).toHaveText("Miss");
  await button(ranged, "correctDifficulty").click();
  await submit(gm, { difficulty: "0" });
  await expect(verdict(ranged)).toHaveText("Hit");

  await configure(table, { majorActions: true, surpassing: true, ruleOfCool: false });
  await expect(sheet).toContainText(/Pain[\s\S]*Finesse[\s\S]*Spark/);
  await expect(sheet).not.toContainText("Once-a-session");
  await roll(player1, "rollTest", { attribute: "str" }, LOSE);
  await expect(player1.locator("[data-action=proposeCool]")).toHaveCount(0);
  expect(await stored()).toBe(before);
});
