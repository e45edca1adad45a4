import fc from "fast-check";
import { expect, test } from "vitest";
import { instantIn, secondsLeft } from "../../../src/rules/durations.ts";
import { followTurns, NO_TURNS } from "../../../src/rules/turns.ts";
import { forAll, whole } from "./properties.ts";

const NAMES = ["a", "b", "c", "d", "e"];

const fightOf = (names, round, turn, initiative = (name) => -NAMES.indexOf(name)) => ({
  id: "fight",
  round,
  turn,
  order: names.map((name) => ({ combatants: [...name], initiative: initiative(name) })),
});

function eventsOf(fights) {
  let log = NO_TURNS;
  return fights.flatMap((fight) => {
    const step = followTurns(log, fight);
    log = step.log;
    return step.events.map(({ edge, combatant, round }) => `${edge} ${combatant}${round}`);
  });
}

test("rounds run out at the first turn that is not before their own, whoever has left", () => {
  const staying = fc.subarray(NAMES, { minLength: 1 });
  forAll(
    { staying, began: whole(0, 4), rounds: whole(1, 3), round: whole(1, 5), at: whole(0, 4) },
    ({ staying: names, began, rounds, round, at }) => {
      const start = instantIn(fightOf(NAMES, 1, began), 0);
      const turn = at % names.length;
      const isDue = round > 1 + rounds || (round === 1 + rounds && NAMES.indexOf(names[turn]) >= began);
      const left = secondsLeft({ rounds, turns: 0 }, start, { time: 0, fights: [fightOf(names, round, turn)] });
      expect(left <= 0).toBe(isDue);
    },
    500,
  );
});

test("with no initiative rolled, a turn whose combatant has left keeps its number", () => {
  const start = instantIn(
    fightOf(["a", "b", "c"], 1, 1, () => null),
    0,
  );
  const left = (turn) =>
    secondsLeft({ rounds: 1, turns: 0 }, start, { time: 0, fights: [fightOf(["a", "c"], 2, turn, () => null)] });
  expect([left(0), left(1)]).toEqual([3, 0]);
});

test("whatever is done to the tracker, a turn starts once, and ends once after that", () => {
  const tracker = fc
    .tuple(fc.shuffledSubarray(NAMES, { minLength: 1 }), whole(1, 4), whole(0, 4))
    .map(([names, round, turn]) => fightOf(names, round, turn % names.length));
  forAll({ fights: fc.array(tracker, { minLength: 1, maxLength: 20 }) }, ({ fights }) => {
    const events = eventsOf(fights);
    expect(new Set(events).size).toBe(events.length);
    for (const { order, round, turn } of fights) expect(events).toContain(`start ${order[turn].combatants[0]}${round}`);
    for (const [place, event] of events.entries())
      if (event.startsWith("end")) expect(events.slice(0, place)).toContain(event.replace("end", "start"));
    expect(events.filter((event) => event.startsWith("end")).length * 2 + 1).toBeGreaterThanOrEqual(events.length);
  });
});

test("each of those who share a turn starts and ends it", () => {
  const events = eventsOf([0, 1].map((turn) => fightOf(["ab", "c"], 1, turn)));
  expect(events).toEqual(["start a1", "start b1", "end a1", "end b1", "start c1"]);
});

test("a round typed by mistake costs nobody the turns before it", () => {
  const events = eventsOf([1, 50, 2].map((round) => fightOf(["a"], round, 0)));
  expect(events).toEqual(["start a1", "end a1", "start a50", "end a50", "start a2"]);
});

test("no turn is taken twice, however far the tracker is stepped back", () => {
  const fights = Array.from({ length: 30 }, (_, index) => fightOf(["a"], index + 1, 0));
  expect(eventsOf([...fights, ...fights])).toEqual(eventsOf(fights));
});
