import { inject } from "vitest";
import { newStash, potion } from "../browser/steps/loot.ts";
import { playNightOfJobs } from "../browser/steps/bad-night-of-jobs.ts";
import { refereeIsIdle } from "../browser/steps/play.ts";
import { chronicleOf, settingOf } from "../browser/steps/world.ts";
import { asGm } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";

const { BAD_NIGHT_SEED, BAD_NIGHT_ACTIONS } = process.env;
const nights = inject("badNights");
const actions = Number(BAD_NIGHT_ACTIONS ?? nights.actions);

/** All the money in the world, and how many there are of each piece of gear. */
function wealth() {
  const totals = { money: 0 };
  for (const { system, itemTypes } of game.actors) {
    totals.money += system.money;
    for (const { name, system: stack } of itemTypes.gear) totals[name] = (totals[name] ?? 0) + stack.quantity;
  }
  return totals;
}

for (const seed of BAD_NIGHT_SEED ? [Number(BAD_NIGHT_SEED)] : nights.seeds) {
  test(
    `a bad night of ${actions} jobs makes and loses nothing, with seed ${seed}`,
    { timeout: actions * 2000 },
    async ({ open }) => {
      const table = await open({ players: 3, gms: 1 + (seed % 2) });
      const stock = (quantity) => [potion(quantity), { ...potion(quantity, { price: 3 }), name: "Rope" }];
      await newStash(table, stock(5), { money: 50 });
      await newStash(table, stock(40), { shop: true }, { name: "Shop" });
      await asGm(table, async () => {
        for (const { character } of game.users.players) await character.update({ "system.money": 100 });
      });
      const before = await table.gm.run(wealth);

      const counts = await table.page.evaluate(playNightOfJobs, { seed, actions });
      for (const needed of ["give", "buy", "pay", "undo", "level", "drop", "refusal"])
        expect(counts[needed] ?? 0, needed).toBeGreaterThan(0);
      // A job that could be neither finished nor taken back waits for the next referee.
      for (const seat of table.seats.filter(({ name }) => name.startsWith("gm"))) await table.reload(seat);
      await refereeIsIdle(table);

      expect(await settingOf(table.gm, "openJobs")).toEqual([]);
      for (const seat of table.seats) expect(await seat.run(wealth), seat.name).toEqual(before);
      const levels = await table.gm.run(() => game.users.players.map(({ character }) => character.system.level));
      expect(levels).toEqual(levels.map(() => levels[0]));
      expect(levels[0]).toBeGreaterThan(1);
      const lines = (await chronicleOf(table.gm)).map(({ id }) => id);
      expect(lines).toEqual([...new Set(lines)]);
      const pages = await table.gm.run(() =>
        game.journal.contents.flatMap((each) => each.pages.map(({ name }) => name)),
      );
      expect(pages).toEqual([...new Set(pages)]);
    },
  );
}
