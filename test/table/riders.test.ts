// Rising DLs, how long an inflicted condition lasts, Held, and uses that come back by the fight or never.
import { LOSE, WIN } from "../browser/steps/dice.ts";
import { press } from "../browser/steps/history.ts";
import { button, expectNotice } from "../browser/steps/page.ts";
import { refereeIsIdle, roll } from "../browser/steps/play.ts";
import { healthOf, nextTurn, startFight, toggle, update, uuidOf } from "../browser/steps/world.ts";
import { night, onActor, statusesOf } from "./support/actors.ts";
import { answer, asGm, fight, GOBLIN, HERO } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";
import { act, effect, giveTo, lastDifficulties } from "./support/tricks.ts";

/** The goblin is of level 6, and has an ability called Claw. */
async function clawed(open, system: object, more = {}) {
  const table = await fight(open);
  await update(table, GOBLIN, { "system.level": 6 });
  await giveTo(table, GOBLIN, { name: "Claw", type: "ability", system, ...more });
  return [table, await act(table, GOBLIN, "Claw", { on: [HERO] })] as const;
}

test.for([
  [{ rising: true }, 7],
  [{}, 2],
])("a save of %o at DL 2 from level 6 has DL %i", async ([save, difficulty], { open }) => {
  const [table] = await clawed(open, { damage: "3", save: { attribute: "dex", difficulty: 2, ...save } });
  expect(await lastDifficulties(table)).toEqual([difficulty]);
});

test("a condition's save rises with whoever inflicted it, or else with its bearer", async ({ open }) => {
  const [table, id] = await clawed(open, { condition: "poisoned" });
  await expect(table.player1.card(id)).toContainText("STR save at DL 8 ends it");
  await press(table, id, "apply");
  await update(table, HERO, { "system.level": 3 });
  await nextTurn(table, 2);
  expect(await lastDifficulties(table)).toEqual([8]);
  await answer(table, [6, 6, 6, 1, 1, 1]);
  await toggle(table, HERO, "poisoned");
  await nextTurn(table, 2);
  expect(await lastDifficulties(table)).toEqual([5]);
});

test("an effect's save rises with whoever inflicted it, a trap's with its victim, and a last stand with its own level", async ({
  open,
}) => {
  const save = { attribute: "dex", difficulty: 1, rising: true };
  const [table, id] = await clawed(open, {}, { effects: [effect("Web", { moment: -1 }, { eachTurn: { save } })] });
  await press(table, id, "apply");
  await nextTurn(table, 2);
  expect(await lastDifficulties(table)).toEqual([6]);
  await update(table, HERO, { "system.level": 4 });
  await asGm(
    table,
    async (given) => {
      const trap = await Actor.create({ name: "Pit", type: "trap", system: { damage: "1", save: given } });
      await trap.spring({ targets: [game.actors.getName("Brannoc")] });
    },
    save,
  );
  expect(await lastDifficulties(table)).toEqual([4]);
  await update(table, HERO, { "system.health.value": 0 });
  await nextTurn(table);
  expect(await lastDifficulties(table)).toEqual([6]);
});

test.for([
  [{ conditionRounds: 2 }, 4],
  [{ conditionUntil: "nextTurn" }, 2],
])("a rider of %o ends after %i turns, and outlasts a reload", async ([lasts, turns], { open }) => {
  const [table, id] = await clawed(open, { condition: "frightened", ...lasts });
  await press(table, id, "apply");
  await table.reload(table.gm);
  await refereeIsIdle(table);
  await nextTurn(table, turns - 1);
  expect(await statusesOf(table, HERO)).toEqual(["frightened"]);
  await nextTurn(table);
  expect(await statusesOf(table, HERO)).toEqual([]);
});

test("a rider that runs out leaves a lasting condition alone", async ({ open }) => {
  const [table, id] = await clawed(open, { condition: "prone", conditionRounds: 1 });
  await toggle(table, HERO, "prone");
  await press(table, id, "apply");
  expect(await onActor(table, HERO, (actor) => actor.system.moment)).toBe(-2);
  await nextTurn(table, 2);
  expect(await statusesOf(table, HERO)).toEqual(["prone"]);
});

const PARALYSIS = {
  damage: "3",
  condition: "held",
  conditionUntil: "save",
  save: { attribute: "str", difficulty: -3, rising: true, onSuccess: "rider" },
};

test("a save against a rider spares the condition, and the damage stands", async ({ open }) => {
  const [table, id] = await clawed(open, PARALYSIS);
  const full = await healthOf(table, HERO);
  await answer(table, WIN);
  await press(table, id, "apply");
  expect([await healthOf(table, HERO), await statusesOf(table, HERO)]).toEqual([full - 3, []]);
});

