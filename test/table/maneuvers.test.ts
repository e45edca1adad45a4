// Guard, Help, Shove and Feint.
import { HIT, LOSE, WIN } from "../browser/steps/dice.ts";
import { press, refuse } from "../browser/steps/history.ts";
import { button, expectNotice, verdict } from "../browser/steps/page.ts";
import { configure, healthOf, nextTurn, startFight, stateOf, toggle, update } from "../browser/steps/world.ts";
import { onActor, statusesOf } from "./support/actors.ts";
import { GOBLIN, HERO } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";
import { act, effect, giveTo, spentBy } from "./support/tricks.ts";

const FRIEND = "Isaude";

/** It is the hero's turn. Then come the goblin's and the friend's. */
async function heroFirst(open) {
  const table = await open({ players: 2 });
  await startFight(table, [HERO, GOBLIN, FRIEND]);
  return table;
}

test.for([0, 2])(
  "Guard, made %i turns after one's own, needs no Apply and lasts until one's next starts",
  async (late, { open }) => {
    const table = await heroFirst(open);
    const { defense } = await stateOf(table, HERO);
    await nextTurn(table, late);
    await act(table, HERO, " Guard", { seat: table.player1 });
    await nextTurn(table, 2 - late);
    expect((await stateOf(table, HERO)).defense).toBe(defense + 2);
    await nextTurn(table);
    expect((await stateOf(table, HERO)).defense).toBe(defense);
  },
);

test("Help adds 2 to a friend's next test, and to no save and no second test", async ({ open }) => {
  const table = await heroFirst(open);
  const helped = (method: string) =>
    table.player2.run(async (name) => {
      const { system } = await game.user.character[name]({ attribute: "str" });
      return system.attempts[0].modifiers.find((each) => each.name === "Help")?.value ?? 0;
    }, method);
  await act(table, HERO, "help", { on: [FRIEND], seat: table.player1 });
  expect([await helped("rollSave"), await helped("rollTest"), await helped("rollTest")]).toEqual([0, 2, 0]);
  await nextTurn(table, 3);
  await act(table, HERO, "help", { on: [FRIEND], seat: table.player1 });
  await nextTurn(table, 3);
  expect(await helped("rollTest")).toBe(0);
});

test("a card that only calls itself Help is not applied unasked", async ({ open }) => {
  const table = await heroFirst(open);
  const id = await act(table, HERO, "help", { on: [FRIEND], seat: table.player1 });
  await press(table, id, "undo");
  await table.player1.run(async (card) => {
    const { _id, system, ...data } = game.messages.get(card).toObject();
    system.use.effects[0].statuses = ["held"];
    await ChatMessage.create({ ...data, system: { ...system, applied: [], unfinished: true } });
  }, id);
  expect(await statusesOf(table, FRIEND)).toEqual([]);
});

test.for([
  ["shove", "prone", 4],
  ["feint", "exposed", -2],
])(
  "a %s is a contest that leaves its target %s until the end of its next turn",
  async ([key, left, bonus], { open }) => {
    const table = await heroFirst(open);
    await update(table, GOBLIN, { system: { level: 0, attributes: { str: { score: 18 }, knw: { score: 6 } } } });
    const id = await act(table, HERO, key, { on: [GOBLIN], dice: WIN, seat: table.player1 });
    expect(await table.gm.run((card) => game.messages.get(card).system.result.resistanceTotal, id)).toBe(4 + bonus);
    await expect(verdict(table.player1.card(id))).toHaveText("Success");
    await press(table, id, "apply");
    await nextTurn(table);
    expect(await statusesOf(table, GOBLIN)).toEqual([left]);
    await nextTurn(table);
    expect(await statusesOf(table, GOBLIN)).toEqual([]);
  },
);

test("a maneuver costs an action, is no attack, and is made once a round", async ({ open }) => {
  const table = await heroFirst(open);
  await configure(table, { actionLimit: "block" });
  const lost = await act(table, HERO, "shove", { on: [GOBLIN], dice: LOSE });
  await expect(button(table.gm.card(lost), "apply")).toHaveCount(0);
  expect(await act(table, HERO, "shove", { on: [GOBLIN] })).toBeUndefined();
  await expectNotice(table.gm, "this round already");
  expect(await act(table, HERO, "Dagger", { on: [GOBLIN] })).toBeDefined();
  await nextTurn(table, 3);
  expect(await act(table, HERO, "shove", { on: [GOBLIN] })).toBeDefined();
});

test("a maneuver is made once a round with the action limit off too, and no action is counted", async ({ open }) => {
  const table = await heroFirst(open);
  await configure(table, { actionLimit: "off" });
  for (const key of ["shove", "feint", "help"]) expect(await act(table, HERO, key, { on: [GOBLIN] })).toBeDefined();
  expect(await act(table, HERO, "shove", { on: [GOBLIN] })).toBeUndefined();
  await expectNotice(table.gm, "has used Shove this round already");
  expect(await onActor(table, HERO, (actor) => actor.system.turn.actions)).toBe(0);
  await nextTurn(table, 3);
  expect(await act(table, HERO, "shove", { on: [GOBLIN] })).toBeDefined();
});

test("a maneuver that cannot be made says why, and costs nothing", async ({ open }) => {
  const table = await heroFirst(open);
  for (const [key, on, why] of [
    ["trip", [GOBLIN], "guard, help, shove, feint"],
    ["shove", [], "needs one target"],
    ["help", [HERO], "on themselves"],
  ]) {
    expect(await act(table, HERO, key, { on })).toBeUndefined();
    await expectNotice(table.gm, why);
  }
  await configure(table, { maneuvers: false });
  await onActor(table, HERO, (actor) => actor.maneuver("guard"));
  await expectNotice(table.gm, "switched that rule off: Maneuvers");
  expect(await spentBy(table, HERO)).toBe(0);
});

test("a maneuver whose card a module refuses can be made again", async ({ open }) => {
  const table = await heroFirst(open);
  await onActor(table, HERO, async (actor) => void (await actor.rollTest({ attribute: "str" })));
  const allow = await refuse(table, "preCreateChatMessage");
  expect(await act(table, HERO, "guard")).toBeUndefined();
  await allow();
  expect(await act(table, HERO, "guard")).toBeDefined();
});

test.for([
  [{ "bonuses.damage": 3 }, {}],
  [{}, { extra: { damage: "3", condition: " Exposed" } }],
])(
  "an item's effect of %o %o that counts once ends with the damage that it adds to",
  async ([adds, flags], { open }) => {
    const table = await open({ players: 1 });
    const effects = [effect("Edge", adds, { ...flags, once: true }, { transfer: true })];
    await giveTo(table, HERO, { name: "Whetstone", type: "gear", effects });
    await update(table, GOBLIN, { system: { health: { max: 50 } } });
    await toggle(table, GOBLIN, "exposed");
    for (const left of [42, 37]) {
      await press(table, await act(table, HERO, "Dagger", { on: [GOBLIN], dice: HIT }), "apply");
      expect(await healthOf(table, GOBLIN)).toBe(left);
    }
  },
);
