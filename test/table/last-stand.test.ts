import { WIN } from "../browser/steps/dice.ts";
import { hit, press } from "../browser/steps/history.ts";
import { button, panel, waitingItems } from "../browser/steps/page.ts";
import { callCool, propose } from "../browser/steps/play.ts";
import { configure, healthOf, nextTurn, startFight, stateOf, toggle, update } from "../browser/steps/world.ts";
import { statusesOf } from "./support/actors.ts";
import { answer, asGm, cardCount, fight, GOBLIN, HERO, track } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";

const lastCardId = ({ gm }) => gm.run(() => game.messages.contents.at(-1).id);

test("a last stand follows the turn's damage, may be cool, and is won once in a fight", async ({ open }) => {
  const table = await fight(open, { closed: true });
  const { gm, player1 } = table;
  await update(table, HERO, { "system.health.value": 1 });
  await toggle(table, HERO, "poisoned");
  await nextTurn(table);
  await toggle(table, HERO, "poisoned");
  await expect(waitingItems(player1)).toContainText(/Last stand[\s\S]*Luck save[\s\S]*DL 3/);
  await answer(table, [3, 3, 3, 3, 3, 3]);
  expect(await statusesOf(table, HERO)).toEqual(["down"]);
  await propose(player1, panel(player1));
  await button(panel(gm), "voteYes").click();
  await panel(player1).locator("[data-option=doubleAction]").click();
  expect(await stateOf(table, HERO)).toMatchObject({ health: 1, statuses: [] });

  const won = await lastCardId(table);
  await update(table, HERO, { "system.health.value": 0 });
  await nextTurn(table, 2);
  expect(await lastCardId(table)).toBe(won);
  await gm.run(async () => void (await game.combat.delete()));
  await startFight(table, [HERO, GOBLIN]);
  await expect(waitingItems(player1)).toHaveCount(1);
  await gm.run(async () => void (await game.combat.delete()));
  await expect(waitingItems(player1)).toHaveCount(0);
});

test("healing ends the call for a last stand, and creatures, the dead and other tables have none", async ({ open }) => {
  const table = await fight(open);
  for (const name of [HERO, GOBLIN]) await update(table, name, { "system.health.value": 0 });
  await nextTurn(table);
  await expect(waitingItems(table.player1)).toHaveCount(1);
  for (const value of [4, 0]) await update(table, HERO, { "system.health.value": value });
  await expect(waitingItems(table.player1)).toHaveCount(0);
  await configure(table, { lastStand: false });
  await nextTurn(table, 2);
  await configure(table, { lastStand: true });
  await toggle(table, HERO, "dead");
  await nextTurn(table, 2);
  expect(await cardCount(table)).toBe(1);
});

test("a tracker that skips the defeated still calls for their last stand", async ({ open }) => {
  const table = await fight(open);
  await update(table, HERO, { "system.health.value": 0 });
  await track(table, { round: 2, turn: 0 });
  await expect(waitingItems(table.player1)).toContainText("Last stand");
  await answer(table, WIN);
  expect(await stateOf(table, HERO)).toMatchObject({ health: 1, statuses: [] });
});

test("undoing the hit that brought Down takes its last stand's health too", async ({ open }) => {
  const table = await open({ players: 1 });
  await startFight(table, ["Goblin 1", "Brannoc"]);
  await update(table, "Brannoc", { "system.health.value": 5 });
  const id = await hit(table, "Brannoc", 9);
  await nextTurn(table);
  await answer(table, WIN);
  expect(await healthOf(table, "Brannoc")).toBe(1);
  await press(table, id, "undo");
  expect(await healthOf(table, "Brannoc")).toBe(5);
});

test("a last stand won by the rule of cool after a healing adds no health", async ({ open }) => {
  const table = await open({ players: 1 });
  await startFight(table, ["Goblin 1", "Brannoc"]);
  await hit(table, "Brannoc", 20);
  await nextTurn(table);
  const id = await table.gm.run(() => game.messages.contents.at(-1).id);
  await answer(table, [3, 3, 3, 3, 3, 3]);
  await update(table, "Brannoc", { "system.health.value": 10 });
  await callCool(table, table.player1, id, "doubleAction");
  expect(await healthOf(table, "Brannoc")).toBe(10);
});

test("a last stand lapses when its character leaves the fight", async ({ open }) => {
  const table = await open({ players: 1 });
  await startFight(table, ["Goblin 1", "Brannoc"]);
  await update(table, "Brannoc", { "system.health.value": 0 });
  await nextTurn(table);
  await asGm(table, async () => void (await game.combat.combatants.getName("Brannoc").delete()));
  await expect(waitingItems(table.player1)).toHaveCount(0);
});

test("a last stand that is won still costs its risk", async ({ open }) => {
  const table = await fight(open);
  await configure(table, { standingRisk: { level: 12, to: "pain" } });
  await update(table, HERO, { "system.health.value": 0 });
  await nextTurn(table);
  await answer(table, WIN);
  await press(table, await lastCardId(table), "apply");
  expect(await stateOf(table, HERO)).toMatchObject({ health: 1, pain: 4 });
});

test("the last stand of a character who is hidden in the tracker is the GM's", async ({ open }) => {
  const table = await fight(open);
  await asGm(table, async () => {
    const { id } = await Actor.create({ type: "character", name: "Spy", system: { health: { value: 0 } } });
    await game.combat.createEmbeddedDocuments("Combatant", [{ actorId: id, hidden: true, initiative: 0 }]);
  });
  await nextTurn(table, 2);
  await expect(table.gm.lastCard()).toContainText("Last stand");
  await expect(table.player1.cards()).toHaveCount(0);
});
