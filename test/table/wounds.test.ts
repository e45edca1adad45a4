// What lasts is wounds, whatever happens to the maximum.
import { historyOf, hit, press } from "../browser/steps/history.ts";
import { enter, field } from "../browser/steps/page.ts";
import { configure, healthOf, stateOf, update } from "../browser/steps/world.ts";
import { onActor, storedHealth } from "./support/actors.ts";
import { expect, test } from "./support/index.ts";

const ONE = { players: 1 };

test("wounds outlast a switch of the rules, and the stored number follows", async ({ open }) => {
  const table = await open();
  await update(table, "Isaude", { "system.health.value": 11 });
  await configure(table, { majorActions: false });
  await press(table, await hit(table, "Isaude", 2), "undo");
  await hit(table, "Brannoc", 3);
  await configure(table, { majorActions: true });
  for (const name of ["Isaude", "Brannoc"])
    expect([await healthOf(table, name), await storedHealth(table, name)]).toEqual([11, 11]);
});

test("a new maximum keeps the wounds, and whoever stood keeps 1 health", async ({ open }) => {
  const table = await open(ONE);
  const health = field(await table.player1.openSheet(), "health.value");
  for (const typed of ["13", "14"]) await enter(health, typed).then(() => table.settled());
  await onActor(table, "Brannoc", (actor) => actor.levelUp());
  expect(await onActor(table, "Brannoc", (actor) => actor.system.health)).toMatchObject({ value: 16, max: 16 });
  await update(table, "Brannoc", { "system.health": { value: 20, max: 25 } });
  expect(await healthOf(table, "Brannoc")).toBe(20);

  const curse = async (actor) => {
    const changes = [{ key: "system.bonuses.health", mode: 2, value: "-22" }];
    await Item.create({ type: "gear", name: "Idol", effects: [{ name: "Curse", changes }] }, { parent: actor });
  };
  await onActor(table, "Brannoc", curse, table.player1);
  expect(await stateOf(table, "Brannoc")).toMatchObject({ health: 1, statuses: [] });
  expect(await storedHealth(table, "Brannoc")).toBe(1);
  await onActor(table, "Brannoc", async (actor) => void (await actor.items.getName("Idol").delete()), table.player1);
  expect(await stateOf(table, "Brannoc")).toMatchObject({ health: 20, statuses: [] });
});

test("a token's health and Down agree, whatever happens to its base actor", async ({ open }) => {
  const table = await open(ONE);
  await press(table, await hit(table, "Goblin 1", 3), "undo");
  await hit(table, "Goblin 3", 8);
  const setBase = (value) =>
    table.gm.run(async (to) => void (await game.actors.getName("Goblin").update({ "system.health.value": to })), value);
  const states = async () =>
    (await Promise.all([1, 2, 3].map((each) => stateOf(table, `Goblin ${each}`)))).map(({ health, statuses }) => [
      health,
      ...statuses,
    ]);
  await setBase(0);
  expect(await states()).toEqual([[8], [0, "down"], [0, "down"]]);
  expect(await onActor(table, "Goblin 3", (actor) => actor.effects.size)).toBe(1);
  await setBase(6);
  expect(await states()).toEqual([[8], [6], [0, "down"]]);
  await expect(await historyOf(table, table.gm, "Goblin 2")).toHaveCount(0);
});

test("a number written straight into a token's delta stands", async ({ open }) => {
  const table = await open(ONE);
  const card = await hit(table, "Goblin 1", 2);
  await onActor(table, "Goblin 1", (actor) => void actor.token.update({ "delta.system.health.value": 0 }));
  expect(await stateOf(table, "Goblin 1")).toMatchObject({ health: 0, statuses: ["down"] });
  await press(table, card, "undo");
  expect(await stateOf(table, "Goblin 1")).toMatchObject({ health: 2, statuses: [] });
});
