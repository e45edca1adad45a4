// A change of the maximum health fells and raises nobody.
import { addFoes } from "../browser/steps/crowd.ts";
import { hit, press } from "../browser/steps/history.ts";
import { levelUpParty } from "../browser/steps/levels.ts";
import { refereeIsIdle } from "../browser/steps/play.ts";
import { configure, give, healthOf, update } from "../browser/steps/world.ts";
import { onActor } from "./support/actors.ts";
import { DOWN, standingAt, expectBooks, heal } from "./support/books.ts";
import { asGm, HERO } from "./support/fights.ts";
import { effect } from "./support/hexes.ts";
import { expect, test } from "./support/index.ts";

const ONE = { players: 1 };

test("a switch of the rules raises nobody", async ({ open }) => {
  const table = await open(ONE);
  await configure(table, { majorActions: false });
  const [boss] = await addFoes(table, { name: "Troll", role: "boss", level: 1 });
  const blow = await hit(table, boss, 72);
  await expectBooks(table, boss, DOWN, "under Old-fashioned");
  await configure(table, { majorActions: true });
  await expectBooks(table, boss, DOWN, "in the full game");
  await table.reloadPage();
  await refereeIsIdle(table);
  await expectBooks(table, boss, DOWN, "after a reload");
  await press(table, blow, "undo");
  await expectBooks(table, boss, standingAt(108), "without the blow");
});

test("a switch of the rules fells nobody, and damage counts from the health that is shown", async ({ open }) => {
  const table = await open();
  await hit(table, "Isaude", 10);
  await configure(table, { majorActions: false });
  await expectBooks(table, "Isaude", standingAt(1), "with 10 wounds and a maximum of 10");
  await configure(table, { majorActions: true });
  await expectBooks(table, "Isaude", standingAt(2), "with the maximum back at 12");
  await configure(table, { majorActions: false });
  await hit(table, "Isaude", 1);
  await expectBooks(table, "Isaude", DOWN, "after 1 damage");
});

const mighty = { ...effect("Mighty", 0, {}), changes: [{ key: "system.stats.body.score", mode: 2, value: "2" }] };
for (const [what, raise] of Object.entries({
  "a higher Body": (table) => update(table, HERO, { "system.stats.body.score": 14 }),
  "an effect on Body": (table) =>
    give(table.player1, { type: "gear", name: "Belt", effects: [{ ...mighty, transfer: true }] }),
  "the party's new level": (table) => levelUpParty(table),
})) {
  test(`${what} raises nobody, and healing then counts from 0`, async ({ open }) => {
    const table = await open(ONE);
    await hit(table, HERO, 14);
    await raise(table);
    expect(await onActor(table, HERO, (actor) => actor.system.health.max)).toBe(16);
    await expectBooks(table, HERO, DOWN, "with a maximum of 16");
    await heal(table, 3);
    await expectBooks(table, HERO, standingAt(3), "after 3 healing");
  });
}

test("a new level of a minion's actor raises none of its fallen tokens", async ({ open }) => {
  const table = await open(ONE);
  const [fallen, unhurt] = await addFoes(table, { name: "Rat", role: "minion", level: 1 }, 2);
  const full = await healthOf(table, unhurt);
  await hit(table, fallen, 50);
  await asGm(table, async () => void (await game.actors.getName("Rat").update({ "system.level": 8 })));
  expect(await healthOf(table, unhurt)).toBeGreaterThan(full);
  await expectBooks(table, fallen, DOWN);
});

test("levels that are taken back fell nobody, and the wounds are kept", async ({ open }) => {
  const table = await open(ONE);
  await update(table, HERO, { "system.stats.body.score": 14, "system.skills.endurance.rank": 1 });
  await levelUpParty(table, 2);
  await hit(table, HERO, 20);
  await expectBooks(table, HERO, standingAt(3), "at level 3");
  for (const level of [2, 1]) {
    await onActor(table, HERO, (actor) => actor.takeLevelBack());
    await expectBooks(table, HERO, standingAt(1), `at level ${level}`);
  }
  await levelUpParty(table, 2);
  await expectBooks(table, HERO, standingAt(3), "at level 3 again");
});
