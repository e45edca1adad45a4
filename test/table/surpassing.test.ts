import { LOSE, MISS, WIN } from "../browser/steps/dice.ts";
import { agree, button, dialog, enter, expectNotice, field, submit, totals, verdict } from "../browser/steps/page.ts";
import { callCool, rigAnswer, roll, use } from "../browser/steps/play.ts";
import { configure, give, stateOf, update } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

const MARATHON = { attribute: "str", modifier: 1, difficulty: 10, riskLevel: 3 };
const MARATHON_DICE = [6, 5, 5, 1, 2, 3];
const risk = (card) => card.locator(".roc-risk .roc-total").first();
const followUp = (card) => card.locator(".roc-attempt .roc-attempt");

test("the marathon: risk 9 becomes pain and a fainting save, and one click undoes it all", async ({ open }) => {
  const table = await open();
  const { gm, player1 } = table;
  const sheet = await player1.openSheet();
  await sheet.locator("[data-kind=test][data-attribute=str]").click({ modifiers: ["Shift"] });
  await dialog(player1).locator("[name=riskLevel]").fill("3");
  await expect(dialog(player1).locator("dt")).toHaveText([
    "Roll",
    "Chance of success",
    "Chance of a cost",
    "Mean cost, if any",
  ]);
  await player1.dice(MARATHON_DICE);
  await submit(player1, { difficulty: "10", modifier: "1" });
  const card = gm.lastCard();
  await expect(verdict(card)).toHaveText("Success");
  await expect(risk(card)).toHaveText("9");
  await expect(card.locator(".roc-risk .roc-lines dd")).toHaveText(["+3", "+10", "−4"]);
  await button(card, "apply").click();
  await rigAnswer(table, player1, [4, 4, 4, 3, 3, 3]);
  await button(player1.lastCard(), "rollAttempt").click();
  await expect(totals(followUp(card))).toHaveText(["6", "9"]);
  await expect(followUp(card).locator(".roc-lines").first()).toHaveText(/Pain\s*−9/);
  expect(await stateOf(table, "Brannoc")).toMatchObject({ pain: 9, statuses: ["fainted"] });
  await expect(gm.cards()).toHaveCount(1);

  await button(card.locator(".roc-risk"), "undo").click();
  expect(await stateOf(table, "Brannoc")).toMatchObject({ pain: 0, statuses: [] });
  await expect(followUp(card)).toHaveCount(0);
});

test("the same risk as a soak, or as another effect, and it follows the margin", async ({ open }) => {
  const table = await open();
  const { gm, player1 } = table;
  await give(player1, { type: "armor", name: "Mail", system: { bonus: 2 } });
  const id = await roll(player1, "rollTest", MARATHON, MARATHON_DICE);
  const card = gm.card(id);
  await expect(button(player1.card(id), "sendRisk")).toHaveCount(0);
  await card.getByRole("button", { name: "Soak it" }).click();
  await rigAnswer(table, player1, [3, 3, 3, 3, 3, 3]);
  await button(player1.card(id), "rollAttempt").click();
  await expect(totals(followUp(card))).toHaveText(["14", "18"]);
  await expect(card.locator(".roc-risk")).toHaveCount(1);
  expect(await stateOf(table, "Brannoc")).toMatchObject({ health: 10, pain: 0 });

  await button(card.locator(".roc-tools"), "correctDifficulty").click();
  await submit(gm, { difficulty: "9" });
  await expect(risk(card)).toHaveText("7");
  expect((await stateOf(table, "Brannoc")).health).toBe(12);
  await button(card, "undo").click();
  expect((await stateOf(table, "Brannoc")).health).toBe(14);

  await card.getByRole("button", { name: "Another effect" }).click();
  await submit(gm, { note: "A torn boot", condition: "exposed" });
  await expect(player1.card(id)).toContainText("A torn boot");
  expect((await stateOf(table, "Brannoc")).statuses).toEqual(["exposed"]);
  await button(card, "undo").click();
  await card.getByRole("button", { name: "Take as pain" }).click();
  expect(await stateOf(table, "Brannoc")).toMatchObject({ pain: 7, statuses: [] });

  await callCool(table, player1, id, "halveResistance");
  await expect(risk(card)).toHaveText("4");
  expect((await stateOf(table, "Brannoc")).pain).toBe(4);
});

