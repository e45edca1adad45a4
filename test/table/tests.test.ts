import { LOSE, WIN } from "../browser/steps/dice.ts";
import { button, dialog, expectNotice, submit, totals, verdict } from "../browser/steps/page.ts";
import { roll } from "../browser/steps/play.ts";
import { configure, update } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

const STR_TEST = "[data-kind=test][data-attribute=str]";

test("the hut door: with two dice a side, 10 against 13 fails", async ({ open }) => {
  const table = await open();
  const { player1 } = table;
  await configure(table, { testDice: 2, criticalTests: false, fixedAction: 12 });
  const sheet = await player1.openSheet();
  await sheet.locator(STR_TEST).click({ modifiers: ["Shift"] });
  await dialog(player1).getByLabel("DL", { exact: true }).fill("3");
  await expect(dialog(player1)).toContainText("50%");
  await player1.dice([3, 4, 5, 5]);
  await submit(player1);
  for (const seat of table.seats) {
    await expect(verdict(seat.lastCard())).toHaveText("Failure");
    await expect(totals(seat.lastCard())).toHaveText(["10", "13"]);
  }
  await player1.lastCard().locator(".roc-opener").first().click();
  await expect(player1.lastCard().locator(".roc-lines").first()).toBeVisible();
  await expect(player1.lastCard().locator(".roc-lines").first().locator("div")).toHaveText([
    /Dice\s*\+7/,
    /STR\s*\+2/,
    /Level\s*\+1/,
  ]);
});

test("one click rolls, in one database write, and ties and criticals follow the rules", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  const sheet = await player1.openSheet();
  const cases = [
    { dice: [3, 3, 3, 4, 4, 4, 2], says: "Success", tie: /even/ },
    { dice: [3, 3, 3, 4, 4, 4, 5], says: "Failure", tie: /odd/ },
    { dice: [6, 6, 6, 6, 6, 6], says: "Critical success", dl: 40 },
    { dice: [1, 1, 1, 1, 1, 2], says: "Critical failure", dl: 0 },
  ];
  for (const { dice, says, tie, dl } of cases) {
    if (dl !== undefined) await configure(table, { standingDifficulty: dl });
    await table.clearWrites();
    await player1.dice([...dice, 6]);
    await sheet.locator(STR_TEST).click();
    for (const seat of [gm, player1, player2]) await expect(verdict(seat.lastCard())).toHaveText(says);
    await table.settled();
    await expect(gm.lastCard().locator(".roc-tie")).toHaveText(tie ? [tie] : []);
    expect(await player1.diceLeft()).toBe(1);
    // The referee adds a critical to the chronicle.
    const writers = (await table.writes()).map(({ seat, type }) => `${seat} ${type}`);
    expect(writers).toEqual(["player1 ChatMessage", ...(tie ? [] : ["gm Setting"])]);
  }
});

test("the dialog gives the exact odds as they are typed, and names the field that it cannot read", async ({ open }) => {
  const { player1 } = await open({ players: 1 });
  const sheet = await player1.openSheet();
  await sheet.locator(STR_TEST).click({ modifiers: ["Shift"] });
  const form = dialog(player1);
  const [dl, modifier] = [form.locator("[name=difficulty]"), form.locator("[name=modifier]")];
  await form.getByRole("button", { name: "Average" }).click();
  await expect(form).toContainText("24.3%");
  await dl.fill(" 6 ");
  await modifier.fill("+3");
  await expect(form).toContainText("50%");
  await dl.fill("−3");
  await modifier.fill("1.5");
  await expect(form).toContainText("Modifier needs a whole number, and “1.5” is a fraction.");
  await submit(player1);
  await expect(modifier).toHaveValue("1.5");
  await expect(player1.cards()).toHaveCount(0);
  await player1.dice(LOSE);
  await submit(player1, { modifier: "+2" });
  await expect(totals(player1.lastCard())).toHaveText(["10", "12"]);
  await expect(form).toHaveCount(0);
});

