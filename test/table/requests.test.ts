import { LOSE } from "../browser/steps/dice.ts";
import { button, clickAtOnce, dialog, expectNotice, row, submit, totals, verdict } from "../browser/steps/page.ts";
import { callCool, request, rigAnswer } from "../browser/steps/play.ts";
import { startFight, update } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

const PARTY = ["Brannoc", "Isaude", "Torvald", "Wren"];

test("a declared action gets each of the four rulings, on one card", async ({ open }) => {
  const table = await open({ players: 4, gms: 2 });
  const { gm, gm2, player1, player2 } = table;
  await startFight(table, ["Brannoc"]);
  const sheet = await player1.openSheet();
  async function declare(words, ruler, ruling) {
    await button(sheet, "declare").click();
    await submit(player1, { declaration: words });
    await expect(player2.lastCard()).toContainText(words);
    await expect(button(player1.lastCard(), "rule")).toHaveCount(0);
    await ruler.lastCard().locator(`[data-action=rule][data-ruling=${ruling}]`).click();
  }

  await declare("I open the door", gm, "done");
  await expect(player2.lastCard()).toContainText("It is done.");
  await expect(sheet.locator(".roc-spent")).toHaveCount(1);
  await declare("I lift the moon", gm2, "impossible");
  await expect(player2.lastCard()).toContainText("It is impossible.");
  await expect(sheet.locator(".roc-spent")).toHaveCount(2);

  await declare("I force the gate", gm2, "roll");
  await dialog(gm2).locator("[name=difficulty]").fill("6");
  await expect(dialog(gm2)).toContainText("24.3%");
  await submit(gm2);
  await rigAnswer(table, player1, [...LOSE, ...LOSE]);
  await button(player1.lastCard(), "rollAttempt").click();
  await expect(totals(player2.lastCard())).toHaveText(["8", "21"]);
  await button(gm.lastCard(), "writeConsequence").click();
  await submit(gm, { text: "The <guard> wakes." });
  await expect(player2.lastCard()).toContainText("The <guard> wakes.");

  await declare("I surf the shield", gm, "cool");
  await submit(gm, { difficulty: "6" });
  for (const seat of table.players.slice(1)) await button(seat.lastCard(), "voteYes").click();
  await player1.lastCard().locator("[data-option=fixResistance]").click();
  await expect(verdict(player2.lastCard())).toHaveText("Success");
  await expect(gm.cards()).toHaveCount(4);
});

test("a request asks everyone at once, and no answer wipes another", async ({ open }) => {
  const table = await open({ players: 4, gms: 2 });
  const { gm, player1 } = table;
  await update(table, "Goblin 3", { "system.level": 7 });
  const id = await request(table, [...PARTY, "Goblin 3"], { kind: "save", attribute: "dex", difficulty: 6 });
  for (const seat of table.players) await expect(button(seat.card(id), "rollAttempt")).toHaveCount(1);
  for (const [place, seat] of table.players.entries()) await table.delay(seat, 120 - 40 * place);
  for (const seat of [...table.players, table.gm2]) await seat.dice(LOSE.slice(0, 3));
  await gm.dice(Array(5).fill(LOSE.slice(3)).flat());
  await clickAtOnce(table.players, "[data-action=rollAttempt]");
  await expect(button(table.gm2.card(id), "rollAttempt")).toHaveCount(1);
  await button(table.gm2.card(id), "rollAttempt").click();
  for (const seat of table.seats) {
    await expect(seat.card(id).locator(".roc-sides > :first-child .roc-total")).toHaveText(["7", "6", "6", "8", "12"]);
  }
  await callCool(table, player1, id, "fixResistance");
  await expect(totals(row(gm.card(id), "Brannoc"))).toHaveText(["7", "7"]);
  await expect(totals(row(gm.card(id), "Isaude"))).toHaveText(["6", "21"]);

  const blind = { kind: "save", attribute: "dex", visibility: "blind" };
  const [mixed, secret] = [
    await request(table, ["Brannoc", "Goblin 3"], blind),
    await request(table, ["Goblin 3"], blind),
  ];
  await table.settled();
  await expect(player1.card(mixed).locator(".roc-heading")).toHaveText(["Brannoc"]);
  await expect(player1.card(secret)).toHaveCount(0);
});

test("all, any or most must succeed against one shared resistance roll", async ({ open }) => {
  const table = await open({ players: 3 });
  const { gm, player2 } = table;
  const group = (id) => player2.card(id).locator(".roc-group");
  async function play(mode, members = table.players) {
    const id = await request(table, PARTY.slice(0, 3), { kind: "test", attribute: "str", difficulty: 2, group: mode });
    // Against 12: Brannoc 15, Isaude 9, and Torvald 12 with an even tie die.
    for (const seat of table.players) await seat.dice(seat.name === "player1" ? [4, 4, 4] : [3, 3, 3]);
    await gm.dice([3, 3, 4, 2]);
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
