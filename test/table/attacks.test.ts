import { d3, HIT } from "../browser/steps/dice.ts";
import { button, damage, dialog, showTab, submit, totals, verdict } from "../browser/steps/page.ts";
import { use } from "../browser/steps/play.ts";
import { configure, give, healthOf, nextRound, stateOf, update, uuidOf } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

const GOBLINS = [1, 2, 3, 4, 5, 6].map((number) => `Goblin ${number}`);
const expectDamageLines = (card, labels) =>
  expect(card.locator(".roc-damage .roc-lines > div")).toHaveText(
    labels.map((label) => new RegExp(`^${label}\\s*\\+\\d+$`)),
  );

async function armed(seat, uuid?) {
  const sheet = await seat.openSheet(uuid);
  await showTab(sheet, "items");
  return (name, options?) => button(sheet, "useItem").filter({ hasText: name }).click(options);
}

test("the three worked examples, and their criticals", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  await update(table, "Goblin 1", { "system.stats.body.score": 14, "system.stats.mind.score": 20 });
  await player1.target("Goblin 1");
  const attack = await armed(player1);
  for (const weapon of ["Dagger", "Bow"]) {
    await player1.dice([2, 3, 4, d3(2), d3(3)]);
    await attack(weapon);
    await expect(verdict(gm.lastCard())).toHaveText("Hit");
    await expect(totals(gm.lastCard())).toHaveText(["14", "14"]);
    await expect(damage(gm.lastCard())).toHaveText("6");
    await player1.dice([6, 6, 6, d3(1), d3(3), d3(2)]);
    await attack(weapon);
    await expect(verdict(gm.lastCard())).toHaveText("Critical hit");
    await expectDamageLines(gm.lastCard(), ["2d3", weapon, "Body"]);
    await expect(damage(gm.lastCard())).toHaveText("8");
  }

  await update(table, "Isaude", { "system.skills.finesse.rank": 3 });
  const system = {
    stat: "mind",
    skill: "finesse",
    bonus: 3,
    against: "mind",
    damage: "2d6 + 1d3 + 2",
    greaterEffect: "It arcs on.",
  };
  await give(player2, { type: "spell", name: "Bolt", system });
  await player2.target("Goblin 1");
  const cast = await armed(player2);
  await player2.dice([2, 3, 4, d3(1), d3(2), d3(3), 1, 1, d3(1)]);
  await cast("Bolt");
  await expect(totals(gm.lastCard())).toHaveText(["22", "20"]);
  await expect(damage(gm.lastCard())).toHaveText("9");
  await expect(gm.lastCard()).not.toContainText("It arcs on.");
  await player2.dice([6, 6, 6, d3(1), d3(1), d3(1), 1, 1, 1, d3(1), d3(1)]);
  await cast("Bolt");
  await expectDamageLines(gm.lastCard(), ["3d6", "2d3", "Bolt", "Mind"]);
  await expect(damage(gm.lastCard())).toHaveText("11");
  await expect(gm.lastCard()).toContainText("It arcs on.");

  await update(table, "Goblin 1", { "system.moment": 85 });
  await expect(verdict(gm.card(await use(player1, "Dagger", [6, 6, 6])))).toHaveText("Critical hit");
  await update(table, "Goblin 1", { "system.moment": -14 });
  const fumble = gm.card(await use(player1, "Dagger", [1, 1, 1]));
  await expect(verdict(fumble)).toHaveText("Critical miss");
  await expect(button(fumble, "apply")).toHaveCount(0);
});

test("two players fight six goblins for three rounds, and nobody types a number", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  for (const name of ["Brannoc", "Isaude", ...GOBLINS]) {
    await gm.getByLabel(`Controls for ${name}`).click();
    await gm.getByRole("button", { name: "In combat" }).click();
  }
  await gm.dice(Array(24).fill(3));
  await gm
    .getByRole("button", { name: /^Roll (all|initiative)/i })
    .first()
    .click();
  await expect
    .poll(() => gm.run(() => game.combat.turns.map(({ initiative }) => initiative)))
    .toEqual([11, 10, 9, 9, 9, 9, 9, 9]);
  await gm.getByRole("button", { name: /^Begin/ }).click();
  const [brannoc, isaude] = [await armed(player1), await armed(player2)];
  const goblins = () => Promise.all(GOBLINS.map((name) => healthOf(table, name)));
  const spent = (name) => player2.locator("li.combatant").filter({ hasText: name }).locator(".roc-spent");

  // Two clicks from attack to damage, one back.
  await player1.target("Goblin 3");
  await player1.dice(HIT);
  await brannoc("Dagger");
  await button(gm.lastCard(), "apply").click();
  expect(await goblins()).toEqual([8, 8, 3, 8, 8, 8]);
  await button(gm.lastCard(), "undo").click();
  expect(await goblins()).toEqual([8, 8, 8, 8, 8, 8]);
  await gm.lastCard().getByRole("button", { name: "Double" }).click();
  expect(await stateOf(table, "Goblin 3")).toMatchObject({ health: 0, statuses: ["down"] });
  expect(await gm.run(() => game.combat.turns.filter((each) => each.isDefeated).map(({ name }) => name))).toEqual([
    "Goblin 3",
  ]);
  await expect(spent("Brannoc")).toHaveCount(2);

  await gm.target("Isaude");
  await gm.dice([4, 4, 4]);
  await (
    await armed(gm, await uuidOf(table, "Goblin 1"))
  )("Spear");
  await expect(button(player1.lastCard(), "apply")).toHaveCount(0);
  await button(player2.lastCard(), "apply").click();
  expect(await healthOf(table, "Isaude")).toBe(11);
  await expect(spent("Goblin 1")).toHaveCount(2);
  await expect(spent("Goblin 2")).toHaveCount(0);

  // One click with the setting, against two targets on one card.
  await configure(table, { autoApply: true });
  await table.clearWrites();
  await nextRound(table);
  expect((await table.writes()).filter(({ type }) => ["Actor", "Token", "ActorDelta"].includes(type))).toEqual([]);
  await expect(spent("Brannoc")).toHaveCount(0);
  await player1.target("Goblin 3", "Goblin 1", "Goblin 2");
  await player1.dice(HIT);
  await brannoc("Bow");
  await expect(verdict(player2.lastCard())).toHaveText("Hits 2 of 2");
  await player2.target("Goblin 4");
  await player2.dice([4, 4, 4]);
  await isaude("Staff");
  expect(await goblins()).toEqual([3, 3, 0, 7, 8, 8]);

  await nextRound(table);
  await player1.dice(HIT);
  await brannoc("Dagger");
  expect(await goblins()).toEqual([0, 0, 0, 7, 8, 8]);
  await gm.lastCard().getByRole("button", { name: "Undo all" }).click();
  expect(await goblins()).toEqual([3, 3, 0, 7, 8, 8]);
  expect((await stateOf(table, "Goblin 1")).statuses).toEqual([]);
  expect(await gm.run(() => game.actors.getName("Goblin").system.health.value)).toBe(8);
});

