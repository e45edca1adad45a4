// @module-tag full
import { MATCHES } from "../../src/rules/roles.ts";
import { forecast, importActors, times } from "../browser/steps/forecast.ts";
import { PARTY, readyParty, unfair } from "./support/fair-fights.ts";
import { expect, test } from "./support/index.ts";

test("each creature's matched fight is fair, and so is the adventure's", { timeout: 240_000 }, async ({ open }) => {
  const table = await open({ players: 1 });
  const creatures = await table.gm.run(
    (ids) =>
      ids.map((id) => game.actors.get(id)).map(({ id, name, system: { role, level } }) => ({ id, name, role, level })),
    await importActors(table.gm, "creatures"),
  );
  const idOf = (wanted) => creatures.find(({ name }) => name === wanted).id;
  const fights = [
    ...creatures.map(({ id, name, role, level }) => ({ name, level, foes: times(PARTY / MATCHES[role], id) })),
    { name: "Fondue", level: 1, foes: [idOf("Big Marge"), ...times(4, idOf("Goblin"))] },
  ];
  const [misses, played] = [[], []];
  for await (const { level, party } of readyParty(table, Math.max(...fights.map(({ level }) => level)))) {
    for (const { name, foes } of fights.filter((fight) => fight.level === level)) {
      misses.push(...unfair(name, await forecast(table.gm, party, foes)));
      played.push(name);
    }
  }
  expect(misses).toEqual([]);
  expect(played).toHaveLength(fights.length);
});
