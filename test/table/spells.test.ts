import { d3, LOSE, WIN } from "../browser/steps/dice.ts";
import { button, enter, expectNotice, field, showTab, submit, verdict } from "../browser/steps/page.ts";
import { rigAnswer, use } from "../browser/steps/play.ts";
import {
  clearChat,
  configure,
  give,
  healthOf,
  nextRound,
  startFight,
  stateOf,
  update,
} from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

const spell = (name, system, more = {}) => ({
  type: "spell",
  name,
  system: { roll: "none", stat: "", ...system },
  ...more,
});
const itemOf = (seat, name) => seat.run((wanted) => game.user.character.items.getName(wanted).toObject().system, name);

test("a GM builds a spell on its sheet, and each target saves from the card", async ({ open }) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  const sheet = await gm.openSheet(await give(player2, { type: "spell", name: "Frost" }));
  const choose = (path, value) => field(sheet, path).selectOption(value);
  const type = async (path, value) => {
    await enter(field(sheet, path), value);
    await table.settled();
  };
  await choose("roll", "check");
  await type("difficulty", "10");
  await type("damage", "d6");
  await choose("save.attribute", "dex");
  await type("save.difficulty", "2");
  await showTab(sheet, "effects");
  await button(sheet, "createEffect").click();
  await submit(gm, { name: "Chilled", key0: "system.moment", value0: "−3", duration: "2" });
  await table.settled();
  expect((await stateOf(table, "Isaude")).defense).toBe(10);

  await startFight(table, ["Isaude", "Brannoc", "Goblin 1"]);
  await player2.target("Brannoc", "Goblin 1");
  const id = await use(player2, "Frost", [3, 3, 3, 3]);
  await expect(button(gm.card(id), "rollAttempt")).toHaveCount(2);
  await expect(button(gm.card(id), "apply")).toHaveCount(0);
  await expect(button(player2.card(id), "rollAttempt")).toHaveCount(0);
  await rigAnswer(table, player1, [...WIN, ...LOSE]);
  await button(player1.card(id), "rollAttempt").click();
  await expect(button(gm.card(id), "rollAttempt")).toHaveCount(1);
  await button(gm.card(id), "rollAttempt").click();
  await expect(button(gm.card(id), "apply")).toHaveCount(3);
  await gm.card(id).getByRole("button", { name: "Apply to all" }).click();
  // 7 damage, halved and rounded down for Brannoc, who also shakes off the effect.
  expect(await stateOf(table, "Brannoc")).toMatchObject({ health: 11, defense: 12 });
  expect(await stateOf(table, "Goblin 1")).toMatchObject({ health: 1, defense: 5 });
  await gm.card(id).getByRole("button", { name: "Undo all" }).click();
  expect(await stateOf(table, "Goblin 1")).toMatchObject({ health: 8, defense: 8 });

  await gm.card(id).getByRole("button", { name: "Apply to all" }).click();
  await table.settled();
  await nextRound(table);
  expect((await stateOf(table, "Goblin 1")).defense).toBe(5);
  await nextRound(table);
  await gm.run(async () => void (await (await game.combat.nextTurn()).nextTurn()));
  expect((await stateOf(table, "Goblin 1")).defense).toBe(8);
});

