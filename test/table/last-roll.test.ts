// The waiting panel shows a player their last roll, and what the GM says of it.
import { LOSE, WIN } from "../browser/steps/dice.ts";
import { button, expectNotice, panel, submit, verdict } from "../browser/steps/page.ts";
import { request, rigAnswer, roll } from "../browser/steps/play.ts";
import { expect, test } from "./support/index.ts";

const STR = { attribute: "str", difficulty: 6 };

const ONE = { players: 1 };

test("the panel shows the last roll until it is put away, also after a reload", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  await expect(panel(player1)).toHaveCount(0);
  await request(table, ["Brannoc"], { kind: "save", attribute: "dex", difficulty: 0 });
  await roll(player1, "rollTest", STR, LOSE);
  await expect(verdict(panel(player1))).toHaveText("Failure");
  await rigAnswer(table, player1, WIN);
  await button(panel(player1), "rollAttempt").click();
  await expect(panel(player1).locator(".roc-last-roll")).toContainText(/DEX save.*Success/s);
  for (const seat of [gm, player2]) await expect(panel(seat)).toHaveCount(0);

  await roll(player1, "rollTest", STR, LOSE);
  await table.reload(player1);
  await expect(panel(player1)).toContainText(/STR test.*Failure/s);
  await button(panel(player1), "dismiss").click();
  await expect(panel(player1)).toHaveCount(0);
  await table.reload(player1);
  await expect(panel(player1)).toHaveCount(0);
});

test("a player with the chat closed is told a find, a hint and a consequence on their own roll", async ({ open }) => {
  const table = await open({ closed: true });
  const { gm, player1, player2 } = table;
  const told = (seat) => panel(seat).locator(".roc-told");
  const search = { kind: "search", difficulty: 12, find: "A brass key", hint: "A draught", visibility: "gm" };
  const id = await request(table, ["Brannoc", "Isaude"], search);
  await player2.dice([1, 1, 2]);
  await button(panel(player2), "rollAttempt").click();
  await table.settled();
  await expect(told(player2)).toHaveCount(0);
  await gm.showTab("chat");
  await button(gm.card(id), "tellHint").click();
  await expect(told(player2)).toHaveText([/A draught/]);
  await expectNotice(player2, "A draught");
  await player1.dice([6, 6, 5]);
  await button(panel(player1), "rollAttempt").click();
  await expect(told(player1).first()).toContainText("A brass key");
  await expect(panel(player2)).not.toContainText("A brass key");
});

test("a consequence brings back a roll that was put away, unless the roll is blind", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const write = async (id, text) => {
    await button(gm.card(id), "writeConsequence").click();
    await submit(gm, { text });
    await table.settled();
  };
  const plain = await roll(player1, "rollTest", STR, LOSE);
  const blind = await roll(player1, "rollTest", { ...STR, visibility: "blind" }, LOSE);
  await write(blind, "A guard has heard");
  await expect(panel(player1)).not.toContainText("guard");
  await button(panel(player1), "dismiss").click();
  await write(plain, "The <b>rope</b> snaps");
  await expect(panel(player1).locator(".roc-told")).toHaveText([/The <b>rope<\/b> snaps/]);
});

test("a player with the chat closed is told the consequence of a declaration that needed no roll", async ({ open }) => {
  const table = await open({ ...ONE, closed: true });
  const { gm, player1 } = table;
  const card = gm.card(await roll(player1, "declare", "I ring the bell"));
  await gm.showTab("chat");
  await card.locator("[data-ruling=done]").click();
  await expectNotice(player1, "I ring the bell");
  await button(card, "writeConsequence").click();
  await submit(gm, { text: "The guards wake" });
  await expectNotice(player1, "The guards wake");
  expect(await player1.notices()).toHaveLength(2);
  await table.reload(player1);
  expect(await player1.notices()).toEqual([]);
});