test("saves, luck saves and contests take the modifiers that the rules give them", async ({ open }) => {
  const table = await open();
  const { player1 } = table;
  await update(table, "Brannoc", { "system.level": 4 });
  const sheet = await player1.openSheet();
  await player1.dice(LOSE);
  await sheet.locator("[data-attribute=luck]").click();
  await expect(totals(player1.lastCard())).toHaveText(["11", "15"]);

  await sheet.locator("[data-kind=contest][data-attribute=str]").click();
  await expectNotice(player1, "needs an opponent");
  await update(table, "Isaude", { "system.pain.value": 2 });
  await player1.target("Isaude");
  await player1.dice(LOSE);
  await sheet.locator("[data-kind=contest][data-attribute=str]").click();
  // Isaude's side: STR −1, level 1, pain −2.
  await expect(totals(player1.lastCard())).toHaveText(["11", "13"]);
  await expect(player1.lastCard()).toContainText("Against Isaude");

  await update(table, "Brannoc", { "system.health.value": 0 });
  expect(await roll(player1, "rollTest", { attribute: "str" })).toBeUndefined();
  await expectNotice(player1, "Brannoc is Down");
  await expect(verdict(player1.card(await roll(player1, "rollSave", { attribute: "dex" }, WIN)))).toHaveText("Failure");
  await expect(verdict(player1.card(await roll(player1, "rollSave", { attribute: "luck" }, WIN)))).toHaveText(
    "Success",
  );
});

test("the GM sets the standing DL, and corrects a card's DL with the same dice", async ({ open }) => {
  const table = await open();
  const { gm, player1 } = table;
  const sheet = await gm.openSheet("Actor.hero100000000000");
  await button(sheet, "standingDifficulty").click();
  await submit(gm, { difficulty: "+6" });
  await expect(await player1.openSheet()).toContainText("Standing DL 6");
  const id = await roll(player1, "rollTest", { attribute: "str" }, [4, 4, 4, 4, 4, 4]);
  await expect(totals(gm.card(id))).toHaveText(["15", "18"]);
  await expect(button(player1.card(id), "correctDifficulty")).toHaveCount(0);

  await gm.dice([4, 1]);
  for (const [difficulty, says] of [
    ["3", "Success"],
    ["9", "Failure"],
    ["3", "Success"],
  ]) {
    await button(gm.card(id), "correctDifficulty").click();
    await submit(gm, { difficulty });
    await expect(verdict(player1.card(id))).toHaveText(says);
  }
  // The tie die was rolled when the tie first arose, and kept.
  expect(await gm.diceLeft()).toBe(1);
  expect(await player1.run((card) => game.messages.get(card).system.result, id)).toMatchObject({
    margin: 0,
    outcome: "success",
  });
});

test("preRoll can cancel or change a roll, and rolls come back as their own classes", async ({ open }) => {
  const table = await open({ players: 1 });
  await table.player1.run(() => {
    globalThis.rolled = [];
    Hooks.on("ruleOfCool.preRoll", (order) => order.attribute !== "dex" && void (order.modifier = 10));
    Hooks.on("ruleOfCool.roll", (card) => rolled.push(card.system.result?.actionTotal));
  });
  expect(await roll(table.player1, "rollTest", { attribute: "dex" })).toBeUndefined();
  await roll(table.player1, "rollTest", { attribute: " STR " }, LOSE);
  expect(await table.player1.run(() => rolled)).toEqual([18]);
  await table.player1.run(async () => void (await game.user.character.items.getName("Dagger").use()));
  await table.reloadPage();
  const classes = await table.gm.run(() => game.messages.map(({ rolls }) => rolls[0].constructor.name));
  expect(classes).toEqual(["TestRoll", "CheckRoll"]);
});

test("a card names its dice, and keeps an open sum through a redraw", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const id = await roll(player1, "rollTest", { attribute: "str", difficulty: 0 }, WIN);
  const card = player1.card(id);
  for (const name of ["Dice: 6, 6, 5", "Dice: 1, 1, 2"]) await expect(card.getByLabel(name)).toBeVisible();
  await card.locator(".roc-opener").last().click();
  await button(gm.card(id), "correctDifficulty").click();
  await submit(gm, { difficulty: "30" });
  await expect(verdict(card)).toHaveText("Failure");
  await expect(card.locator(".roc-lines:visible")).toHaveText(/DL \+30/);
  await card.locator(".roc-opener").last().click();
  await expect(card.locator(".roc-lines:visible")).toHaveCount(0);
});
