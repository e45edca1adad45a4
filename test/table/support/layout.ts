// A hero and six goblins on a map, for the tests of ranges and areas.
import { place } from "../../browser/steps/map.ts";
import { GOBLIN, HERO } from "./fights.ts";

const LAYOUT = {
  [HERO]: [0, 5],
  [GOBLIN]: [4, 5],
  "Goblin 2": [5, 5],
  "Goblin 3": [4, 7],
  "Goblin 4": [1, 5],
  "Goblin 5": [9, 9],
  "Goblin 6": [9, 0],
};

export async function onMap(open, options = {}) {
  const table = await open({ players: 1, ...options });
  await place(table, LAYOUT);
  return table;
}

export const area = (kind, size, more = {}) => ({
  name: "Blast",
  type: "spell",
  system: { roll: "none", damage: "3", paces: 6, shape: { kind, size }, ...more },
});

export const caught = (seat, id) =>
  seat.run(
    (card) =>
      game.messages
        .get(card)
        .system.use.targets.filter(({ dropped }) => !dropped)
        .map(({ name }) => name)
        .toSorted(),
    id,
  );
