// Who gets an effect, and what a second one of its kind does.
import { press } from "../browser/steps/history.ts";
import { button, dialog, showTab, submit } from "../browser/steps/page.ts";
import { use } from "../browser/steps/play.ts";
import { give, nextRound, stateOf } from "../browser/steps/world.ts";
import { GOBLIN, track } from "./support/fights.ts";
import { borne, cast, effect, FREE, HEXED, hexer, learn } from "./support/hexes.ts";
import { expect, test } from "./support/index.ts";

test("Hex restarts the clock, whoever casts it, and another spell adds to it", async ({ open }) => {
  const table = await hexer(open, undefined, 2);
  await learn(table.player1, "Jinx", effect("Hexed", -1, { rounds: 1 }));
  for (const [round, seat] of [table.player1, table.player2, table.player1].entries()) {
    await track(table, { round: round + 1 });
    await cast(table, { seat });
    expect(await borne(table)).toEqual(HEXED);
  }
  await cast(table, { spell: "Jinx" });
  expect(await borne(table)).toEqual(["Hexed", "Hexed", -3]);
  await track(table, { round: 5 });
  expect(await borne(table)).toEqual(HEXED);
  await track(table, { round: 6 });
  expect(await borne(table)).toEqual(FREE);
});

for (const [undone, left, endsIn] of [
  ["first", ["Hexed", -5], 5],
  ["second", HEXED, 4],
] as const) {
  test(`undoing the ${undone} of two Hexes leaves the other, with its own amount and time`, async ({ open }) => {
    const table = await hexer(open, undefined, 2);
    await table.player2.run(async () => void (await game.user.character.items.getName("Hex").delete()));
    await learn(table.player2, "Hex", effect("Hexed", -5, { rounds: 3 }));
    const first = await cast(table);
    await nextRound(table);
    const second = await cast(table, { seat: table.player2 });
    await press(table, { first, second }[undone], "undo");
    await track(table, { round: endsIn - 1 });
    expect(await borne(table)).toEqual(left);
    await nextRound(table);
    expect(await borne(table)).toEqual(FREE);
  });
}

test("undoing a restart ends an effect whose first time is up", async ({ open }) => {
  const table = await hexer(open);
  await cast(table);
  await track(table, { round: 3 });
  const second = await cast(table);
  await nextRound(table);
  expect(await borne(table)).toEqual(HEXED);
  await press(table, second, "undo");
  expect(await borne(table)).toEqual(FREE);
});

test("a first time that was up is back after a step back and an undo of the second", async ({ open }) => {
  const table = await hexer(open);
  await cast(table);
  await track(table, { round: 3 });
  const second = await cast(table);
  for (const round of [4, 3]) await track(table, { round });
  expect(await borne(table)).toEqual(HEXED);
  await press(table, second, "undo");
  expect(await borne(table)).toEqual(HEXED);
  await track(table, { round: 4 });
  expect(await borne(table)).toEqual(FREE);
});

test("a weapon's timed effect goes on whoever is hit, and an amount needs something to add to", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  const sheet = await player1.openSheet(await give(player1, { type: "weapon", name: "Net" }));
  await showTab(sheet, "effects");
  await button(sheet, "createEffect").click();
  await submit(player1, { name: "Netted", value0: "-2", duration: "2" });
  await expect(dialog(player1)).toContainText("Row 1 has an amount, but nothing to add it to");
  await submit(player1, { key0: "system.moment" });
  await expect(dialog(player1)).toHaveCount(0);
  await button(sheet, "createEffect").click();
  await submit(player1, { name: "Guard", key0: "system.moment", value0: "1" });
  expect((await stateOf(table, "Brannoc")).defense).toBe(13);
  await player1.target(GOBLIN);
  await press(table, await use(player1, "Net", [6, 5, 5]), "apply");
  expect((await borne(table)).filter((each) => each !== "Down")).toEqual(["Netted", -2]);
});

test("a timed effect that an item lends its bearer ends, and runs again when it is switched on", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const charm = await player1.openSheet(await give(player1, { type: "gear", name: "Charm" }));
  await showTab(charm, "effects");
  await button(charm, "createEffect").click();
  await submit(player1, {
    bearer: "bearer",
    key0: "system.bonuses.defense",
    value0: "2",
    duration: "1",
    units: "minutes",
  });
  await expect(dialog(player1)).toHaveCount(0);
  const defense = async () => (await stateOf(table, "Brannoc")).defense;
  for (let round = 0; round < 2; round++) {
    expect(await defense()).toBe(14);
    await gm.run(async () => void (await game.time.advance(60)));
    expect(await defense()).toBe(12);
    await expect(charm).toContainText("Ended");
    await button(charm, "toggleEffect").click();
  }

  // A copy's time starts when it is given, not when the first one's did.
  const copy = await player1.run(() => game.user.character.items.getName("Charm").toObject());
  await table.settled();
  await gm.run(async () => void (await game.time.advance(60)));
  await give(player1, { ...copy, effects: copy.effects.map((effect) => ({ ...effect, disabled: false })) });
  for (const expected of [14, 12]) {
    await table.settled();
    await gm.run(async () => void (await game.time.advance(30)));
    expect(await defense()).toBe(expected);
  }
});
