import { countReads, grow } from "../test/browser/steps/large-world.ts";
import { newStash, potion } from "../test/browser/steps/loot.ts";
import { refereeIsIdle } from "../test/browser/steps/play.ts";
import { startFight } from "../test/browser/steps/world.ts";
import { expect, test } from "../test/browser/support/index.ts";
import { Table } from "../test/browser/support/table.ts";
import { byTurns, report, reportRatio } from "./rows.ts";
import { fixDice, installStopwatch } from "./stopwatch.ts";

const LARGE = { actors: 500, tokens: 1500, cards: 5000 };
const SMALL = { actors: 50, tokens: 150, cards: 500 };

/** A fight, a shop, and a log of plain rolls. */
async function furnish(table: Table, size: typeof LARGE) {
  await table.player1.run(async () => void (await game.user.character.rollTest({ attribute: "str", difficulty: 3 })));
  await startFight(table, ["Brannoc", "Goblin 1"]);
  await newStash(table, [potion(999, { price: 0 })], { shop: true });
  await table.page.evaluate(grow, size);
  expect(await table.player1.run(() => game.messages.size)).toBe(size.cards);
  await installStopwatch(table);
  await fixDice(table.player1);
  await table.player1.target("Goblin 1");
}

/** Each runs in the table's page, and leaves the log as long as it was. */
const JOBS = {
  "A roll": async () => {
    frames.player1.resetDice();
    const sample = await stopwatch.untilCard(() => frames.player1.game.user.character.items.getName("Dagger").use());
    await stopwatch.deleteNewest();
    return sample;
  },
  "An Apply": async () => {
    const { gm, player1 } = frames;
    player1.resetDice();
    await stopwatch.untilCard(() => player1.game.user.character.items.getName("Dagger").use());
    const click = (action) => () => stopwatch.newest(gm).querySelector(`[data-action=${action}]`).click();
    const sample = await stopwatch.untilCard(click("apply"));
    await stopwatch.untilCard(click("undo"));
    await stopwatch.deleteNewest();
    return sample;
  },
  "A new round": () =>
    stopwatch.untilDone(frames.gm, () => frames.gm.game.combat.nextRound().then(() => practice.settled())),
  "A purchase": () => {
    const { game } = frames.player1;
    const stack = game.actors.getName("Chest").items.getName("Potion");
    return stopwatch.untilDone(frames.player1, async () => {
      if (!(await stack.giveTo(game.user.character, { quantity: 1 }))) throw new Error("Nothing was bought.");
    });
  },
};

/** Reloads the GM's seat, and samples the time spent in the system's scripts and in all that they call. */
async function timeToLoad(table: Table) {
  const devTools = await table.page.context().newCDPSession(table.page);
  await devTools.send("Profiler.enable");
  await devTools.send("Profiler.start");
  await table.reload(table.gm);
  await refereeIsIdle(table);
  const { nodes, samples, timeDeltas } = (await devTools.send("Profiler.stop")).profile;
  await devTools.detach();
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const inSystem = new Set(nodes.filter(({ callFrame }) => callFrame.url.includes("/systems/")).map(({ id }) => id));
  for (const id of inSystem) for (const child of byId.get(id).children ?? []) inSystem.add(child);
  return { ms: samples.reduce((sum, id, at) => sum + (inSystem.has(id) ? timeDeltas[at] / 1000 : 0), 0) };
}

async function readsToLoad(table: Table) {
  await table.page.addInitScript(countReads);
  await table.reload(table.gm);
  await refereeIsIdle(table);
  return table.gm.run(() => ({ prepared: Math.max(...reads.prepared.values()), passes: Object.values(reads.passes) }));
}

async function reportLoading(large: Table, small: Table) {
  const sides = await byTurns([() => timeToLoad(large), () => timeToLoad(small)], { warmUp: 0, rounds: 3 });
  reportRatio("The system's share of loading: a large world / a tenth of it", sides, { atMost: 10 });
  const [many, few] = [await readsToLoad(large), await readsToLoad(small)];
  report({
    what: "The most times that loading prepares one document",
    measured: "the large world",
    figure: `${many.prepared}`,
    target: "≤ 2",
    held: many.prepared >= 1 && many.prepared <= 2,
  });
  report({
    what: "Loading's passes over actors, tokens and cards: large / a tenth",
    measured: "once",
    figure: `${many.passes.join(", ")} / ${few.passes.join(", ")}`,
    target: "equal",
    held: many.passes.every((count, at) => count > 0 && count === few.passes[at]),
  });
}

test("a large world against a tenth of it", async ({ open, browser, generation }) => {
  test.slow();
  const small = await open({ players: 1 });
  const large = await new Table(await browser.newPage(), generation, { players: 1 }).open();
  await furnish(small, SMALL);
  await furnish(large, LARGE);
  for (const [what, job] of Object.entries(JOBS)) {
    const side = (table: Table) => () => table.page.evaluate(job);
    const sides = await byTurns([side(large), side(small)], { warmUp: 5, rounds: 60 });
    reportRatio(`${what}: a large world / a tenth of it`, sides, { atMost: 1.2 });
  }
  await reportLoading(large, small);
  await large.page.close();
});
