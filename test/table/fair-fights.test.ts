// @module-tag full
import { FAIR } from "../../src/rules/forecast/forecast.ts";
import { checkOdds, ROLES } from "../../src/rules/index.ts";
import { MATCHES } from "../../src/rules/roles.ts";
import { createCreature, forecast, importActors, times } from "../browser/steps/forecast.ts";
import { expect, test } from "./support/index.ts";

const ROLE_LEVELS = [1, 3, 5, 8];
const PARTY = 4;

/** The four ready characters at each level in turn, by the GM's own Level up. They leave their choices open. */
async function* readyParty(table) {
  const party = await importActors(table.gm, "characters");
  for (let level = 1; level <= ROLE_LEVELS.at(-1); level++) {
    yield { level, party };
    await table.gm.run(async (ids) => {
      for (const id of ids) await game.actors.get(id).levelUp();
    }, party);
    await table.settled();
  }
}

const within = (value, { min, max }) => value >= min && value <= max;

/** Nothing, if it is fair. */
const unfair = (name, { win, rounds, down }) =>
  win >= FAIR.win && within(rounds, FAIR.rounds) && within(down, FAIR.down) ? [] : [{ name, win, rounds, down }];

/** With the best attack that they can make all day. */
function chanceToHit({ actions }, { defenses }) {
  const rolls = actions.filter(({ isAttack, uses }) => isAttack && uses === Infinity).flatMap(({ roll }) => roll ?? []);
  return Math.max(...rolls.map((roll) => checkOdds({ ...roll, target: defenses[roll.against] })));
}

test("each role's matched fight is fair at levels 1, 3, 5 and 8", { timeout: 240_000 }, async ({ open }) => {
  const table = await open({ players: 1 });
  const misses = [];
  for await (const { level, party } of readyParty(table)) {
    for (const role of ROLE_LEVELS.includes(level) ? ROLES : []) {
      const foe = await createCreature(table.gm, { name: role, role, level });
      const result = await forecast(table.gm, party, times(PARTY / MATCHES[role], foe));
      misses.push(...unfair(`${role} ${level}`, result));
      if (role !== "standard") continue;
      const hits = result.sides.party.map((hero) => ({
        level,
        name: hero.name,
        hits: chanceToHit(hero, result.sides.foes[0]),
      }));
      misses.push(...hits.filter((each) => !within(each.hits, { min: 0.6, max: 0.85 })));
    }
  }
  expect(misses).toEqual([]);
});

test("so is each creature's in the bestiary, and the adventure's fight", { timeout: 240_000 }, async ({ open }) => {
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
  for await (const { level, party } of readyParty(table)) {
    for (const { name, foes } of fights.filter((fight) => fight.level === level)) {
      misses.push(...unfair(name, await forecast(table.gm, party, foes)));
      played.push(name);
    }
  }
  expect(misses).toEqual([]);
  expect(played).toHaveLength(fights.length);
});
