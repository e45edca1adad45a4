import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { catches, isInside, layArea, SHAPES } from "../../../src/rules/map/areas.ts";
import { DIAGONALS, pacesBetween, spacesUnder } from "../../../src/rules/map/grid.ts";
import { actionsToMove } from "../../../src/rules/map/moving.ts";
import { isBehindWall, isWalledOff } from "../../../src/rules/map/walls.ts";
import { forAll, whole } from "./properties.ts";

const at = (x, y, z = 0) => ({ x: x + 0.5, y: y + 0.5, z });
const squares = (diagonals = "equidistant") => ({ kind: "squares", diagonals });
const paces = (grid, one, other) => pacesBetween(grid, [one], [other]);
const wall = (fromX, fromY, toX, toY, more = {}) => ({ from: { x: fromX, y: fromY }, to: { x: toX, y: toY }, ...more });

const near = whole(-12, 12);
const square = fc.tuple(near, near, whole(-3, 3)).map((place) => at(...place));
const diagonals = fc.constantFrom(...Object.keys(DIAGONALS));
const anyWall = fc.tuple(near, near, near, near).map((ends) => wall(...ends));

/** The least that single steps cost from the middle to each place, by a search that knows no formula. */
function walk(steps, reach) {
  const costs = new Map([["0,0", 0]]);
  for (const [key] of costs) {
    const changed = [key];
    while (changed.length) {
      const from = changed.pop();
      const [x, y] = from.split(",").map(Number);
      for (const [right, down, cost] of steps) {
        const [to, total] = [`${x + right},${y + down}`, costs.get(from) + cost];
        if (Math.max(Math.abs(x + right), Math.abs(y + down)) > reach || (costs.get(to) ?? Infinity) <= total) continue;
        costs.set(to, total);
        changed.unshift(to);
      }
    }
  }
  return [...costs].map(([key, cost]) => [...key.split(",").map(Number), cost]);
}

const both = (steps) =>
  steps.flatMap(([x, y, cost]) => [
    [x, y, cost],
    [-x, -y, cost],
  ]);

describe("distance", () => {
  test.each([
    ["equidistant", 1],
    ["exact", Math.SQRT2],
    ["approximate", 1.5],
    ["rectilinear", 2],
    ["illegal", Infinity],
  ])("on %s squares it is the cheapest walk, with a half rounded down", (rule, cost) => {
    for (const [x, y, least] of walk(
      both([
        [1, 0, 1],
        [0, 1, 1],
        [1, 1, cost],
        [1, -1, cost],
      ]),
      6,
    ))
      expect(paces(squares(rule), at(0, 0), at(x, y))).toBe(Math.max(0, Math.ceil(least - 0.5)));
  });

  test("diagonals may cost 1 and 2 in turn, either first", () => {
    const along = (rule) => [1, 2, 3, 4].map((steps) => paces(squares(rule), at(0, 0), at(steps, steps)));
    expect(along("oneThenTwo")).toEqual([1, 3, 4, 6]);
    expect(along("twoThenOne")).toEqual([2, 3, 5, 6]);
  });

  test.each(["hexRows", "hexColumns"])("on %s it is the fewest steps from hex to hex", (kind) => {
    for (const [step, line, least] of walk(
      both([
        [1, 0, 1],
        [0, 1, 1],
        [1, -1, 1],
      ]),
      6,
    )) {
      const [along, across] = [step + line / 2, (line * Math.sqrt(3)) / 2];
      const to = kind === "hexRows" ? at(along, across) : at(across, along);
      expect(paces({ kind, diagonals: "equidistant" }, at(0, 0), to)).toBe(least);
    }
  });

  test("with no grid it is the straight line, and tokens that touch are neighbours", () => {
    const grid = { kind: "none", diagonals: "equidistant" };
    expect([at(3, 4), at(1, 1), at(0, 0), at(2, 3, 6)].map((to) => paces(grid, at(0, 0), to))).toEqual([5, 1, 0, 7]);
  });

  test("it is the same both ways, and height counts as a third axis", () => {
    forAll({ diagonals, one: square, other: square }, ({ diagonals: rule, one, other }) => {
      const tipped = ({ x, y, z }) => ({ x: z, y, z: x });
      expect(paces(squares(rule), other, one)).toBe(paces(squares(rule), one, other));
      expect(paces(squares(rule), tipped(one), tipped(other))).toBe(paces(squares(rule), one, other));
    });
  });

  test("a large token is as near as its nearest space", () => {
    forAll(
      { size: whole(1, 4), gap: whole(0, 9), row: whole(0, 3), diagonals },
      ({ size, gap, row, diagonals: rule }) => {
        const large = spacesUnder({ x: 0, y: 0, z: 0 }, size, size);
        expect(pacesBetween(squares(rule), large, [at(size + gap, row % size)])).toBe(gap + 1);
      },
    );
  });
});

