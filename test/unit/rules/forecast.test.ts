import { describe, expect, test } from "vitest";
import { MAX_ROUNDS, simulate } from "../../../src/rules/forecast/forecast.ts";
import { seededDie } from "../../../src/rules/forecast/random.ts";
import { Tactics } from "../../../src/rules/forecast/tactics.ts";
import { checkOdds, OLD_FASHIONED, testOdds, threatOf } from "../../../src/rules/index.ts";

const FIGHTS = 2000;
const flat = (amount, heals = false) => ({ formula: { pools: [], flat: amount }, heals });
const LIMITS = { cost: 1, targets: 1, onSelf: false, uses: Infinity, usesPerRound: Infinity, effects: [] };
/** Without a roll, it always lands. */
const attack = (amount, more = {}) => ({ ...LIMITS, id: "attack", isAttack: true, damage: flat(amount), ...more });
const heal = (amount, more = {}) => ({ ...LIMITS, id: "heal", isAttack: false, damage: flat(amount, true), ...more });
const check = (modifier) => ({ opposed: false, modifier, skillRanks: 0, addends: ["attacks"], against: "body" });
const place = (initiative) => ({ initiative, taken: false });

const fighter = (health, actions = [], more = {}) => ({
  name: "",
  isPlayerCharacter: false,
  dex: 10,
  initiativeModifier: 0,
  health,
  maxHealth: health,
  lastStand: false,
  defenses: { body: 12, mind: 12, presence: 12 },
  saves: { str: 0, dex: 0, knw: 0, luck: 0 },
  actions,
  effects: [],
  added: {},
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
    const effects = [{ key: "poisoned", eachTurn: flat(1), save: { attribute: "str", difficulty: 3 } }];
    expectChance(play([fighter(1)], [fighter(2, [], { effects })]).win, 1 - testOdds({ modifier: 0, difficulty: 3 }));
  });

  test("counts what an effect adds, without stacking it, until it runs out", () => {
    const exposing = (rounds) =>
      attack(0, { damage: undefined, uses: 1, effects: [{ key: "exposed", adds: { moment: -4 }, rounds }] });
    const striker = fighter(1, [attack(1, { roll: check(0) })], { turn: place(3) });
    const secondTry = (...others) => {
      const { endsInRound } = play([striker, ...others], [fighter(1)]);
      return endsInRound[2];
    };
    const odds = (target) => checkOdds({ modifier: 0, skillRanks: 0, target });
    const missed = 1 - odds(12);
    expectChance(secondTry(fighter(1, [exposing(1)]), fighter(1, [exposing(1)])), missed * odds(8));
    const early = fighter(1, [exposing(1)], { turn: place(4) });
    expectChance(secondTry(early), (1 - odds(8)) * odds(12));
  });

  test("gives a Down character a luck save, and one success a fight", () => {
    const fallen = fighter(0, [attack(1)], { maxHealth: 9, lastStand: true });
    const friend = fighter(1, [], { maxHealth: 1 });
    expectChance(play([fallen, friend], [killer()]).win, testOdds({ modifier: 0, difficulty: 3 }));
    const burning = { ...fallen, effects: [{ key: "burning", eachTurn: flat(1) }] };
    expect(play([burning, friend], [fighter(2)]).win).toBe(0);
  });

  test("is won by putting the last foe to sleep, but a friend wakes any other", () => {
    const sleep = attack(0, { damage: undefined, uses: 1, effects: [{ key: "fainted", helpless: true }] });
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

test("the party gangs up on the weakest foe, with the attack that promises most", () => {
  const [weak, strong] = [fighter(2), fighter(20)];
  const usable = [attack(9, { roll: check(0) }), attack(2, { roll: check(5) })];
  const choose = (enemies) =>
    new Tactics(seededDie(1)).choose({ fighter: fighter(1), usable, friends: [], enemies, gangsUp: true });
  expect(choose([strong, weak])).toEqual({ action: usable[1], targets: [weak] });
  expect(choose([strong])).toEqual({ action: usable[0], targets: [strong] });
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
