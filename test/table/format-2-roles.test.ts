// What today's roles and classes do to the worlds that format 2 saved. Their files have only one creature with a role,
// so these tests give others a role whose maximum, in format 2, was the one that their histories record.
import { roleNumbers } from "../../src/rules/index.ts";
import { booksOf, undoInHistory } from "../browser/steps/books.ts";
import { choose, levelUpParty } from "../browser/steps/levels.ts";
import { agree, dropItem, edit, showTab } from "../browser/steps/page.ts";
import { refereeIsIdle } from "../browser/steps/play.ts";
import { update } from "../browser/steps/world.ts";
import { readJson } from "../files.ts";
import { expect, type Table, test } from "./support/index.ts";

const worldOf = (name: string, generation: number) =>
  readJson(`test/fixtures/worlds/${name}-v${generation}.json`).world;
const named = (list, wanted: string) => list.find(({ name }) => name === wanted);
const maxOf = (role, level: number) => 10 + 2 * level + roleNumbers(role, level).addedHealth;

async function load(open, world): Promise<Table> {
  const table = await open({ players: 2 });
  await table.importWorld(world);
  await refereeIsIdle(table);
  return table;
}

/** As the world opens, and for a player after a reload. */
async function expectHealth(table: Table, expected: Record<string, number>) {
  for (const seat of [table.gm, table.player1]) {
    for (const [name, health] of Object.entries(expected)) {
      const books = await booksOf(table, name, seat);
      expect([books.health, books.conditions.includes("down")], name).toEqual([health, health === 0]);
    }
    await table.reload(table.gm);
    await refereeIsIdle(table);
  }
}

test("a creature with a role takes today's maximum, and keeps its wounds", async ({ open, generation }) => {
  const world = worldOf("format-2", generation);
  // A standard creature of level 8 had 30 health, and a boss of level 3 had 82.
  const recast = (name, value, role = "standard", level = 8) =>
    Object.assign(named(world.actors, name).system, { role, level, stats: {}, health: { value, max: null } });
  recast("Bandit", 25);
  recast("Hedge witch", null);
  // Its history is another's, as a copy's is.
  recast("Cutpurse", 25).history.owner = "Actor.SomebodyElse0000";
  const { history: none } = named(world.actors, "Rat").system;
  recast("Wolf", 0).history = none;
  named(world.actors, "Wolf").effects = named(world.scenes[0].tokens, "Goblin 3").delta.effects;
  Object.assign(named(world.actors, "Ogre").system, { role: "elite", health: { value: 21, max: 30 } });
  recast("Rat", 80, "boss", 3);
  named(world.scenes[0].tokens, "Rat 2").delta = { system: { health: { value: 70 } } };
  // At level 5 it had 104, and showed its base actor's 80.
  named(world.scenes[0].tokens, "Rat 3").delta = { system: { level: 5 } };

  const table = await load(open, world);
  const [standard, boss] = [maxOf("standard", 8), maxOf("boss", 3)];
  expect([standard, boss, maxOf("boss", 5)].filter((max) => [30, 82, 104].includes(max))).toEqual([]);
  await expectHealth(table, {
    Bandit: standard - 5,
    "Hedge witch": standard,
    Cutpurse: standard - 5,
    Wolf: 0,
    Ogre: 21,
    Rat: boss - 2,
    "Rat 1": boss - 2,
    "Rat 2": boss - 12,
    "Rat 3": maxOf("boss", 5) - 24,
  });

  await table.gm.run(async () => void (await game.actors.getName("Rat").update({ "system.health.value": 50 })));
  await update(table, "Rat 2", { "system.health.value": boss - 15 });
  await undoInHistory(table, "Rat 2", /by hand.*Health −3/s);
  await expectHealth(table, { "Rat 1": 50, "Rat 2": boss - 12 });
});

test("so does an unlinked token with a history, where Undo still works", async ({ open, generation }) => {
  const world = worldOf("format-2-played", generation);
  // A standard creature of level 8 with 22 less health had the Goblin's 8.
  const system = { role: "standard", level: 8, stats: {}, bonuses: { health: -22 } };
  Object.assign(named(world.actors, "Goblin").system, system);

  const table = await load(open, world);
  const max = maxOf("standard", 8) - 22;
  expect(max).toBeGreaterThan(8);
  await expectHealth(table, { Goblin: max, "Goblin 1": max - 6, "Goblin 2": 0, "Goblin 3": max });
  await undoInHistory(table, "Goblin 1", "Bite");
  await undoInHistory(table, "Goblin 2", "Smash");
  await expectHealth(table, { "Goblin 1": max - 4, "Goblin 2": max });
});

test("an old class offers the new levels, and dropping it again brings today's abilities", async ({
  open,
  generation,
}) => {
  const table = await load(open, worldOf("format-2", generation));
  const { player1 } = table;
  const withWeapon = () =>
    player1.run(() => game.user.character.items.filter(({ system }) => system.withWeapon).map(({ name }) => name));
  await levelUpParty(table, 4);
  for (const label of ["Dig In", "Make Room"]) await choose(table, player1, label);
  expect(await withWeapon()).toEqual(["Last Word", "Make Room"]);

  const sheet = await edit(await player1.openSheet());
  await showTab(sheet, "items");
  await dropItem(sheet, "Compendium.rule-of-cool.origins.Item.Fighter000000000");
  await agree(player1);
  await table.settled();
  for (const label of ["Dig In", "Leg Sweep", "Take Last Word", "Make Room"]) await choose(table, player1, label);
  expect((await withWeapon()).toSorted()).toEqual(["Last Word", "Leg Sweep", "Make Room", "Mighty Swing"]);
});
