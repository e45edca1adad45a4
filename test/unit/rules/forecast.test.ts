import { describe, expect, test } from "vitest";
import { ADDENDS } from "../../../src/rules/conditions.ts";
import { MAX_ROUNDS, simulate } from "../../../src/rules/forecast/forecast.ts";
import { checkOdds, OLD_FASHIONED, testOdds, threatOf } from "../../../src/rules/index.ts";
import { NO_TRAITS } from "../../../src/rules/tags.ts";

const FIGHTS = 2000;
const fixed = (flat) => ({ pools: [], flat });
const flat = (amount, heals = false, tags = []) => ({ formula: fixed(amount), heals, tags });
const USUAL = { isAttack: false, isReaction: false, cost: 1, targets: 1, uses: Infinity, usesPerRound: Infinity };
const action = (aim, more) => ({ ...USUAL, aim, extras: [], effects: [], ...more });
/** Without a roll, it always lands. */
const attack = (amount, more = {}) => action("enemies", { isAttack: true, damage: flat(amount), ...more });
const tagged = (amount, tag, more = {}) => attack(amount, { damage: flat(amount, false, [tag]), ...more });
const inflict = (given, more = {}) => attack(0, { damage: undefined, uses: 1, effects: [given], ...more });
const heal = (amount) => action("friends", { damage: flat(amount, true) });
const ploy = (aim, given, more = {}) => action(aim, { usesPerRound: 1, effects: [given], ...more });
const reaction = (given) => action("self", { isReaction: true, effects: [{ ...given, until: "usersTurn" }] });
const check = (modifier) => ({
  opposed: false,
  modifier,
  skillRanks: 0,
  addends: ["attacks"],
  against: "body",
});
const effect = (key, { adds = {}, ...more } = {}) => ({
  key,
  conditions: [key],
  adds: { ...Object.fromEntries(ADDENDS.map((addend) => [addend, 0])), ...adds },
  rounds: Infinity,
  ...more,
});
const traits = (lists) => ({ traits: { ...NO_TRAITS, ...lists } });
const toHit = (target) => checkOdds({ modifier: 0, skillRanks: 0, target });
const place = (initiative) => ({ initiative, taken: false });

const fighter = (health, actions = [], more = {}) => ({
  name: "",
  isPlayerCharacter: false,
  dex: 10,
  initiativeModifier: 0,
  health,
  maxHealth: health,
  defenses: { body: 12, mind: 12, presence: 12 },
  saves: { str: 0, dex: 0, knw: 0, luck: 0 },
  tests: { str: 0, dex: 0, knw: 0, luck: 0 },
  traits: NO_TRAITS,
  actions,
  effects: [],
  ...more,
});

