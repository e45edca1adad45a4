import { expect, test } from "vitest";
import { arcOf } from "../../../src/rules/forecast/story.ts";

test.each([
  ["a comeback turns at its largest rise", [70, 22, 71, 80, 100], { outcome: "won", extreme: 1, turn: 2 }],
  ["a rise that did not last turned nothing", [30, 90, 20, 50, 70, 85, 100], { extreme: 2, turn: 3 }],
  [
    "a defeat turns at its largest fall, after its best chance",
    [60, 10, 80, 30, 0],
    { outcome: "lost", extreme: 2, turn: 3 },
  ],
  ["a flight turns at a fall, and marks its lowest point", [70, 25, 20], { outcome: "brokenOff", extreme: 2, turn: 1 }],
  ["the forecast's own error is no turning point", [70, 68, 72], { isForegone: false, turn: undefined }],
  ["a fight won 9 times in 10 throughout was never in doubt", [95, 90, 100], { isForegone: true }],
  ["one that dipped below was", [95, 89, 100], { isForegone: false }],
  ["a hopeless one was not", [5, 10, 0], { isForegone: true }],
  ["an upset was", [95, 95, 0], { isForegone: false, turn: 2 }],
])("%s", (_name, chances, arc) => {
  expect(arcOf(chances)).toMatchObject(arc);
});
