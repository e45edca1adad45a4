import { createCreature, importActors, times } from "../test/browser/steps/forecast.ts";
import { test } from "../test/browser/support/index.ts";
import { median, report } from "./rows.ts";

async function timed([party, foes, seed]) {
  const actors = (ids) => ids.map((id) => game.actors.get(id));
  const start = performance.now();
  const { fights } = await game.system.api.forecast({ party: actors(party), foes: actors(foes), seed });
  return { fights, ms: performance.now() - start };
}

test("a forecast of four against nine", async ({ open }) => {
  const { gm } = await open({ players: 1 });
  const party = await importActors(gm, "characters");
  const boss = await createCreature(gm, { name: "Boss", role: "boss", level: 1 });
  const minion = await createCreature(gm, { name: "Minion", role: "minion", level: 1 });
  const samples = [];
  for (let seed = 0; seed < 6; seed++) samples.push(await gm.run(timed, [party, [boss, ...times(8, minion)], seed]));
  const [{ fights }, ...warm] = samples;
  const ms = median(warm.map((sample) => sample.ms));
  const perSecond = Math.round((1000 * fights) / ms);
  report({
    what: "A forecast of four against nine: fights a second",
    measured: `${fights} in ${Math.round(ms)} ms`,
    figure: `${perSecond}`,
    target: `≥ ${fights}`,
    held: perSecond >= fights,
  });
});