/** Unless they have a `turn` of their own, the party acts first. */
function play(party, foes, options?) {
  const placed = (side, initiative) => side.map((each) => ({ turn: place(initiative), ...each }));
  const work = simulate({ party: placed(party, 2), foes: placed(foes, 1), fights: FIGHTS }, options);
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** Within four standard errors. */
const expectChance = (seen, exact) =>
  expect(Math.abs(seen - exact)).toBeLessThan(4 * Math.sqrt((exact * (1 - exact)) / FIGHTS));

const killer = () => fighter(1, [attack(99)]);

describe("a simulated fight", () => {
  test("gives each fighter one attack a round", () => {
    const result = play([fighter(10, [attack(3)])], [fighter(9, [attack(4)])]);
    expect(result).toMatchObject({ win: 1, rounds: 3, down: 0 });
    expect(result.endsInRound[3]).toBe(1);
  });

  test("lands an attack as often as the exact odds say, under either preset", () => {
    const odds = checkOdds({ modifier: 1, skillRanks: 2, target: 16 });
    const tough = { defenses: { body: 16 } };
    const roll = { ...check(1), skillRanks: 2 };
    expectChance(play([fighter(1, [attack(1, { roll })])], [{ ...killer(), ...tough }]).win, odds);
    const contest = attack(1, { roll: { ...check(8), opposed: true } });
    const contestOdds = testOdds({ modifier: 8, difficulty: 12 }, OLD_FASHIONED);
    expectChance(play([fighter(1, [contest])], [killer()], OLD_FASHIONED).win, contestOdds);
  });

  test("lets each target of a spell save for half", () => {
    const blast = attack(9, { targets: 2, save: { attribute: "dex", difficulty: 3, onSuccess: "half" } });
    const foes = (health) => [health, health].map((each) => fighter(each, [attack(99)]));
    expectChance(play([fighter(1, [blast])], foes(5)).win, (1 - testOdds({ modifier: 0, difficulty: 3 })) ** 2);
    expect(play([fighter(1, [blast])], foes(4)).win).toBe(1);
  });

  test("runs out of limited uses, and is not won if it never ends", () => {
    expect(play([fighter(1, [attack(5, { uses: 2 }), attack(1)])], [fighter(13)]).rounds).toBe(5);
    expect(play([fighter(1, [attack(5, { uses: 2 })])], [fighter(13)])).toMatchObject({ win: 0, rounds: MAX_ROUNDS });
  });

  test("heals a friend who is Down, who then fights on", () => {
    const fallen = fighter(0, [attack(1)], { maxHealth: 9, turn: place(1.5) });
    expect(play([fighter(1, [heal(1)]), fallen], [killer()])).toMatchObject({ win: 1, downByMember: [0, 1] });
  });

  test("counts the health that each member takes and gives back, and none beyond what there is", () => {
    const healer = fighter(1, [heal(9)], { maxHealth: 6 });
    const result = play([healer, fighter(9, [attack(4)])], [fighter(7)]);
    expect(result).toMatchObject({ damageByMember: [0, 7], healingByMember: [5, 0] });
  });

  test("deals damage at the start of each turn, until the save at its end", () => {
    const effects = [effect("poisoned", { eachTurn: flat(1), save: { attribute: "str", difficulty: 3 } })];
    expectChance(play([fighter(1)], [fighter(2, [], { effects })]).win, 1 - testOdds({ modifier: 0, difficulty: 3 }));
  });

  test("counts what an effect adds, without stacking it, until it runs out", () => {
    const exposing = (rounds) => inflict(effect("exposed", { adds: { moment: -4 }, rounds }));
    const striker = fighter(1, [attack(1, { roll: check(0) })], { turn: place(3) });
    const secondTry = (...others) => {
      const { endsInRound } = play([striker, ...others], [fighter(1)]);
      return endsInRound[2];
    };
    const missed = 1 - toHit(12);
    expectChance(secondTry(fighter(1, [exposing(1)]), fighter(1, [exposing(1)])), missed * toHit(8));
    const early = fighter(1, [exposing(1)], { turn: place(4) });
    expectChance(secondTry(early), (1 - toHit(8)) * toHit(12));
  });

  test("gives a Down character a luck save, and one success a fight", () => {
    const fallen = fighter(0, [attack(1)], { maxHealth: 9, lastStand: { attribute: "luck", difficulty: 3 } });
    const friend = fighter(1, [], { maxHealth: 1 });
    expectChance(play([fallen, friend], [killer()]).win, testOdds({ modifier: 0, difficulty: 3 }));
    const burning = { ...fallen, effects: [effect("burning", { eachTurn: flat(1) })] };
    expect(play([burning, friend], [fighter(2)]).win).toBe(0);
  });

  test("is won by putting the last foe to sleep, but a friend wakes any other", () => {
    const sleep = inflict(effect("fainted", { helpless: true }));
    expect(play([fighter(1, [sleep])], [fighter(5)]).win).toBe(1);
    const second = fighter(1, [sleep], { turn: place(0) });
    expect(play([fighter(1, [sleep]), second], [fighter(5), fighter(5)]).win).toBe(0);
  });

  test("rolls one initiative for a group", () => {
    const hero = { ...fighter(1, [attack(1, { targets: 3 })]), isPlayerCharacter: true, turn: undefined };
    const foes = (group) => [1, 2, 3].map(() => ({ ...killer(), turn: undefined, group }));
    // Two rolls of 3d6 tie 4,332 times in 46,656, and the tie is the character's.
    expectChance(play([hero], foes("rats")).win, (1 + 4332 / 46656) / 2);
    expect(play([hero], foes(undefined)).win).toBeLessThan(0.35);
  });
});

/** Of one hero who always hits, against a foe who does nothing. */
const roundsToFell = (actions, health, foe = {}, hero = {}) =>
  play([fighter(1, actions, hero)], [fighter(health, [], foe)]).rounds;

describe("a trick in a simulated fight", () => {
  test("tags halve, double or stop the damage, by a list or through an effect", () => {
    const against = (foe) => roundsToFell([tagged(4, "fire")], 8, foe);
    const lists = [{ resists: ["fire"] }, { weakTo: ["fire"] }, { immuneTo: ["fire"] }, { resists: ["frost"] }];
    expect(lists.map(traits).map(against)).toEqual([4, 1, MAX_ROUNDS, 2]);
    expect(against({ effects: [effect("ward", { ...traits(lists[0]), rounds: 2 })] })).toBe(3);
  });

  test("the Held lose their actions until the end of their next turn, unless they are immune", () => {
    const hero = fighter(2, [inflict(effect("held", { stopsActions: true, until: "nextTurn" }))]);
    const survives = (foe) => play([hero], [fighter(9, [attack(1)], foe)]).rounds;
    expect([survives({}), survives(traits({ immuneTo: ["held"] }))]).toEqual([3, 2]);
  });

  test("a rider's save spares the condition, and leaves the damage", () => {
    const save = { attribute: "str", difficulty: 2, onSuccess: "rider" };
    const sting = attack(3, { uses: 1, save, effects: [effect("poisoned", { eachTurn: flat(1) })] });
    expect(roundsToFell([sting], 3)).toBe(1);
    expectChance(play([fighter(1, [sting])], [fighter(4)]).win, 1 - testOdds({ modifier: 0, difficulty: 2 }));
  });

  const heals = effect("regeneration", { eachTurn: flat(3, true), onlyIf: { condition: "burning", has: false } });

  test("a troll heals unless it burns, and so is worth setting alight", () => {
    expect(roundsToFell([attack(3)], 6, { effects: [heals] })).toBe(MAX_ROUNDS);
    const torch = attack(2, { uses: 1, effects: [effect("burning")] });
    expect(roundsToFell([attack(3), torch], 8, { effects: [heals] })).toBe(3);
  });

  test("a troll that is Down gets up again while its side stands", () => {
    const troll = fighter(0, [attack(9)], { maxHealth: 9, effects: [heals] });
    expect(play([fighter(1)], [troll, fighter(1)])).toMatchObject({ rounds: 1, down: 1 });
  });

  test("an effect counts only once its bearer has its condition", () => {
    const fury = effect("fury", { adds: { damage: 4 }, onlyIf: { condition: "prone", has: true } });
    const foe = fighter(6, [attack(1, { uses: 1, effects: [effect("prone")] })]);
    expect(play([fighter(2, [attack(1)], { effects: [fury] })], [foe]).rounds).toBe(2);
  });

  test("extra damage needs its condition, from an action or from an effect", () => {
    const [extra, exposed] = [{ formula: fixed(3), condition: "exposed" }, { effects: [effect("exposed")] }];
    const sneak = [attack(1, { extras: [extra] })];
    expect([roundsToFell(sneak, 4), roundsToFell(sneak, 4, exposed)]).toEqual([4, 1]);
    const rogue = fighter(1, [attack(1, { roll: check(0) })], { effects: [effect("sly", { extra })] });
    expectChance(play([rogue], [fighter(4, [attack(9)], exposed)]).win, toHit(12));
  });

  test("a contest is held against the target's own attribute, and comes before the attack that it sets up", () => {
    const roll = { opposed: true, modifier: 1, skillRanks: 0, addends: ["tests"], against: "knw" };
    const feint = ploy("enemies", effect("exposed", { until: "nextTurn" }), { roll });
    const rogue = fighter(1, [attack(1, { extras: [{ formula: fixed(9), condition: "exposed" }] }), feint]);
    const { win } = play([rogue], [fighter(9, [attack(9)], { tests: { knw: 4 } })]);
    expectChance(win, testOdds({ modifier: 1, difficulty: 4 }));
  });

  test("a guard lasts until its user's next turn starts", () => {
    const guard = ploy("self", effect("guard", { adds: { moment: 4 }, until: "usersTurn" }), { uses: 1 });
    const { endsInRound } = play([fighter(1, [guard])], [fighter(1, [attack(1, { roll: check(0) })])]);
    expectChance(endsInRound[1], toHit(16));
    expectChance(endsInRound[2], (1 - toHit(16)) * toHit(12));
  });

  test("help goes to a friend, and counts for one roll", () => {
    const help = ploy("others", effect("help", { adds: { attacks: 4 }, once: true }), { uses: 1 });
    const friend = fighter(1, [attack(1, { roll: check(0) })], { turn: place(1.5) });
    const { endsInRound } = play([fighter(1, [help]), friend], [fighter(1)]);
    expectChance(endsInRound[1], toHit(8));
    expectChance(endsInRound[2], (1 - toHit(8)) * toHit(12));
  });

  const shield = reaction(effect("shield", { adds: { defense: 4 } }));
  const archer = (modifier) => fighter(9, [attack(1, { roll: check(modifier) })]);

  test("a reaction turns a hit into a miss, but not a critical, and is spent only then", () => {
    const once = [fighter(1, [{ ...shield, uses: 1 }])];
    const { endsInRound } = play(once, [archer(0)]);
    expectChance(endsInRound[1], toHit(16));
    expectChance(endsInRound[2], (toHit(12) - toHit(16)) * toHit(12) + (1 - toHit(12)) * toHit(16));
    const wall = reaction(effect("wall", { adds: { defense: 99 } }));
    expectChance(play([fighter(1, [wall])], [archer(0)]).down, 1 - (215 / 216) ** MAX_ROUNDS);
  });

  test("a reaction's resistance counts against the hit, and needs an action", () => {
    const ward = reaction(effect("ward", traits({ resists: ["fire"] })));
    const lasts = (...actions) => play([fighter(8, [ward, ...actions])], [fighter(99, [tagged(4, "fire")])]).rounds;
    expect([lasts(attack(1)), lasts(attack(1, { cost: 2 }))]).toEqual([4, 2]);
  });

  test("an action is kept for a reaction that promises more than a guard", () => {
    const guard = (moment) => ploy("self", effect("guard", { adds: { moment }, until: "usersTurn" }));
    const felled = (moment) => play([fighter(1, [shield, guard(moment), attack(1)])], [archer(0)]).endsInRound[1];
    expectChance(felled(2), toHit(16));
    expectChance(felled(5), toHit(17));
  });
});

test("the party gangs up on the weakest foe that it can harm, with the attack that promises most", () => {
  const hero = fighter(1, [attack(9, { roll: check(0), uses: 1 }), tagged(2, "fire", { uses: 1 })], { turn: place(3) });
  const dealt = (...foes) => play([hero], foes).damageByMember[0];
  const slayer = (health, more) => fighter(health, [attack(9)], more);
  expect(dealt(slayer(20), slayer(2))).toBe(2);
  expectChance(dealt(slayer(20)) / 9, toHit(12));
  hero.actions.shift();
  expect(dealt(slayer(1, traits({ immuneTo: ["fire"] })), slayer(20))).toBe(2);
});

test.each([
  [1, 0.19, "easy"],
  [0.9, 0.2, "fair"],
  [0.9, 0.5, "fair"],
  [1, 0.51, "hard"],
  [0.89, 0.3, "hard"],
  [0.59, 1, "deadly"],
])("a fight won %d of the time, with somebody Down in %d, is %s", (win, down, word) => {
  expect(threatOf({ win, down })).toBe(word);
});
