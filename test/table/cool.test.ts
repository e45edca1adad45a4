import { LOSE, WIN } from "../browser/steps/dice.ts";
import { button, dialog, expectNotice, option, totals, verdict } from "../browser/steps/page.ts";
import { callCool, propose, rigAnswer, roll } from "../browser/steps/play.ts";
import { uuidOf } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

const AT_DL_6 = { attribute: "str", difficulty: 6 };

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

test("ending the session leaves a vote open, and recaps the public criticals and cool moments", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await roll(player1, "rollTest", { attribute: "str" }, [6, 6, 6]);
  await roll(player1, "rollTest", { attribute: "knw", visibility: "blind" }, [1, 1, 1]);
  const cool = await roll(player1, "rollSave", { attribute: "dex" }, LOSE);
  await callCool(table, player1, cool, "doubleAction", "A backflip");
  const undecided = await roll(player1, "rollTest", { attribute: "str" }, WIN);
  await propose(player1, player1.card(undecided));
  await table.settled();
  await gm.run(() => game.system.api.endSession());
  await expect(player1.lastCard().locator(".roc-list li")).toHaveText([
    "Brannoc rolled a critical success: STR test",
    "Brannoc called the rule of cool: A backflip",
  ]);
  await button(gm.card(undecided), "voteYes").click();
  await option(player1.card(undecided), "doubleAction").click();
  await table.settled();
  await gm.run(async () => void (await game.system.api.startSession(), await game.system.api.endSession()));
  await expect(player1.lastCard().locator(".roc-list li")).toHaveText(["Brannoc called the rule of cool: STR test"]);
});
