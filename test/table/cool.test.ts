import { LOSE, WIN } from "../browser/steps/dice.ts";
import { button, clickAtOnce, dialog, expectNotice, option, totals, verdict } from "../browser/steps/page.ts";
import { callCool, rigAnswer, roll } from "../browser/steps/play.ts";
import { uuidOf } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

const AT_DL_6 = { attribute: "str", difficulty: 6 };
const ballots = (card) => card.locator(".roc-ballots li");

test("each option changes only its own dice, and the once-a-session use is spent once", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  const sheet = await player1.openSheet();
  const cases = { doubleAction: ["13", "21"], halveResistance: ["8", "13"], fixAction: ["16", "21"] };
  for (const [name, expected] of Object.entries(cases)) {
    await expect(sheet).toContainText("Once-a-session use left");
    const id = await roll(player1, "rollTest", AT_DL_6, LOSE);
    await callCool(table, player1, id, name);
    for (const seat of table.seats) await expect(totals(seat.card(id))).toHaveText(expected);
  }
  await expect(sheet).toContainText("Once-a-session use spent");

  const id = await roll(player1, "rollTest", AT_DL_6, LOSE);
  await callCool(table, player1, id, "fixResistance");
  await expectNotice(player1, "has already spent the once-a-session use");
  await expect(totals(gm.card(id))).toHaveText(["8", "21"]);

  await button(await gm.openSheet(await uuidOf(table, "Brannoc")), "startSession").click();
  await expect(sheet).toContainText("Once-a-session use left");
  await expect(option(player1.card(id), "fixResistance")).toContainText("Success, 8 against 7");
  await option(player1.card(id), "fixResistance").click();
  await expect(verdict(player2.card(id))).toHaveText("Success");
  await expect(player2.card(id).locator(".roc-was")).toContainText("Failure");

  await button(gm.card(id), "takeBackCool").click();
  await expect(verdict(player2.card(id))).toHaveText("Failure");
  await expect(sheet).toContainText("Once-a-session use left");
  await expect(button(player1.card(id), "proposeCool")).toHaveCount(0);
});

test("everyone sees who is awaited, voters are alerted, and one no ends it", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  const id = await roll(player1, "rollTest", AT_DL_6, LOSE);
  for (const seat of [gm, player2]) await expect(button(seat.card(id), "proposeCool")).toHaveCount(0);
  await player1.card(id).locator("input").fill("I <b>swing</b> in");
  await button(player1.card(id), "proposeCool").click();
  await expectNotice(player2, "Brannoc calls the rule of cool. Cast your vote! I <b>swing</b> in");
  await button(gm.card(id), "voteYes").click();
  for (const seat of table.seats) {
    await expect(ballots(seat.card(id))).toHaveText([/Player 1\s+yes/, /Gamemaster\s+yes/, /Player 2\s+awaited/]);
    await expect(seat.card(id)).toContainText("I <b>swing</b> in");
  }
  await button(player2.card(id), "voteNo").click();
  await expect(player1.card(id)).toContainText("Vetoed");
  await expect(totals(player1.card(id))).toHaveText(["8", "21"]);
  await expect(player1.card(id).locator(".roc-card [data-action]")).toHaveCount(0);

  const goblin = await gm.run(
    async (uuid) => (await fromUuidSync(uuid).rollSave({ attribute: "luck" })).id,
    await uuidOf(table, "Goblin 1"),
  );
  await expect(verdict(gm.card(goblin))).toBeVisible();
  await expect(button(gm.card(goblin), "proposeCool")).toHaveCount(0);
});

test("proposed before the roll, the options show their odds, and choosing rolls", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  const sheet = await player1.openSheet();
  await sheet.locator("[data-kind=test][data-attribute=str]").click({ modifiers: ["Shift"] });
  await dialog(player1).locator("[name=difficulty]").fill("6");
  await dialog(player1).locator("[name=pitch]").fill("Off the chandelier");
  await dialog(player1).getByRole("button", { name: "Propose" }).click();
  for (const seat of [gm, player2]) await button(seat.lastCard(), "voteYes").click();
  await expect(button(player1.lastCard(), "chooseCool")).toHaveText([/86\.6%/, /76\.6%/, /43\.8%/, /98\.8%/]);
  await expect(button(gm.lastCard(), "chooseCool")).toHaveCount(0);
  await rigAnswer(table, player1, [...LOSE, ...LOSE]);
  await option(player1.lastCard(), "doubleAction").click();
  await expect(totals(player2.lastCard())).toHaveText(["13", "21"]);

  const id = await roll(player1, "rollTest", { ...AT_DL_6, pitch: "Again" });
  await button(player2.card(id), "voteNo").click();
  await expect(totals(player1.card(id))).toHaveText(["8", "21"]);
});

test("a vote survives simultaneous clicks, reloads, leaving, joining and a second GM", async ({ open }) => {
  const table = await open({ players: 4, gms: 2 });
  const { gm, gm2, player1, player2 } = table;
  const [, , player3, player4] = table.players;
  const first = await roll(player1, "rollTest", AT_DL_6, LOSE);
  await button(player1.card(first), "proposeCool").click();
  await table.settled();
  for (const [place, seat] of table.seats.entries()) await table.delay(seat, 20 * place);
  await clickAtOnce([gm, gm2, player2, player3, player4], "[data-action=voteYes]");
  await expect(button(player1.card(first), "chooseCool")).toHaveCount(4);
  await expect(player1.card(first).locator("[data-vote=yes]").filter({ hasText: "Player" })).toHaveCount(4);

  await table.drop(player4);
  const id = await roll(player1, "rollTest", AT_DL_6, LOSE);
  await button(player1.card(id), "proposeCool").click();
  await button(gm2.card(id), "voteYes").click();
  await table.settled();
  await table.reload(gm);
  await table.rejoin(player4);
  await expectNotice(player4, "calls the rule of cool");
  await expect(player1.card(id).locator("[data-vote=awaited]")).toHaveCount(3);
  await button(player2.card(id), "voteYes").click();
  await gm.card(id).getByLabel("Mark Player 4 as away").click();
  await expect(player1.card(id).locator("[data-vote=away]")).toContainText("Player 4");
  await table.drop(player3);
  await expect(player1.card(id).locator("[data-vote=awaited]")).toHaveText(/Player 3\s+awaited, disconnected/);
  await expect(button(player1.card(id), "chooseCool")).toHaveCount(0);
  await gm.card(id).getByLabel("Mark Player 3 as away").click();
  await expect(button(player1.card(id), "chooseCool")).toHaveCount(4);
});

test("ending the session closes open votes, and recaps the public criticals and cool moments", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await roll(player1, "rollTest", { attribute: "str" }, [6, 6, 6]);
  await roll(player1, "rollTest", { attribute: "knw", visibility: "blind" }, [1, 1, 1]);
  const cool = await roll(player1, "rollSave", { attribute: "dex" }, LOSE);
  await player1.card(cool).locator("input").fill("A backflip");
  await callCool(table, player1, cool, "doubleAction");
  const undecided = await roll(player1, "rollTest", { attribute: "str" }, WIN);
  await button(player1.card(undecided), "proposeCool").click();
  await table.settled();
  await gm.run(() => game.system.api.endSession());
  await expect(player1.card(undecided)).toContainText("cancelled");
  await expect(player1.lastCard().locator(".roc-list li")).toHaveText([
    "Brannoc rolled a critical success: STR test",
    "Brannoc called the rule of cool: A backflip",
  ]);
});
