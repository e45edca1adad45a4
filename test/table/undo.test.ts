import { d3, HIT, MISS } from "../browser/steps/dice.ts";
import { button, clickAtOnce, damage, submit, verdict } from "../browser/steps/page.ts";
import { callCool, use } from "../browser/steps/play.ts";
import { healthOf, update } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

test("undo reverses the loss that really happened, whatever came after it", async ({ open }) => {
  const table = await open({ gms: 2, players: 1 });
  const { gm, player1 } = table;
  await update(table, "Goblin 1", { "system.health.value": 3 });
  await player1.target("Goblin 1");
  const [first, second] = [await use(player1, "Dagger", HIT), await use(player1, "Dagger", [4, 4, 4, d3(1), d3(1)])];
  const click = async (id, name) => {
    await gm.card(id).getByRole("button", { name, exact: true }).click();
    return healthOf(table, "Goblin 1");
  };
  expect([await click(first, "Apply"), await click(first, "Undo")]).toEqual([0, 3]);
  expect([await click(first, "Heal"), await click(second, "Half"), await click(first, "Undo")]).toEqual([8, 6, 1]);
  expect(await click(second, "Undo")).toBe(3);

  await update(table, "Goblin 1", { "system.health.value": 8 });
  await clickAtOnce([gm, table.gm2], `[data-message-id="${first}"] [data-action=apply]`);
  expect(await healthOf(table, "Goblin 1")).toBe(3);
});

test("a changed verdict brings its damage, and one click puts right what was applied", async ({ open }) => {
  const table = await open();
  const { gm, player1 } = table;
  await update(table, "Goblin 1", { "system.moment": 4 });
  await player1.target("Goblin 1");
  const id = await use(player1, "Dagger", MISS);
  await expect(verdict(gm.card(id))).toHaveText("Miss");
  await expect(damage(gm.card(id))).toHaveCount(0);
  await gm.dice([d3(3)]);
  await callCool(table, player1, id, "doubleAction");
  await expect(damage(player1.card(id))).toHaveText("6");
  await button(gm.card(id), "apply").click();
  expect(await healthOf(table, "Goblin 1")).toBe(2);
  await button(gm.card(id), "takeBackCool").click();
  await expect(player1.card(id)).toContainText("The verdict has changed");
  expect(await healthOf(table, "Goblin 1")).toBe(2);
  await button(gm.card(id), "putRight").click();
  expect(await healthOf(table, "Goblin 1")).toBe(8);
  await button(gm.card(id), "correctDifficulty").click();
  await submit(gm, { difficulty: "5" });
  await button(gm.card(id), "putRight").click();
  expect(await healthOf(table, "Goblin 1")).toBe(2);
});
