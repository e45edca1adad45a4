// @module-tag full
import { readFileSync } from "node:fs";
import { FAIR } from "../../src/rules/forecast/threat.ts";
import { MATCHES } from "../../src/rules/roles.ts";
import { importStarterSet, PARTY as HEROES } from "../browser/steps/adventure.ts";
import { forecast, importActors, times } from "../browser/steps/forecast.ts";
import { PARTY, readyParty, unfair } from "./support/fair-fights.ts";
import { expect, test } from "./support/index.ts";

const LAST_LEVEL = 20;

/** Each creature's matched fight, once it and the party have moved this many levels from its own. */
async function matchedFights(table, shift: number) {
  const creatures = await table.gm.run(
    (ids) =>
      ids
        .map((id) => game.actors.get(id))
        .map(({ id, name, items, system: { role, level } }) => ({
          id,
          name,
          role,
          level,
          items: items.map((item) => item.name),
        })),
    await importActors(table.gm, "creatures"),
  );
  const fights = [];
  for await (const { level, party } of readyParty(table, LAST_LEVEL)) {
    for (const { id, name, role } of creatures.filter((each) => each.level + shift === level)) {
      await table.gm.run(
        async ([moved, system]) => void (await game.actors.get(moved).update({ system })),
        [id, { level }],
      );
      fights.push({ name, ...(await forecast(table.gm, party, times(PARTY / MATCHES[role], id))) });
    }
  }
  return { creatures, fights };
}

test("each creature's matched fight is fair, with its trick", { timeout: 240_000 }, async ({ open }) => {
  const { creatures, fights } = await matchedFights(await open({ players: 1 }), 0);
  expect(fights.flatMap((fight) => unfair(fight.name, fight))).toEqual([]);
  expect(fights).toHaveLength(creatures.length);
  // A trick that the forecast leaves out would not have been weighed.
  const leftOut = fights.flatMap((fight) => fight.leftOut);
  expect(leftOut.filter((name) => creatures.some(({ items }) => items.includes(name)))).toEqual([]);
});

test.for([-3, 3])(
  "a creature moved by %i levels stays near its match",
  { timeout: 240_000 },
  async (shift, { open }) => {
    const { fights } = await matchedFights(await open({ players: 1 }), shift);
    const isNear = ({ win, down }) => win >= FAIR.win && down >= FAIR.down.min - 0.1 && down <= FAIR.down.max + 0.1;
    expect(fights.filter((fight) => !isNear(fight)).map(({ name, win, down }) => ({ name, win, down }))).toEqual([]);
    expect(fights.length).toBeGreaterThan(20);
  },
);

test("the adventure's fight is as fair as its text says, for four heroes and for any three", async ({ open }) => {
  const text = readFileSync("packs/adventure/adventure.md", "utf8").replaceAll(/\s+/g, " ");
  expect(text).toContain(
    "should call this fight fair. For three players, delete the goblins first, and it is fair again.",
  );
  const table = await open({ players: 1, empty: true, adventure: true });
  await importStarterSet(table);
  const { party, marge, goblins } = await table.gm.run((names) => {
    const tokens = game.scenes.getName("Inside the Mill").tokens.contents;
    const called = (start) => tokens.filter(({ name }) => name.startsWith(start)).map(({ actor }) => actor.uuid);
    return {
      party: names.map((name) => game.actors.getName(name).id),
      marge: called("Big Marge"),
      goblins: called("Goblin"),
    };
  }, HEROES);
  expect(goblins).toHaveLength(4);
  const fondue = async () => unfair("Fondue", await forecast(table.gm, party, [...marge, ...goblins]));
  expect(await fondue()).toEqual([]);

  for (const absent of party) {
    const three = party.filter((id) => id !== absent);
    expect((await forecast(table.gm, three, marge)).threat).toBe("fair");
  }

  await table.gm.run(async (warned) => {
    for (const uuid of warned) await fromUuidSync(uuid).toggleStatusEffect("inCover");
  }, goblins);
  expect(await fondue()).toEqual([]);
});