describe("walls", () => {
  test("a closed room hides all that is outside from all that is inside, through its corners too", () => {
    const room = [wall(-4, -4, 4, -4), wall(4, -4, 4, 4), wall(4, 4, -4, 4), wall(-4, 4, -4, -4)];
    const isIn = ({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) < 4;
    const inner = fc.tuple(whole(-4, 3), whole(-4, 3)).map((place) => at(...place));
    forAll({ one: inner, other: square }, ({ one, other }) => isWalledOff(room, one, other) === !isIn(other), 400);
    expect(isWalledOff(room, at(3, 3), at(4, 4))).toBe(true);
  });

  test("a wall blocks both ways, and more walls never clear the way", () => {
    forAll({ walls: fc.array(anyWall), more: anyWall, one: square, other: square }, ({ walls, more, one, other }) => {
      const isBlocked = isWalledOff(walls, one, other);
      return isWalledOff(walls, other, one) === isBlocked && (!isBlocked || isWalledOff([more, ...walls], one, other));
    });
  });

  test("a limited wall blocks only behind another, and a one-way wall from one side", () => {
    const limited = (x, from = -5, to = 5) => wall(x, from, x, to, { limited: true });
    const [here, there] = [
      { x: 0, y: 0 },
      { x: 5, y: 0 },
    ];
    expect(isWalledOff([limited(2)], here, there)).toBe(false);
    expect(isWalledOff([limited(2, -5, 0), limited(2, 0, 5)], here, there)).toBe(false);
    expect(isWalledOff([limited(2), limited(3)], here, there)).toBe(true);
    const oneWay = [wall(2, -5, 2, 5, { openFrom: 1 })];
    expect([isWalledOff(oneWay, here, there), isWalledOff(oneWay, there, here)]).toEqual([false, true]);
  });

  test("a large token that sticks out is not behind the wall", () => {
    const [pillar, user] = [[wall(2, 0, 2, 1)], [at(0, 0)]];
    expect(isBehindWall(pillar, user, [at(3, 0)])).toBe(true);
    expect(isBehindWall(pillar, user, spacesUnder({ x: 3, y: 0, z: 0 }, 3, 3))).toBe(false);
  });
});

describe("areas", () => {
  /** The squares that it covers, from 3 above the user to 3 below. The user stands at the left of the middle row. */
  const picture = (area) =>
    [-3, -2, -1, 0, 1, 2, 3].map((y) => [0, 1, 2, 3, 4, 5].map((x) => (isInside(area, at(x, y)) ? "#" : ".")).join(""));

  test("each shape covers the spaces whose centres are inside it or on its edge", () => {
    const laid = (kind, size) => picture(layArea(kind, size, [at(0, 0)], at(3, 0)));
    expect(laid("burst", 2)).toEqual(["......", "...#..", "..###.", ".#####", "..###.", "...#..", "......"]);
    expect(laid("aura", 2)).toEqual(["......", "#.....", "##....", "###...", "##....", "#.....", "......"]);
    expect(laid("cone", 4)).toEqual(["......", "..##..", ".###..", "#####.", ".###..", "..##..", "......"]);
    expect(laid("line", 4)).toEqual(["......", "......", "......", "#####.", "......", "......", "......"]);
  });

  test("turning the map turns the area, and a larger one catches all that a smaller does", () => {
    const turned = ({ x, y, z }) => ({ x: -y, y: x, z });
    const given = { kind: fc.constantFrom(...SHAPES), size: whole(1, 15), user: square, aim: square, spot: square };
    forAll(
      given,
      ({ kind, size, user, aim, spot }) => {
        fc.pre(JSON.stringify(user) !== JSON.stringify(aim));
        const inside = isInside(layArea(kind, size, [user], aim), spot);
        expect(isInside(layArea(kind, size, [turned(user)], turned(aim)), turned(spot))).toBe(inside);
        expect(!inside || isInside(layArea(kind, size + 1, [user], aim), spot)).toBe(true);
      },
      400,
    );
  });

  test("what is aimed at is caught if it is near enough, above the user too", () => {
    forAll({ kind: fc.constantFrom(...SHAPES), user: square, aim: square }, ({ kind, user, aim }) =>
      catches(layArea(kind, 40, [user], aim), [], [aim]),
    );
  });

  test("a wall shelters from the origin, which for a burst is not the user", () => {
    const [walls, user, aim] = [[wall(2, -5, 2, 5)], [at(0, 0)], at(3, 0)];
    const caught = (kind) => [at(1, 0), at(4, 0)].map((spot) => catches(layArea(kind, 5, user, aim), walls, [spot]));
    expect([caught("burst"), caught("cone")]).toEqual([
      [false, true],
      [true, false],
    ]);
  });

  test("a large user's aura reaches as far from its sides as a small one's", () => {
    const aura = layArea("aura", 1, spacesUnder({ x: 0, y: 0, z: 0 }, 3, 3), at(1, 1));
    expect([at(3, 1), at(4, 1)].map((spot) => isInside(aura, spot))).toEqual([true, false]);
  });
});

test("the first pace is free, and each speed's worth that is begun costs an action", () => {
  expect([0, 1, 2, 6, 7, 12, 13].map((walked) => actionsToMove(walked, 6))).toEqual([0, 0, 1, 1, 2, 2, 3]);
  expect([0, 1].map((walked) => actionsToMove(walked, 0))).toEqual([0, Infinity]);
});
