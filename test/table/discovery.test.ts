import { d3, LOSE } from "../browser/steps/dice.ts";
import { button, dialog, showTab, submit, totals, verdict } from "../browser/steps/page.ts";
import { request, rigAnswer, roll } from "../browser/steps/play.ts";
import { configure, healthOf, settingOf, stateOf, update, uuidOf } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

const PARTY = ["Brannoc", "Isaude", "Torvald", "Wren"];
const chatLog = (seat) => seat.run(() => JSON.stringify(game.messages.map((message) => message.toObject())));

const FOUND = [6, 6, 5, d3(3), d3(3), d3(3), d3(3)];

test("a blind party search gives nothing away until the GM reveals it", async ({ open }) => {
  const table = await open({ players: 4, gms: 2, diceSoNice: true });
  const { gm, gm2, player1 } = table;
  const asked = { kind: "search", difficulty: 14, visibility: "blind", find: "A ruby ring", hint: "A loose board" };
  const id = await request(table, PARTY, asked);
  await gm.dice([6, 6, 5, d3(1), 1, 1, 2, 1, 1, 2, d3(1), 1, 1, 2, d3(1)]);
  for (const seat of table.players.toReversed()) {
    await button(seat.card(id), "rollAttempt").click();
    await table.settled();
  }
  await expect(gm2.card(id).locator(".roc-verdict")).toHaveText(["Failure", "Failure", "Failure", "Success"]);
  for (const seat of table.players) {
    await expect(seat.locator(".roc-verdict, .roc-die, .roc-total, .roc-told")).toHaveCount(0);
    await expect(seat.locator(".roc-reader p")).toHaveText(["Waiting for you: Request: Search"]);
    expect(await seat.diceShown()).toEqual([]);
  }
  expect(await chatLog(player1)).not.toMatch(/ruby|board/);
  await button(gm2.card(id), "reveal").click();
  await expect(player1.card(id)).toContainText("A ruby ring");
  expect(await chatLog(player1)).not.toMatch(/board/);
});

test("a player's search uses what the GM has prepared, and a failure offers the hint", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const sheet = await player1.openSheet();
  await player1.target("Goblin 1");
  await player1.dice([3, 3, 3, d3(2)]);
  await sheet.locator("[data-kind=search]").click();
  await expect(verdict(gm.lastCard())).toHaveText("The GM sets the number");
  await button(gm.lastCard(), "prepareFind").click();
  await submit(gm, { concealment: "12", find: "A key", hint: "Scratches by the hearth" });
  await expect(totals(player1.lastCard())).toHaveText(["11", "12"]);
  expect(await chatLog(player1)).not.toMatch(/A key|Scratches|Goblin/);
  await button(gm.lastCard(), "tellHint").click();
  await expect(player1.lastCard()).toContainText("Scratches by the hearth");

  await configure(table, { standingFind: { concealment: 10, find: "A map", hint: "", trap: "" } });
  const lowballed = gm.card(await roll(player1, "rollSearch", { target: 0 }, [1, 2, 2, d3(1)]));
  await expect(totals(lowballed)).toHaveText(["6", "10"]);
  await expect(player1.card(await roll(player1, "rollSearch", {}, [3, 3, 3, d3(2)]))).toContainText("A map");
});

test("an interrogation, won and lost", async ({ open }) => {
  const table = await open({ players: 4, gms: 2 });
  const { gm, gm2, player1, player2 } = table;
  const goblin = await gm.openSheet(await uuidOf(table, "Goblin 1"));
  await showTab(goblin, "secrets");
  await goblin.locator("textarea").fill("The chief is ill.\n\n  The back door is open.  ");
  await goblin.locator("textarea").press("Tab");
  await update(table, "Goblin 1", { "system.skills.resolve.rank": 2 });
  await gm.run(async () => void (await game.scenes.active.tokens.getName("Goblin 1").update({ disposition: 0 })));
  const disposition = () => gm.run(() => game.scenes.active.tokens.getName("Goblin 1").disposition);
  const sheet = await player1.openSheet();
  await player1.target("Goblin 1");

  await player1.dice([4, 3, 3]);
  await sheet.locator("[data-kind=interrogate]").click();
  await expect(totals(gm2.lastCard())).toHaveText(["10", "12"]);
  await gm2.lastCard().getByRole("button", { name: "Turn hostile" }).click();
  await expect.poll(disposition).toBe(-1);
  await button(gm2.lastCard(), "undo").click();
  await expect.poll(disposition).toBe(0);
  await gm2.lastCard().getByRole("button", { name: "Complication" }).click();
  await submit(gm2, { text: "It screams." });
  await expect(player2.lastCard()).toContainText("It screams.");

  await gm.dice([d3(2)]);
  await button(gm.lastCard(), "swapSkill").click();
  await submit(gm, { skill: "strength" });
  await expect(verdict(player2.lastCard())).toHaveText("Success");
  await expect(button(gm.lastCard(), "apply")).toHaveCount(0);
  await expect(button(gm.lastCard(), "tellSecret")).toHaveCount(3);
  expect(await chatLog(player1)).not.toMatch(/chief|back door/);
  await gm.lastCard().getByRole("button", { name: "The back door is open." }).click();
  await expect(player2.lastCard()).toContainText("The back door is open.");
  expect(await chatLog(player1)).not.toMatch(/chief/);
});

