// Undo leaves the world as if the change had never been made.
import { d3, HIT, MISS } from "../browser/steps/dice.ts";
import { hit, press, takePain } from "../browser/steps/history.ts";
import { button, clickAtOnce, damage, option, submit, verdict } from "../browser/steps/page.ts";
import { callCool, propose, use } from "../browser/steps/play.ts";
import { healthOf, stateOf, update } from "../browser/steps/world.ts";
import { night, onActor } from "./support/actors.ts";
import { expect, test } from "./support/index.ts";

const ONE = { players: 1 };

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

test("without the first of two hits, the second counts in full, and its card says so", async ({ open }) => {
  const table = await open(ONE);
  const [first, second] = [await hit(table, "Goblin 1", 5), await hit(table, "Goblin 1", 6)];
  expect(await stateOf(table, "Goblin 1")).toMatchObject({ health: 0, statuses: ["down"] });
  await expect(table.gm.card(second)).toContainText("Health −3");
  await press(table, first, "undo");
  expect(await stateOf(table, "Goblin 1")).toMatchObject({ health: 2, statuses: [] });
  await expect(table.gm.card(second)).toContainText("Health −6");
});

test("undoing or correcting pain from before a night takes none from after it", async ({ open }) => {
  const table = await open(ONE);
  const card = await takePain(table, 4);
  await night(table);
  await takePain(table, 3);
  await button(table.gm.card(card), "correctDifficulty").click();
  await table.gm.locator(".roc-dialog [name=difficulty]").fill("-1");
  await table.gm.locator(".roc-dialog [type=submit]").click();
  await expect(table.gm.card(card)).toContainText("Pain +2");
  expect((await stateOf(table, "Brannoc")).pain).toBe(3);
  await press(table, card, "undo");
  expect((await stateOf(table, "Brannoc")).pain).toBe(3);
});

test("the rule of cool, won on pain from before a night, takes none from after it", async ({ open }) => {
  const table = await open(ONE);
  const card = await takePain(table, 4);
  await night(table);
  await takePain(table, 3);
  await propose(table.player1, table.player1.card(card));
  await press(table, card, "voteYes");
  await option(table.player1.card(card), "doubleAction").click();
  await expect(table.gm.card(card)).toContainText("It costs nothing");
  expect((await stateOf(table, "Brannoc")).pain).toBe(3);
});

test("pain that a correction takes away and another brings back keeps its place before a night", async ({ open }) => {
  const table = await open(ONE);
  const card = await takePain(table, 4);
  await night(table);
  for (const difficulty of ["-5", "0"]) {
    await press(table, card, "correctDifficulty");
    await submit(table.gm, { difficulty });
  }
  await expect(table.gm.card(card)).toContainText("Pain +4");
  expect((await stateOf(table, "Brannoc")).pain).toBe(0);
});

test("a hit that is put right twice keeps its place, and one that is applied again happens now", async ({ open }) => {
  const table = await open(ONE);
  await table.player1.target("Goblin 1");
  const card = await use(table.player1, "Dagger", HIT);
  await press(table, card, "apply");
  await onActor(table, "Goblin 1", (actor) => actor.restForTheNight());
  for (const difficulty of ["30", "5"]) {
    await press(table, card, "correctDifficulty");
    await submit(table.gm, { difficulty });
    await press(table, card, "putRight");
  }
  expect(await healthOf(table, "Goblin 1")).toBe(8);
  for (const action of ["undo", "apply"]) await press(table, card, action);
  expect(await healthOf(table, "Goblin 1")).toBe(3);
});

test("a condition lasts while any card, or a hand, gives it", async ({ open }) => {
  const table = await open(ONE);
  const exposed = { condition: "exposed" };
  const [first, second] = [await hit(table, "Goblin 1", exposed), await hit(table, "Goblin 1", exposed)];
  const both = await stateOf(table, "Goblin 1");
  expect(both.defense).toBe((await stateOf(table, "Goblin 2")).defense - 2);
  await press(table, first, "undo");
  expect(await stateOf(table, "Goblin 1")).toEqual(both);
  await press(table, second, "undo");
  expect((await stateOf(table, "Goblin 1")).statuses).toEqual([]);

  await onActor(table, "Goblin 1", (actor) => void actor.toggleStatusEffect("exposed"));
  await onActor(table, "Goblin 1", (actor) => void actor.toggleStatusEffect("down"));
  await press(table, await hit(table, "Goblin 1", { ...exposed, damage: "9" }), "undo");
  expect(await stateOf(table, "Goblin 1")).toMatchObject({ health: 8, statuses: ["exposed", "down"] });
  await update(table, "Goblin 1", { "system.health.value": 5 });
  await hit(table, "Goblin 1", { damage: "1", heals: true });
  expect((await stateOf(table, "Goblin 1")).statuses).toEqual(["exposed"]);
});

test("a trap that was sprung and also disarmed stays safe when the springing is withdrawn", async ({ open }) => {
  const table = await open(ONE);
  const { gm, player1 } = table;
  const uuid = await gm.run(
    async () => (await Actor.create({ type: "trap", name: "Pit", system: { damage: "1" } })).uuid,
  );
  const isArmed = () => gm.run((trap) => fromUuidSync(trap).system.armed, uuid);
  await player1.dice([1, 1, 2, d3(1)]);
  const disarm = await player1.run(
    async (trap) => (await game.user.character.rollTrap({ trap: fromUuidSync(trap) })).id,
    uuid,
  );
  await press(table, disarm, "springTrap");
  const sprung = await gm.lastCard().getAttribute("data-message-id");
  expect(await isArmed()).toBe(false);
  await button(gm.card(disarm), "correctDifficulty").click();
  await gm.locator(".roc-dialog [name=difficulty]").fill("-5");
  await gm.locator(".roc-dialog [type=submit]").click();
  await expect(gm.card(disarm)).toContainText("no longer armed");
  await expect(gm.card(sprung)).toContainText("did not go off");
  expect(await isArmed()).toBe(false);
  await press(table, disarm, "undo");
  expect(await isArmed()).toBe(true);
});
