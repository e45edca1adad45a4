import { addFoes } from "../test/browser/steps/crowd.ts";
import { importActors } from "../test/browser/steps/forecast.ts";
import { endFight, pointsOf, turnForecast } from "../test/browser/steps/story.ts";
import { configure, nextTurn, startFight } from "../test/browser/steps/world.ts";
import { expect, test, type Table } from "../test/browser/support/index.ts";
import { byTurns, report, reportRatio } from "./rows.ts";
import { fixDice, installStopwatch } from "./stopwatch.ts";

const TURNS = 8;
/** In milliseconds: how long a tracker stands still before its fight is forecast. */
const QUIET = 1000;
/** In bytes, as the server sends it on. */
const SMALL = 1000;

/** The four ready characters against a boss and eight minions. */
async function startLargeFight(table: Table) {
  const heroes = await table.gm.run(
    async (ids) => {
      const actors = ids.map((id) => game.actors.get(id));
      for (const actor of actors) await actor.update({ ownership: { default: 3 } });
      const data = actors.map(({ id, name }) => ({ name: `Ready ${name}`, actorId: id, actorLink: true }));
      return (await game.scenes.active.createEmbeddedDocuments("Token", data)).map(({ name }) => name);
    },
    await importActors(table.gm, "characters"),
  );
  const boss = await addFoes(table, { name: "Boss", role: "boss", level: 1 });
  const minions = await addFoes(table, { name: "Minion", role: "minion", level: 1 }, 8);
  await startFight(table, [...heroes, ...boss, ...minions]);
}

/** Runs in a seat. It keeps the start of each long task, and when the tracker last moved. */
function watchLongTasks() {
  globalThis.longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map(({ startTime }) => startTime))).observe({
    type: "longtask",
  });
}

const now = ({ gm }: Table): Promise<number> => gm.run(() => performance.now());

async function longTasksSince(table: Table, start: number): Promise<number> {
  await table.page.waitForTimeout(100);
  return table.gm.run((since) => longTasks.filter((time) => time >= since).length, start);
}

test("the story of a fight of four against nine", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await installStopwatch(table);
  await fixDice(player1);
  await gm.run(watchLongTasks);
  await startLargeFight(table);

  // The first forecast also loads the script.
  let long = 0;
  const writes: number[][] = [];
  for (let turn = 0; turn < TURNS; turn++) {
    if (turn) await nextTurn(table);
    await table.page.evaluate(() => stopwatch.rest());
    await table.clearWrites();
    const start = await now(table);
    await turnForecast(table);
    long += await longTasksSince(table, start);
    writes.push((await table.writes()).map(({ entries }) => JSON.stringify(entries).length));
  }
  expect(await pointsOf(gm), "points").toHaveLength(TURNS);
  const start = await now(table);
  await gm.run(() => {
    setTimeout(() => {
      for (const end = performance.now() + 80; performance.now() < end;);
    });
  });
  await table.page.waitForTimeout(100);
  const planted = await longTasksSince(table, start);
  report({
    what: "Long tasks in a fight's story, and with one planted",
    measured: `${TURNS} turns`,
    figure: `${long}, ${planted}`,
    target: "0, ≥ 1",
    held: !long && planted > 0,
  });
  const [fewest, most] = [Math.min, Math.max].map((pick) => pick(...writes.map(({ length }) => length)));
  const largest = Math.max(...writes.flat());
  report({
    what: "Writes that the story adds to a turn, and the largest's bytes",
    measured: `${TURNS} turns`,
    figure: `${most}, ${largest}`,
    target: `1, ≤ ${SMALL}`,
    held: fewest === 1 && most === 1 && largest <= SMALL,
  });

  /** The click comes as the forecast starts, if there is one. */
  const click = (fightStory: boolean) => async () => {
    await configure(table, { fightStory });
    const sample = await table.page.evaluate(async (quiet) => {
      const { gm: referee, player1: player } = frames;
      player.resetDice();
      const moved = new Promise((done) => referee.Hooks.once("updateCombat", () => setTimeout(done, quiet)));
      await referee.game.combat.nextTurn();
      await moved;
      const begun = performance.now();
      const { id } = await player.game.user.character.rollTest({ attribute: "str", difficulty: 1 });
      while (!referee.document.querySelector(`#chat [data-message-id="${id}"]`))
        await new Promise((done) => setTimeout(done));
      return { ms: performance.now() - begun };
    }, QUIET);
    if (fightStory) await turnForecast(table);
    await table.page.evaluate(() => stopwatch.deleteNewest());
    return sample;
  };
  for (const seat of table.seats) await table.delay(seat, 100);
  const sides = await byTurns([click(true), click(false)], { warmUp: 1, rounds: 8 });
  reportRatio("A click in a story's forecast / with none, 100 ms each way", sides, { atMost: 1.2 });

  await configure(table, { fightStory: true });
  await expect(player1.card(await endFight(table))).toBeAttached();
});
