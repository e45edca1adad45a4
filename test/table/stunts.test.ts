// A hit follows the stunt that is pulled on it.
import { HIT } from "../browser/steps/dice.ts";
import { press } from "../browser/steps/history.ts";
import { button, panel } from "../browser/steps/page.ts";
import { callCool, use, winVote } from "../browser/steps/play.ts";
import { configure, healthOf, nextTurn, startFight, stateOf, update } from "../browser/steps/world.ts";
import { GOBLIN, HERO } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";

async function aimed(open) {
  const table = await open({ players: 1 });
  await update(table, GOBLIN, { "system.health.max": 30 });
  await table.player1.target(GOBLIN);
  return table;
}

async function pullStunt(table, id) {
  await winVote(table, table.player1, id);
  await panel(table.player1).locator("[data-condition=prone]").click();
  await table.settled();
}

test("hits that are applied at once follow double damage, a stunt and their taking back", async ({ open }) => {
  const table = await aimed(open);
  const { gm, player1 } = table;
  await configure(table, { autoApply: true });
  const doubled = await use(player1, "Dagger", HIT);
  await callCool(table, player1, doubled, "doubleDamage");
  expect(await healthOf(table, GOBLIN)).toBe(20);
  await pullStunt(table, await use(player1, "Dagger", HIT));
  expect(await stateOf(table, GOBLIN)).toMatchObject({ health: 15, statuses: ["prone"] });
  await press(table, doubled, "takeBackCool");
  expect(await healthOf(table, GOBLIN)).toBe(20);
  await expect(panel(gm)).toHaveCount(0);

  const later = await use(player1, "Dagger", HIT);
  await configure(table, { autoApply: false });
  await callCool(table, player1, later, "doubleDamage");
  await expect(button(panel(gm), "putRight")).toHaveCount(1);
});

test("a stunt that is applied after its target's turn has run out, and its card says so", async ({ open }) => {
  const table = await aimed(open);
  await startFight(table, [HERO, GOBLIN]);
  const id = await use(table.player1, "Dagger", HIT);
  await pullStunt(table, id);
  await nextTurn(table, 2);
  await press(table, id, "apply");
  expect(await stateOf(table, GOBLIN)).toMatchObject({ health: 25, statuses: [] });
  await expect(table.player1.card(id)).toContainText("Prone (run out)");
});