test("the Held have no actions, but save as usual, until a save ends it", async ({ open }) => {
  const [table, id] = await clawed(open, PARALYSIS);
  await answer(table, LOSE);
  await press(table, id, "apply");
  await nextTurn(table);
  expect(await roll(table.player1, "rollTest", { attribute: "str" })).toBeUndefined();
  await expectNotice(table.player1, "Brannoc is Held");
  await nextTurn(table);
  expect(await lastDifficulties(table)).toEqual([2]);
  await answer(table, WIN);
  expect(await statusesOf(table, HERO)).toEqual([]);
  await press(table, await table.gm.run(() => game.messages.contents.at(-1).id), "undo");
  expect(await statusesOf(table, HERO)).toEqual(["held"]);
});

test("a use per fight comes back in the next fight, and a wand's charges never do", async ({ open }) => {
  const table = await fight(open);
  await giveTo(
    table,
    HERO,
    { name: "Roar", type: "ability", system: { uses: { max: 1, per: "fight" } } },
    { name: "Wand", type: "gear", system: { damage: "1", uses: { max: 2, per: "never" } } },
  );
  const works = async (name: string) => Boolean(await act(table, HERO, name));
  expect([await works("Roar"), await works("Wand")]).toEqual([true, true]);
  await nextTurn(table, 2);
  expect(await works("Roar")).toBe(false);
  await asGm(table, async () => void (await game.combat.delete()));
  await night(table);
  await startFight(table, [HERO]);
  expect([await works("Roar"), await works("Wand"), await works("Wand")]).toEqual([true, true, false]);
});

test("a wand that is given away keeps its charges, and joins no other", async ({ open }) => {
  const table = await open({ players: 2 });
  const wand = { name: "Wand", type: "gear", system: { damage: "1", uses: { max: 3, per: "never" } } };
  for (const name of [HERO, "Isaude"]) await giveTo(table, name, wand);
  await act(table, HERO, "Wand");
  await onActor(table, HERO, (actor) => actor.items.getName("Wand").giveTo(game.actors.getName("Isaude")));
  const wands = await onActor(table, "Isaude", (actor) =>
    actor.items.filter(({ name }) => name === "Wand").map(({ system }) => [system.quantity, system.uses.spent]),
  );
  expect(wands).toEqual([
    [1, 0],
    [1, 1],
  ]);
});

test.for([
  [1, [2, 3]],
  [4, [0, 2]],
])(
  "a stack of two wands that has spent %i keeps its charges when split, and when that is undone",
  async ([spent, left], { open }) => {
    const table = await open({ players: 2 });
    const system = { quantity: 2, damage: "1", uses: { max: 3, per: "never", period: "never", spent } };
    await giveTo(table, HERO, { name: "Wand", type: "gear", system });
    const chargesOf = (name: string) =>
      onActor(table, name, ({ items }) =>
        items
          .filter((item) => item.name === "Wand")
          .map(({ system: { quantity, uses } }) => Math.max(0, quantity * uses.max - uses.spent)),
      );
    await onActor(table, HERO, ({ items }) =>
      items.getName("Wand").giveTo(game.actors.getName("Isaude"), { quantity: 1 }),
    );
    expect([...(await chargesOf(HERO)), ...(await chargesOf("Isaude"))]).toEqual(left);
    await button(await table.gm.openSheet(await uuidOf(table, "Isaude")), "undoTransfer").dispatchEvent("click");
    await table.settled();
    expect(await chargesOf(HERO)).toEqual(left);
  },
);

test.for([{}, { duration: { seconds: 60 } }])(
  "an effect of %o until its bearer's next turn ends with that turn",
  async (more, { open }) => {
    const effects = [effect("Dazed", {}, { until: "nextTurn" }, { statuses: ["prone"], ...more })];
    const [table, id] = await clawed(open, {}, { effects });
    await press(table, id, "apply");
    await nextTurn(table);
    expect(await statusesOf(table, HERO)).toEqual(["prone"]);
    await nextTurn(table);
    expect(await statusesOf(table, HERO)).toEqual([]);
  },
);

test("a timed rider of Fainted runs out, and one that no save could end is refused by its cause", async ({ open }) => {
  const [table, id] = await clawed(open, { condition: " Fainted", conditionRounds: 1 });
  expect(await onActor(table, GOBLIN, (actor) => actor.system.turn.attacks)).toBe(1);
  await press(table, id, "apply");
  expect(await statusesOf(table, HERO)).toEqual(["fainted"]);
  await nextTurn(table, 2);
  expect(await statusesOf(table, HERO)).toEqual([]);
  await giveTo(table, GOBLIN, {
    name: "Lull",
    type: "ability",
    system: { condition: "fainted", conditionUntil: "save" },
  });
  expect(await act(table, GOBLIN, "Lull", { on: [HERO] })).toBeUndefined();
  await expectNotice(table.gm, "the Fainted fail every save but luck");
});
