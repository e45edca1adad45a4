// The party that fights are measured against, and what makes one fair.
import { FAIR } from "../../../src/rules/forecast/forecast.ts";
import { importActors } from "../../browser/steps/forecast.ts";

export const PARTY = 4;

/** The four ready characters at each level in turn, by the GM's own Level up. They leave their choices open. */
export async function* readyParty(table, lastLevel) {
  const party = await importActors(table.gm, "characters");
  for (let level = 1; level <= lastLevel; level++) {
    yield { level, party };
    await table.gm.run(async (ids) => {
      for (const id of ids) await game.actors.get(id).levelUp();
    }, party);
    await table.settled();
  }
}

export const within = (value, { min, max }) => value >= min && value <= max;

/** Nothing, if it is fair. */
export const unfair = (name, { win, rounds, down }) =>
  win >= FAIR.win && within(rounds, FAIR.rounds) && within(down, FAIR.down) ? [] : [{ name, win, rounds, down }];
