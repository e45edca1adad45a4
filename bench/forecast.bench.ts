import { createCreature, importActors, times } from "../test/browser/steps/forecast.ts";
import { expect, test } from "../test/browser/support/index.ts";
import { median, report } from "./rows.ts";

/** Fights a second. A search for a fight of a given threat makes many forecasts. */
const TARGET = 14_500;

async function timed([party, foes, seed]) {
  const actors = (ids) => ids.map((id) => game.actors.get(id));
  const start = performance.now();
  const { fights } = await game.system.api.forecast({ party: actors(party), foes: actors(foes), seed });
  return { fights, ms: performance.now() - start };
}

/** Runs in a seat: the long tasks that the browser reports while it forecasts or tunes, and in 80 ms of planted work. */
async function longTasksDuring([party, foes, threat]) {
  const tasks = [];
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
  const inOwnTask = (work) => new Promise((done) => setTimeout(() => done(work())));
  const reported = async () => {
    await new Promise((done) => setTimeout(done, 100));
    return [...tasks.splice(0), ...observer.takeRecords()];
  };
  observer.observe({ type: "longtask" });
  const actors = (ids) => ids.map((id) => game.actors.get(id));
  const [given, start] = [{ party: actors(party), foes: actors(foes), threat }, performance.now()];
  const { fights, reached } = await inOwnTask(() => game.system.api[threat ? "tuneFight" : "forecast"](given));
  const ms = performance.now() - start;
  const forecast = await reported();
  await inOwnTask(() => {
    for (const end = performance.now() + 80; performance.now() < end;);
  });
  return { fights, reached, ms, forecast, planted: await reported() };
}

test("a forecast of four against nine", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm } = table;
  const party = await importActors(gm, "characters");
  const boss = await createCreature(gm, { name: "Boss", role: "boss", level: 1 });
  const minion = await createCreature(gm, { name: "Minion", role: "minion", level: 1 });
  const foes = [boss, ...times(8, minion)];
  await table.settled();

  // First, since a cold run is the likeliest to stall.
  const { fights: fought, forecast, planted } = await gm.run(longTasksDuring, [party, foes]);
  expect(fought, "fights forecast").toBeGreaterThan(0);
  report({
    what: "Long tasks in a forecast, and with one planted",
    measured: "once",
    figure: `${forecast.length}, ${planted.length}`,
    target: "0, ≥ 1",
    held: !forecast.length && planted.length > 0,
  });

  const samples = [];
  for (let seed = 0; seed < 6; seed++) samples.push(await gm.run(timed, [party, foes, seed]));
  const [{ fights }, ...warm] = samples;
  const ms = median(warm.map((sample) => sample.ms));
  const perSecond = Math.round((1000 * fights) / ms);
  report({
    what: "A forecast of four against nine: fights a second",
    measured: `${fights} in ${Math.round(ms)} ms`,
    figure: `${perSecond}`,
    target: `≥ ${TARGET}`,
    held: perSecond >= TARGET,
  });

  const tunings = [];
  for (const threat of ["easy", "fair", "hard"]) tunings.push(await gm.run(longTasksDuring, [party, foes, threat]));
  tunings.push(await gm.run(longTasksDuring, [party, [], "fair"]));
  expect(tunings.map(({ reached }) => reached)).not.toContain(false);
  const [slowest, long] = [
    Math.max(...tunings.map((each) => each.ms)),
    tunings.flatMap((each) => each.forecast).length,
  ];
  report({
    what: "Tuning that fight, or offering groups: slowest, long tasks",
    measured: `${tunings.map((each) => Math.round(each.ms)).join(", ")} ms`,
    figure: `${(slowest / 1000).toFixed(1)} s, ${long}`,
    target: "≤ 2 s, 0",
    held: slowest <= 2000 && !long,
  });
});
