import { expect, test } from "../test/browser/support/index.ts";
import { byTurns, reportRatio } from "./rows.ts";
import { installStopwatch } from "./stopwatch.ts";

const EACH_WAY = 100;

/** Runs on the GM's seat. */
async function furnish() {
  const goblin = game.actors.getName("Goblin");
  const tokens = Array.from({ length: 20 }, (_, at) => ({ name: `Target ${at}`, actorId: goblin.id }));
  await game.scenes.active.createEmbeddedDocuments("Token", tokens);
  const system = { roll: "none", stat: "", damage: "3", condition: "exposed" };
  await Item.create({ type: "spell", name: "Gale", system }, { parent: game.actors.getName("Brannoc") });
}

/** From the click on Apply to all until the card shows it, with damage and a condition for each target. */
async function applyToAll(count: number) {
  const { gm } = frames;
  const targets = gm.game.scenes.active.tokens.filter(({ name }) => name.startsWith("Target")).slice(0, count);
  await gm.game.actors
    .getName("Brannoc")
    .items.getName("Gale")
    .use({ targets: targets.map(({ actor }) => actor) });
  await stopwatch.rest();
  const undos = () => stopwatch.newest(gm).querySelectorAll(".roc-target [data-action=undo]");
  const { ms } = await stopwatch.untilDone(gm, async () => {
    stopwatch.newest(gm).querySelector(".roc-all-targets [data-action=apply]").click();
    while (!undos().length) await new Promise((resolve) => setTimeout(resolve, 5));
  });
  const applied = undos().length;
  await Promise.all(
    targets.flatMap(({ actor }) => [
      actor.update({ "system.health.value": null }),
      actor.toggleStatusEffect("exposed"),
    ]),
  );
  await stopwatch.deleteNewest();
  return { ms, applied };
}

test("applying to many targets", async ({ open }) => {
  const table = await open({ players: 1 });
  await installStopwatch(table);
  await table.gm.run(furnish);
  for (const seat of table.seats) await table.delay(seat, EACH_WAY);
  const side = (count: number) => () => table.page.evaluate(applyToAll, count);
  const sides = await byTurns([side(20), side(2)], { warmUp: 1, rounds: 5 });
  expect(sides.map(([{ applied }]) => applied)).toEqual([20, 2]);
  reportRatio(`Apply to 20 targets / to 2, ${EACH_WAY} ms each way`, sides, { atMost: 2 });
});
