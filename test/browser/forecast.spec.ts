import { createCreature, importActors, times } from "./steps/forecast.ts";
import { expect, test } from "./support/index.ts";

/** Runs in a seat: the lengths of the long tasks that the browser reports while this work is done. */
async function longTasksDuring([party, foes]) {
  const tasks = [];
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
  const inOwnTask = (work) => new Promise((done) => setTimeout(() => done(work())));
  const reported = async () => {
    await new Promise((done) => setTimeout(done, 100));
    return [...tasks.splice(0), ...observer.takeRecords()].map(({ duration }) => duration);
  };
  observer.observe({ type: "longtask" });
  const actors = (ids) => ids.map((id) => game.actors.get(id));
  const { fights } = await inOwnTask(() => game.system.api.forecast({ party: actors(party), foes: actors(foes) }));
  const forecast = await reported();
  await inOwnTask(() => {
    for (const end = performance.now() + 80; performance.now() < end;);
  });
  return { fights, forecast, planted: await reported() };
}

test("the browser reports no long task while it forecasts four against nine", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm } = table;
  const party = await importActors(gm, "characters");
  const boss = await createCreature(gm, { name: "Boss", role: "boss", level: 1 });
  const minion = await createCreature(gm, { name: "Minion", role: "minion", level: 1 });
  await table.settled();
  const { fights, forecast, planted } = await gm.run(longTasksDuring, [party, [boss, ...times(8, minion)]]);
  expect(fights).toBeGreaterThan(0);
  expect(planted).not.toEqual([]);
  expect(forecast).toEqual([]);
});
