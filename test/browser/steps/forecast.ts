// Lines actors up for a forecast, by script.
import type { Seat } from "../support/index.ts";

/** Imports every actor of a pack that has one of these names, or all of them, and gives their ids. */
export const importActors = (gm: Seat, pack: string, names?: string[]): Promise<string[]> =>
  gm.run(
    async ([name, wanted]) => {
      const all = await game.packs.get(`rule-of-cool.${name}`).getDocuments();
      const chosen = wanted?.map((each) => all.find((actor) => actor.name === each)) ?? all;
      const created = await Actor.createDocuments(chosen.map((actor) => game.actors.fromCompendium(actor)));
      return created.map(({ id }) => id);
    },
    [pack, names],
  );

export const createCreature = (gm: Seat, given: object): Promise<string | undefined> =>
  gm.run(async (data) => (await game.system.api.createCreature(data))?.id, given);

export const forecast = (gm: Seat, party: string[], foes: string[], seed?: unknown) =>
  gm.run(
    (given) => {
      const actors = (ids) => ids.map((id) => game.actors.get(id) ?? fromUuidSync(id));
      return game.system.api.forecast({ party: actors(given.party), foes: actors(given.foes), seed: given.seed });
    },
    { party, foes, seed },
  );

export const times = <Each>(count: number, each: Each): Each[] => Array.from({ length: count }, () => each);
