import { newStash, potion } from "../test/browser/steps/loot.ts";
import { startFight } from "../test/browser/steps/world.ts";
import { expect, test } from "../test/browser/support/index.ts";
import { Table } from "../test/browser/support/table.ts";
import { byTurns, reportRatio } from "./rows.ts";
import { fixDice, installStopwatch } from "./stopwatch.ts";

const LARGE = { actors: 500, tokens: 1500, cards: 5000 };
const SMALL = { actors: 50, tokens: 150, cards: 500 };

/** Runs in the table's page. The scene in play stays as it is, and the new tokens stand on others, 50 to each. */
async function grow({ actors, tokens, cards }) {
  const world = JSON.parse(practice.exportWorld());
  const idOf = (index) => String(index).padStart(16, "0");
  const copies = (count, make) => Array.from({ length: count }, (_, index) => ({ ...make(index), _id: idOf(index) }));
  const [scene, goblin] = [world.scenes[0], world.actors.find(({ name }) => name === "Goblin")];
  const token = scene.tokens.find(({ actorLink }) => !actorLink);
  world.actors.push(...copies(actors, () => goblin));
  const tokensOn = (map) => copies(50, (index) => ({ ...token, actorId: idOf((map * 50 + index) % actors) }));
  world.scenes.push(...copies(tokens / 50, (map) => ({ ...scene, active: false, tokens: tokensOn(map) })));
  world.messages = copies(cards, () => world.messages[0]);
  await practice.importWorld(world);
}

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

test("a large world against a tenth of it", async ({ open, browser, generation }) => {
  const small = await open({ players: 1 });
  const large = await new Table(await browser.newPage(), generation, { players: 1 }).open();
  await furnish(small, SMALL);
  await furnish(large, LARGE);
  for (const [what, job] of Object.entries(JOBS)) {
    const side = (table: Table) => () => table.page.evaluate(job);
    const sides = await byTurns([side(large), side(small)], { warmUp: 5, rounds: 20 });
    reportRatio(`${what}: a large world / a tenth of it`, sides, { atMost: 1.2 });
  }
  await large.page.close();
});
