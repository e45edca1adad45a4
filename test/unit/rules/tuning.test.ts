import { describe, expect, test } from "vitest";
import { simulate } from "../../../src/rules/forecast/forecast.ts";
import { groupsFor } from "../../../src/rules/forecast/groups.ts";
import { changesBetween, THREATS } from "../../../src/rules/forecast/mixes.ts";
import { tune } from "../../../src/rules/forecast/tune.ts";
import { threatOf } from "../../../src/rules/index.ts";
import { hasRoom, placesAround } from "../../../src/rules/map/room.ts";
import { NO_TRAITS } from "../../../src/rules/tags.ts";

function finish(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

const fighter = (health, flat, modifier = 3) => ({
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
  effects: [],
  actions: [
    {
      aim: "enemies",
      isAttack: true,
      cost: 1,
      targets: 1,
      uses: Infinity,
      usesPerRound: Infinity,
      roll: { opposed: false, modifier, skillRanks: 0, addends: ["attacks"], against: "body" },
      damage: { formula: { pools: [{ count: 1, faces: 6 }], flat }, heals: false, tags: [] },
      extras: [],
      effects: [],
    },
  ],
});

const HERO = fighter(20, 3);
const PARTY = [HERO, HERO, HERO];
const kind = (size, count, level, more = {}) => ({
  size,
  count,
  level,
  least: { count: 1, level: 0 },
  most: { count: 100, level: 30 },
  ...more,
});
const fixed = (size, count, level) => kind(size, count, level, { least: { count: 1, level }, most: { count, level } });
const foesIn = (kinds, mix) =>
  mix.flatMap(({ count, level }, index) =>
    Array.from({ length: count }, () =>
      fighter(Math.ceil(kinds[index].size * (10 + 3 * level)), Math.floor(level / 2)),
    ),
  );

function tuned(kinds, threat, more = {}) {
  function* foesOf(mix) {
    yield;
    return foesIn(kinds, mix);
  }
  return finish(tune({ party: PARTY, kinds, foesOf, threat, maxFoes: 97, seed: 5, ...more }));
}

const forecastOf = (kinds, mix) => finish(simulate({ party: PARTY, foes: foesIn(kinds, mix), seed: 5 }));

describe("a search", () => {
  test.each(THREATS)("reaches %s from both sides with every kind, and gives the full forecast of its mix", (threat) => {
    for (const kinds of [
      [kind(1, 1, 0), kind(0.3, 1, 0)],
      [kind(1, 6, 12), kind(0.3, 9, 9)],
    ]) {
      const { mix, forecast, reached } = tuned(kinds, threat);
      expect([reached, threatOf(forecast)]).toEqual([true, threat]);
      expect(forecast).toEqual(forecastOf(kinds, mix));
      expect(mix.every(({ count }) => count > 0)).toBe(true);
    }
  });

  test("leaves alone a fight that has the threat", () => {
    const kinds = [kind(1, 3, 2)];
    expect(tuned(kinds, threatOf(forecastOf(kinds, kinds))).mix).toEqual([{ count: 3, level: 2 }]);
  });

  test.each(["fair", "hard", "deadly"])("finds no mix of fewer changes that is %s", (threat) => {
    const kinds = [kind(1, 2, 1)];
    const changes = changesBetween(kinds, tuned(kinds, threat).mix);
    const smaller = [1, 2, 3, 4, 5, 6]
      .flatMap((count) => [0, 1, 2, 3, 4, 5].map((level) => [{ count, level }]))
      .filter((mix) => changesBetween(kinds, mix) < changes);
    expect(smaller.length).toBeGreaterThan(0);
    expect(smaller.map((mix) => threatOf(forecastOf(kinds, mix)))).not.toContain(threat);
  });

  test("gives one answer for one seed", () => {
    const kinds = [kind(1, 1, 1), kind(0.3, 2, 1)];
    expect(tuned(kinds, "hard")).toEqual(tuned(kinds, "hard"));
  });

  test("drops a kind only if nothing else works, and then the one that is too much", () => {
    const { mix, reached } = tuned([kind(1, 2, 1), fixed(20, 1, 20), kind(0.3, 2, 1)], "easy");
    expect(reached).toBe(true);
    expect(mix.map(({ count }) => count > 0)).toEqual([true, false, true]);
  });

  test("gives the nearest if no mix reaches the threat, within each kind's limits and the most foes", () => {
    const rats = kind(0.3, 1, 0, { most: { count: 100, level: 0 } });
    expect(tuned([rats], "deadly", { maxFoes: 6 })).toMatchObject({ reached: false, mix: [{ count: 6, level: 0 }] });
    expect(tuned([kind(40, 3, 9)], "easy")).toMatchObject({ reached: false, mix: [{ count: 1, level: 0 }] });
    expect(tuned([fixed(20, 1, 20)], "easy")).toMatchObject({ reached: false, mix: [{ count: 1, level: 20 }] });
  });

  test("keeps every kind where somebody is Down already, and no fight can be easy", () => {
    const party = [...PARTY, { ...HERO, health: 0 }];
    const { mix, forecast, reached } = tuned([kind(1, 3, 4), kind(0.3, 2, 1)], "easy", { party });
    expect([reached, forecast.win > 0.85, mix.every(({ count }) => count > 0)]).toEqual([false, true, true]);
  });

  test("tells of its progress", () => {
    const told = [];
    tuned([kind(1, 1, 1)], "hard", { onProgress: (done) => told.push(done) });
    expect(told.length).toBeGreaterThan(2);
    expect(told).toEqual(told.toSorted((a, b) => a - b));
  });
});

describe("groups on offer", () => {
  const bestiary = ["minion", "standard", "elite", "boss"].flatMap((role) =>
    [1, 5, 9].map((level) => ({ role, level })),
  );
  const asked = { levels: [5, 5, 5, 5], threat: "fair" } as const;

  test("have three shapes, near the party's level, and share no creature", () => {
    const groups = groupsFor(bestiary, asked);
    const roles = groups.map((group) =>
      group.map(({ creature, count }) => `${count} ${creature.role} ${creature.level}`),
    );
    expect(new Set(groups.flat().map(({ creature }) => creature)).size).toBe(groups.flat().length);
    expect(roles.slice(0, 3)).toEqual([["4 standard 5"], ["1 elite 5", "8 minion 5"], ["1 boss 5"]]);
  });

  test("are as many as there are creatures, if those are few", () => {
    expect([0, 1, 2, 3].map((count) => groupsFor(bestiary.slice(0, count), asked).length)).toEqual([0, 1, 2, 3]);
  });
});

describe("a new token's place", () => {
  const ground = (walls, grid = "squares") => ({ grid, walls, bounds: { from: { x: 0, y: 0 }, to: { x: 6, y: 6 } } });
  const wall = (x, y, toX, toY) => ({ from: { x, y }, to: { x: toX, y: toY } });

  test("is on the map, and on this side of a wall, even one through the middle of spaces", () => {
    expect(placesAround({ x: 0, y: 0 }, ground([wall(2, 0, 2, 6)]))).toHaveLength(12);
    const beyond = placesAround({ x: 0, y: 1 }, ground([wall(0, 0, 6, 6)])).filter(({ x, y }) => x >= y);
    expect(beyond).toEqual([]);
  });

  test("on hexes is a hex", () => {
    const [, ...neighbours] = placesAround({ x: 3, y: 3 }, ground([], "hexRows")).slice(0, 7);
    for (const { x, y } of neighbours) expect(Math.hypot(x - 3, y - 3)).toBeCloseTo(1);
  });

  test("has room for all of a large token", () => {
    const [large, room] = [{ width: 2, height: 2 }, ground([wall(2, 0, 2, 6)])];
    const fits = (x, y) => hasRoom({ x, y }, large, [{ x: 1.5, y: 3.5 }], room);
    expect([fits(0, 0), fits(1, 0), fits(0, 2), fits(0, 5)]).toEqual([true, false, false, false]);
  });
});