test("a standing risk reaches every roll until it is lifted, and a low risk costs nothing", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await configure(table, { standingRisk: { level: 2, to: "soak" } });
  await player1.target("Goblin 1");
  // 2 + (8 − 10) − (8 − 8)
  const attack = gm.card(await use(player1, "Dagger", MISS));
  await expect(attack).toContainText("It costs nothing");
  const id = await roll(player1, "rollSave", { attribute: "dex" }, LOSE);
  await expect(risk(gm.card(id))).toHaveText("10");
  await expect(button(player1.card(id), "apply")).toHaveText("Soak it");
  await callCool(table, player1, id, "fixResistance");
  await expect(gm.card(id)).toContainText("It costs nothing");
  await configure(table, { standingRisk: { level: null, to: "pain" } });
  await expect(risk(gm.card(await roll(player1, "rollTest", { attribute: "str" }, LOSE)))).toHaveCount(0);
});

test("pain raised anywhere offers one fainting save, and rests mend it", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const sheet = await player1.openSheet();
  const setPain = async (value) => {
    await enter(field(sheet, "pain.value"), value);
    await table.settled();
  };
  await setPain("4");
  await expect(gm.cards()).toHaveCount(0);
  await setPain("11");
  await rigAnswer(table, player1, WIN);
  await button(player1.lastCard(), "rollAttempt").click();
  await expect(verdict(gm.lastCard())).toHaveText("Success");
  await setPain("14");
  await expect(gm.cards()).toHaveCount(1);

  await gm.getByLabel("Controls for Brannoc").click();
  await gm.getByLabel(/^pain \(/).fill("+1");
  await gm.getByLabel(/^pain \(/).press("Enter");
  await rigAnswer(table, player1, LOSE);
  await button(player1.lastCard(), "rollAttempt").click();
  expect(await stateOf(table, "Brannoc")).toMatchObject({ pain: 15, statuses: ["fainted"] });
  expect(await use(player1, "Dagger")).toBeUndefined();
  await expectNotice(player1, "has fainted");

  for (let breathers = 0; breathers < 2; breathers++) {
    await button(sheet, "breather").click();
    expect(await stateOf(table, "Brannoc")).toMatchObject({ pain: 10, statuses: [] });
  }
  const cards = await gm.cards().count();
  await setPain("20");
  expect((await stateOf(table, "Brannoc")).statuses).toEqual(["fainted"]);
  await expect(gm.cards()).toHaveCount(cards);
  await update(table, "Brannoc", { "system.health.value": 0 });
  await button(sheet, "night").click();
  await agree(player1);
  expect(await stateOf(table, "Brannoc")).toMatchObject({ health: 14, pain: 0, statuses: [] });

  await update(table, "Goblin 2", { "system.pain.value": 5 });
  await expect(gm.lastCard()).toContainText(/Goblin 2[\s\S]*Fainting save/);
});

test("a corrected risk brings back no pain that has healed, and a player cannot waive a risk", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const card = gm.card(await roll(player1, "rollTest", MARATHON, MARATHON_DICE));
  await button(card, "apply").click();
  await table.settled();
  await player1.run(() => game.user.character.restForTheNight());
  await button(card.locator(".roc-tools"), "correctDifficulty").click();
  await submit(gm, { difficulty: "9" });
  await expect(risk(card)).toHaveText("7");
  expect((await stateOf(table, "Brannoc")).pain).toBe(0);

  await configure(table, { standingRisk: { level: 2, to: "pain" } });
  const sheet = await player1.openSheet();
  await sheet.locator("[data-kind=test][data-attribute=str]").click({ modifiers: ["Shift"] });
  await submit(player1, { riskLevel: "1" });
  await expect(dialog(player1)).toContainText("Risk level must be from 2");
});