test("a trap is found, fumbled, sprung and undone", async ({ open }) => {
  const table = await open({ players: 4, gms: 2 });
  const { gm, gm2, player1 } = table;
  await gm.run(async () => {
    const system = {
      concealment: 11,
      complexity: 13,
      damage: "2d6",
      condition: "exposed",
      save: { attribute: "dex", difficulty: 3 },
    };
    const trap = await Actor.create({ type: "trap", name: "Scythe", system });
    await game.scenes.active.createEmbeddedDocuments("Token", [
      (await trap.getTokenDocument({ hidden: true })).toObject(),
    ]);
  });
  const armed = () => gm.run(() => game.scenes.active.tokens.getName("Scythe").actor.system.armed);
  const sheet = await player1.openSheet();
  const search = await roll(player1, "rollSearch", {}, [3, 3, 3, d3(2)]);
  await button(gm.card(search), "prepareFind").click();
  await dialog(gm).locator("[name=trap]").selectOption({ label: "Scythe" });
  await expect(player1.token("Scythe")).toHaveCount(0);
  await submit(gm);
  await expect(player1.card(search)).toContainText("Scythe");

  await player1.target("Scythe");
  await player1.dice([1, 2, 2, d3(1)]);
  await sheet.locator("[data-kind=disarm]").click();
  await expect(totals(gm.lastCard())).toHaveText(["6", "13"]);
  await gm.dice([3, 4]);
  await button(gm2.lastCard(), "springTrap").click();
  await table.settled();
  await rigAnswer(table, player1, LOSE);
  await button(player1.lastCard(), "rollAttempt").click();
  await button(player1.lastCard(), "apply").click();
  expect(await stateOf(table, "Brannoc")).toMatchObject({ health: 7, statuses: ["exposed"] });
  expect(await armed()).toBe(false);

  for (const left of [1, 0]) {
    await button(gm.lastCard(), "undo").first().click();
    await expect(button(gm.lastCard(), "undo")).toHaveCount(left);
  }
  expect([await healthOf(table, "Brannoc"), (await stateOf(table, "Brannoc")).statuses, await armed()]).toEqual([
    14,
    [],
    true,
  ]);

  for (const [kind, expected] of [
    ["disarm", false],
    ["arm", true],
  ]) {
    await player1.dice([6, 5, 5, d3(1)]);
    await sheet.locator(`[data-kind=${kind}]`).click();
    await expect.poll(armed).toBe(expected);
  }
  await button(gm.card(search), "undo").click();
  await expect(player1.token("Scythe")).toHaveCount(0);
});

test("the GM names the subject of a roll made with nothing targeted", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const id = await roll(player1, "rollInterrogation", {}, [4, 4, 4]);
  await button(gm.card(id), "setSubject").click();
  await submit(gm, { subject: await uuidOf(table, "Goblin 4") });
  await expect(player1.card(id)).toContainText("Against Goblin 4");
  await expect(totals(player1.card(id))).toHaveText(["12", "10"]);
});

test("only the newest 50 finds are kept", async ({ open }) => {
  const table = await open({ players: 1 });
  const find = { concealment: 12, find: "Gold", hint: "", trap: "" };
  const finds = Array.from({ length: 60 }, (_, index) => ({ ...find, card: `card${index}` }));
  await configure(table, { finds, standingFind: find });
  const card = await roll(table.player1, "rollSearch", {}, FOUND);
  const kept = await settingOf(table.gm, "finds");
  expect([kept.length, kept.at(-1).card]).toEqual([50, card]);
});
