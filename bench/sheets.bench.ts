import { expect, test, type Table } from "../test/browser/support/index.ts";
import { byTurns, report, reportRatio } from "./rows.ts";
import { installStopwatch } from "./stopwatch.ts";

const ITEMS = [
  { type: "weapon", system: { bonus: 1 } },
  { type: "spell", system: { roll: "attack", damage: "2d6" } },
  { type: "ability", system: { roll: "check" } },
  { type: "armor", system: { bonus: 1, worn: true } },
  { type: "gear" },
];

test("a sheet with 500 items against one with 50", async ({ open }) => {
  const table = await open({ players: 1 });
  await installStopwatch(table);

  const side = async (count: number) => {
    const items = Array.from({ length: count }, (_, index) => ({ ...ITEMS[index % ITEMS.length], name: `${index}` }));
    const id = await table.gm.run(
      async (carried) => (await Actor.create({ name: "Hoarder", type: "character", items: carried })).id,
      items,
    );
    return async () => {
      const sample = await table.page.evaluate(async (actor) => {
        const { sheet } = frames.gm.game.actors.get(actor);
        // A hidden tab costs no layout.
        sheet.tabGroups.primary = "items";
        const { ms } = await stopwatch.untilDone(frames.gm, () => sheet.render({ force: true }));
        const rows = [...sheet.element.querySelectorAll("[data-item-id]")].filter((row) => row.offsetParent).length;
        await sheet.close();
        return { ms, rows };
      }, id);
      expect(sample.rows, "items shown").toBe(count);
      return sample;
    };
  };
  const sides = await byTurns([await side(500), await side(50)], { warmUp: 5, rounds: 20 });
  reportRatio("Opening a sheet: 500 items / 50", sides, { atMost: 10 });
});

const openAndClose = (table: Table, times: number) =>
  table.player1.run(async (count) => {
    const { sheet } = game.user.character;
    for (let time = 0; time < count; time++) {
      await sheet.render({ force: true });
      await sheet.close();
    }
  }, times);

test("what 200 sheets leave behind", async ({ open, page }) => {
  const table = await open({ players: 1 });
  await installStopwatch(table);
  const devTools = await page.context().newCDPSession(page);

  /** Chromium counts every live node and listener, attached or not. Some take more than one collection to free. */
  async function count() {
    for (let pass = 0; pass < 3; pass++) {
      await page.evaluate(() => stopwatch.rest());
      await devTools.send("HeapProfiler.collectGarbage");
    }
    return devTools.send("Memory.getDOMCounters");
  }

  async function leftBy(times: number) {
    const before = await count();
    await openAndClose(table, times);
    const after = await count();
    return { listeners: after.jsEventListeners - before.jsEventListeners, nodes: after.nodes - before.nodes };
  }

  // Once the sheet has been painted, the browser keeps its SVG images, and counts their nodes too.
  await table.player1.openSheet();
  await count();
  await openAndClose(table, 5);
  const left = await leftBy(200);
  report({
    what: "Listeners, and nodes, left by opening a sheet",
    measured: "200 times",
    figure: `${left.listeners}, ${left.nodes}`,
    target: "0, 0",
    held: left.listeners <= 0 && left.nodes <= 0,
  });

  await table.player1.run(() => {
    Hooks.on("renderActorSheetV2", ({ element }) => addEventListener("resize", () => element.remove()));
  });
  const planted = await leftBy(10);
  report({
    what: "The same count, with a leak planted",
    measured: "10 times",
    figure: `${planted.listeners}, ${planted.nodes}`,
    target: "≥ 10, ≥ 10",
    held: planted.listeners >= 10 && planted.nodes >= 10,
  });
});