test("with no target the card stands, and it reads the same when all that it names is gone", async ({ open }) => {
  const table = await open({ players: 1, nocanvas: true });
  const { gm, player1 } = table;
  await update(table, "Goblin 2", { "system.moment": 12 });
  const id = await use(player1, "Dagger", HIT);
  await expect(verdict(gm.card(id))).toHaveText("No target yet");
  await button(gm.card(id), "setTargets").click();
  for (const name of ["Goblin 1", "Goblin 2"]) await dialog(gm).getByLabel(name).check();
  await submit(gm);
  await expect(player1.card(id).locator(".roc-target .roc-verdict")).toHaveText(["Hit", "Miss"]);
  await expect(damage(player1.card(id))).toHaveText("5");
  await gm.card(id).getByRole("button", { name: "Apply to all" }).click();
  await button(gm.card(id), "setTargets").click();
  await dialog(gm).getByLabel("Goblin 1").uncheck();
  await submit(gm);
  await button(gm.card(id), "putRight").click();
  expect(await healthOf(table, "Goblin 1")).toBe(8);

  const reading = () => gm.card(id).locator(".roc-title, .roc-outcome, .roc-sum, .roc-heading").allTextContents();
  const before = await reading();
  await gm.run(async () => {
    await game.scenes.active.deleteEmbeddedDocuments(
      "Token",
      game.scenes.active.tokens.map((token) => token.id),
    );
    await Actor.deleteDocuments(game.actors.map((actor) => actor.id));
  });
  await table.reloadPage();
  expect(await reading()).toEqual(before);
});

test("the dialog gives the chance to hit each target, unless the GM hides the numbers", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await update(table, "Goblin 1", { "system.stats.body.score": 14 });
  await update(table, "Goblin 2", { "system.moment": 39 });
  await player1.target("Goblin 1", "Goblin 2");
  const attack = await armed(player1);
  await attack("Dagger", { modifiers: ["Shift"] });
  await expect(dialog(player1).locator("dd")).toHaveText(["3d6 + 1d3 + 3", "73.5%", "0.5%", "1d3 + 3 (mean 5)"]);
  await player1.dice(HIT);
  await submit(player1);
  await expect(player1.lastCard()).toContainText("47");

  await configure(table, { hideNumbers: true, standingDifficulty: 57 });
  await expect(player1.lastCard().locator(".roc-card")).not.toContainText("47");
  await expect(gm.lastCard().locator(".roc-card")).toContainText("47");
  await attack("Dagger", { modifiers: ["Shift"] });
  await expect(dialog(player1)).not.toContainText(/%|47/);
  await player1.run(async () => void (await game.user.character.rollTest({ attribute: "str", pitch: "" })));
  await button(gm.lastCard(), "voteYes").click();
  await expect(button(player1.lastCard(), "chooseCool")).toHaveCount(4);
  await expect(player1.lastCard().locator(".roc-card")).not.toContainText(/%|57/);
  await expect(player1.locator(".roc-being")).not.toContainText("57");
});

test("an attack's given difficulty is the defense, with or without a target", async ({ open }) => {
  const { gm, player1 } = await open({ players: 1 });
  const attack = async () => {
    await player1.dice(HIT);
    return player1.run(async () => (await game.user.character.items.getName("Dagger").use({ difficulty: 25 })).id);
  };
  for (const targets of [[], ["Goblin 1"]]) {
    await player1.target(...targets);
    const card = gm.card(await attack());
    await expect(verdict(card)).toHaveText("Miss");
    await expect(totals(card)).toHaveText(["17", "25"]);
  }
});
