// A small fight on a map, for the tests of a turn in the panel.
import { place } from "../../browser/steps/map.ts";
import { choices } from "../../browser/steps/turn.ts";
import { startFight } from "../../browser/steps/world.ts";
import { asGm } from "./fights.ts";

export const ORDER = ["Brannoc", "Goblin 1", "Goblin 2", "Isaude"];

/** Brannoc has the turn. Goblin 2 is beside him, Goblin 1 is 4 paces off, and Goblin 3 is 9, and not in the fight. */
export async function brawl(open, options = {}, order = ORDER) {
  const table = await open({ closed: true, ...options });
  await asGm(table, async () => {
    for (const number of [4, 5, 6]) await game.scenes.active.tokens.getName(`Goblin ${number}`).delete();
  });
  await place(table, { Brannoc: [1, 1], Isaude: [1, 3], "Goblin 1": [5, 1], "Goblin 2": [2, 1], "Goblin 3": [10, 1] });
  await startFight(table, order);
  return table;
}

export const namesOffered = (seat) => choices(seat).locator("span");

export const targetsOnCard = ({ gm }) =>
  gm.run(() => {
    const { use, groupAttack } = game.messages.contents.at(-1).system;
    return (groupAttack?.attacks.map((attack) => attack.use) ?? [use]).flatMap(({ targets }) =>
      targets.map(({ name }) => name),
    );
  });
