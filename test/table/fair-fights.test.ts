// The rulebook's measure of a role, and of a class: the ready party, with its levels spent on fighting.
import { checkOdds, FULL_GAME, meanDamage, OLD_FASHIONED, ROLES, testOdds } from "../../src/rules/index.ts";
import { MATCHES } from "../../src/rules/roles.ts";
import { createCreature, forecast, times } from "../browser/steps/forecast.ts";
import { configure } from "../browser/steps/world.ts";
import { BUILDS, PARTY, readyParty, unfair, within } from "./support/fair-fights.ts";
import { expect, test } from "./support/index.ts";

const HITS = { min: 0.6, max: 0.85 };
const FAILS_SAVE = { min: 0.4, max: 0.7 };
/** How many times another's damage a class may do, and how many times the plain attack's a limited one must. */
const HALF_AGAIN = 1.5;

/** In the party's order: each one's class, and their items by id. */
const heroesOf = ({ gm }, party: string[]) =>
  gm.run(
    (ids) =>
      ids.map((id) => {
        const { items } = game.actors.get(id);
        return {
          className: items.find(({ system }) => system.kind === "class").name,
          items: Object.fromEntries(items.map(({ id: key, name, type }) => [key, { name, type }])),
        };
      }),
    party,
  );

const chanceToHit = ({ roll }, { defenses }, options) =>
  roll.opposed
    ? testOdds({ modifier: roll.modifier, difficulty: defenses[roll.against] }, options)
    : checkOdds({ ...roll, target: defenses[roll.against] });

/** The chances of a hero against a standard creature that are not as the rulebook says. */
function wrongChances({ className, items }, { actions }, foe, options) {
  // Without major actions, everybody fights with a weapon.
  const main = options.majorActions
    ? actions.filter(({ id }) => items[id]?.name === BUILDS[className].attack)
    : actions.filter(({ id }) => items[id]?.type === "weapon");
  const hits = Math.max(...main.map((action) => chanceToHit(action, foe, options)));
  const saves = actions
    .filter(({ id, save }) => items[id] && save)
    .map(({ id, save }) => ({
      name: items[id].name,
      fails: 1 - testOdds({ modifier: foe.saves[save.attribute], difficulty: save.difficulty }, options),
    }));
  return [
    ...(within(hits, HITS) ? [] : [{ className, hits }]),
    ...saves.filter(({ fails }) => !within(fails, FAILS_SAVE)),
  ];
}

/** Over one matched fight of each role. Healing counts as damage does, and control is not counted at all. */
function outclassed(heroes, results) {
  const totalOf = (key, member) => results.reduce((total, result) => total + result[key][member], 0) / results.length;
  const most = Math.max(...heroes.map((_, member) => totalOf("damageByMember", member)));
  return heroes
    .map(({ className }, member) => ({
      className,
      most,
      damage: totalOf("damageByMember", member),
      healing: totalOf("healingByMember", member),
    }))
    .filter(({ damage, healing }) => most > HALF_AGAIN * (damage + healing));
}

async function expectTheMeasure(open, levels: number[], options = FULL_GAME) {
  const table = await open({ players: 1 });
  if (options !== FULL_GAME) await configure(table, options);
  const [misses, played] = [[], []];
  for await (const { level, party } of readyParty(table, levels.at(-1))) {
    if (!levels.includes(level)) continue;
    const fight = async (role, at) =>
      forecast(
        table.gm,
        party,
        times(PARTY / MATCHES[role], await createCreature(table.gm, { name: role, role, level: at })),
      );
    const results = [];
    for (const role of ROLES) results.push(await fight(role, level));
    const [heroes, { sides }] = [await heroesOf(table, party), results[ROLES.indexOf("standard")]];
    const { threat } = await fight("boss", level + 10);
    const found = [
      ...ROLES.flatMap((role, index) => unfair(role, results[index])),
      ...heroes.flatMap((hero, member) => wrongChances(hero, sides.party[member], sides.foes[0], options)),
      ...(options.majorActions ? outclassed(heroes, results) : []),
      ...(threat === "deadly" ? [] : [{ name: "a boss ten levels up", threat }]),
    ];
    if (found.length) misses.push({ level, found });
    played.push(level);
  }
  expect(misses).toEqual([]);
  expect(played).toEqual(levels);
}

test("the roles are fair and the classes are even, at levels 1 and 8", ({ open }) => expectTheMeasure(open, [1, 8]));

test("so they are at each level to 10, and at 15 and 20", { tags: "full" }, ({ open }) =>
  expectTheMeasure(open, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 20]),
);

test("the roles are fair in the old-fashioned game, at levels 1, 5 and 10", { tags: "full" }, ({ open }) =>
  expectTheMeasure(open, [1, 5, 10], OLD_FASHIONED),
);

/** The forecast leaves out a spell that takes rounds, so it is read as one of an action. Gives those rounds, by id. */
const hurrySpells = ({ gm }, party: string[]) =>
  gm.run(async (ids) => {
    const spells = ids.flatMap((id) => game.actors.get(id).items.filter(({ type }) => type === "spell"));
    const slow = spells.filter(({ system }) => system.castingTime.units === "rounds");
    const rounds = Object.fromEntries(slow.map(({ id, system }) => [id, system.castingTime.value]));
    for (const spell of slow) await spell.update({ "system.castingTime": { value: 1, units: "actions" } });
    return rounds;
  }, party);

test(
  "every limited attack is worth its use, and has a fair save, at every level",
  { tags: "full" },
  async ({ open }) => {
    const table = await open({ players: 1 });
    const foe = await createCreature(table.gm, { name: "Dummy", role: "standard", level: 1 });
    const damageOf = ({ damage }) => (damage ? meanDamage(damage.formula) : 0);
    const [misses, measured, rounds] = [[], new Set(), {}];
    for await (const { level, party } of readyParty(table, 20, { takesAll: true })) {
      Object.assign(rounds, await hurrySpells(table, party));
      await table.gm.run(
        async ([id, to]) => void (await game.actors.get(id).update({ "system.level": to })),
        [foe, level],
      );
      const [{ sides }, heroes] = [await forecast(table.gm, party, [foe]), await heroesOf(table, party)];
      for (const [member, { actions }] of sides.party.entries()) {
        const { items } = heroes[member];
        const attacks = actions.filter(({ isAttack }) => isAttack);
        const plain = Math.max(...attacks.filter(({ uses }) => uses === Infinity).map(damageOf));
        for (const attack of attacks.filter(({ uses }) => uses < Infinity)) {
          const [{ name }, damage] = [items[attack.id], (damageOf(attack) * attack.targets) / (rounds[attack.id] ?? 1)];
          if (damage < HALF_AGAIN * plain && !attack.effects.length) misses.push({ level, name, damage, plain });
          measured.add(name);
        }
        misses.push(...wrongChances(heroes[member], { actions }, sides.foes[0], FULL_GAME));
      }
    }
    expect(misses).toEqual([]);
    expect([...measured]).toEqual(
      expect.arrayContaining(["Mighty Swing", "Lights Out", "Call Lightning", "Final Notice"]),
    );
  },
);