test("a missing material is named, a used one is spent, and limited uses come back in their time", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await update(table, "Brannoc", { "system.health.value": 0 });
  await update(table, "Brannoc", { "system.health.value": 2 });
  const mend = {
    damage: "4",
    heals: true,
    onSelf: true,
    uses: { max: 1 },
    components: { material: " silver  DUST", consumed: true },
  };
  await give(player1, spell("Mend", mend));
  expect(await use(player1, "Mend")).toBeUndefined();
  await expectNotice(player1, /Mend needs a material that is missing: silver\s+DUST/);
  await give(player1, { type: "gear", name: "Silver dust", system: { quantity: 3 } });
  const cast = await player1.run(async () => {
    const item = game.user.character.items.getName("Mend");
    return (await Promise.all([item.use(), item.use()])).map((card) => card?.id);
  });
  expect(cast.filter(Boolean)).toHaveLength(1);
  await expectNotice(player1, "no uses left");
  await button(player1.card(cast[0]), "apply").click();
  expect(await stateOf(table, "Brannoc")).toMatchObject({ health: 6, statuses: [] });
  expect((await itemOf(player1, "Silver dust")).quantity).toBe(2);
  await button(gm.card(cast[0]), "refund").click();
  await table.settled();
  expect((await itemOf(player1, "Silver dust")).quantity).toBe(3);
  expect(await use(player1, "Mend")).toBeDefined();

  for (const per of ["round", "session"])
    await give(player1, { type: "ability", name: per, system: { uses: { max: 1, per } } });
  await configure(table, { actionLimit: "off" });
  await startFight(table, ["Brannoc"]);
  const usable = async () =>
    [await use(player1, "Mend"), await use(player1, "round"), await use(player1, "session")].map(Boolean);
  expect(await usable()).toEqual([false, true, true]);
  expect(await usable()).toEqual([false, false, false]);
  await nextRound(table);
  expect(await usable()).toEqual([false, true, false]);
  await gm.run(() => game.system.api.startSession());
  await table.settled();
  expect(await usable()).toEqual([false, false, true]);
  await player1.run(() => game.user.character.restForTheNight());
  await expectNotice(player1, "in the middle of a fight");
  await gm.run(() => game.actors.getName("Brannoc").restForTheNight());
  expect(await healthOf(table, "Brannoc")).toBe(14);
  expect(await usable()).toEqual([true, false, false]);
});

test("a casting runs over its actions or rounds, and outlives its cards", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  for (const [value, units] of [
    [3, "actions"],
    [2, "rounds"],
    [1, "hours"],
  ])
    await give(player1, spell(units, { castingTime: { value, units } }));
  expect(await use(player1, "hours")).toBeDefined();
  await startFight(table, ["Brannoc"]);
  expect(await use(player1, "hours")).toBeUndefined();
  await expectNotice(player1, "too long to cast in a fight");

  for (const step of [1, 2]) {
    expect(await use(player1, "actions")).toBeUndefined();
    await expect(gm.lastCard()).toContainText(`Casting: ${step} of 3`);
  }
  await clearChat(table);
  await nextRound(table);
  await table.reload(player1);
  expect(await use(player1, "actions")).toBeDefined();

  await nextRound(table);
  expect([await use(player1, "rounds"), await use(player1, "rounds")]).toEqual([undefined, undefined]);
  await expectNotice(player1, "goes on next round");
  await nextRound(table);
  expect(await use(player1, "rounds")).toBeDefined();
});

test("1-1-1 offers the GM a mishap: the spell's own, or one from the table", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const mishapTable = await gm.run(async () => {
    const results = [{ type: "text", description: "<p>Frogs &amp; toads.</p>", range: [1, 1] }];
    return (await RollTable.create({ name: "Mishaps", formula: "1d1", results })).uuid;
  });
  await configure(table, { mishapTable });
  for (const [mishap, told] of [
    ["Your hair ignites.", "Your hair ignites."],
    ["", "Frogs & toads."],
  ]) {
    await give(player1, spell(told, { roll: "check", mishap }));
    const id = await use(player1, told, [1, 1, 1]);
    await expect(verdict(player1.card(id))).toHaveText("Critical failure");
    await gm.card(id).getByRole("button", { name: "Mishap" }).click();
    await submit(gm);
    await expect(player1.card(id).locator(".roc-told")).toContainText(told);
  }
  await player1.target("Goblin 1");
  await player1.dice([4, 4, 4, d3(1), d3(2)]);
  const strike = await player1.run(async () => (await game.user.character.rollStrike()).id);
  await button(gm.card(strike), "apply").click();
  expect(await healthOf(table, "Goblin 1")).toBe(4);
});
