// @module-tag full
import { checkOdds, ROLES } from "../../src/rules/index.ts";
import { MATCHES } from "../../src/rules/roles.ts";
import { createCreature, forecast, times } from "../browser/steps/forecast.ts";
import { PARTY, readyParty, unfair, within } from "./support/fair-fights.ts";
import { expect, test } from "./support/index.ts";

const ROLE_LEVELS = [1, 3, 5, 8];

/** With the best attack that they can make all day. */
function chanceToHit({ actions }, { defenses }) {
  const rolls = actions.filter(({ isAttack, uses }) => isAttack && uses === Infinity).flatMap(({ roll }) => roll ?? []);
  return Math.max(...rolls.map((roll) => checkOdds({ ...roll, target: defenses[roll.against] })));
}

test("each role's matched fight is fair at levels 1, 3, 5 and 8", { timeout: 240_000 }, async ({ open }) => {
  const table = await open({ players: 1 });
  const misses = [];
  for await (const { level, party } of readyParty(table, ROLE_LEVELS.at(-1))) {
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
