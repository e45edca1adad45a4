import { expect, test } from "../test/browser/support/index.ts";
import { report } from "./rows.ts";
import { installStopwatch } from "./stopwatch.ts";

const CREATURES = 29;
/** So slow a line that all the drawing takes less than one round trip, and the time taken counts them. */
const EACH_WAY = 1500;

test("a new round that ends 29 effects against one that ends 1", async ({ open }) => {
  const table = await open();
  await installStopwatch(table);
  await table.gm.run(async (count) => {
    const scene = game.scenes.active;
    const goblin = scene.tokens.find((token) => !token.actorLink).toObject();
    const horde = await scene.createEmbeddedDocuments("Token", Array(count).fill(goblin));
    const combat = await Combat.create({ scene: scene.id, active: true });
    const combatants = horde.map(({ id, actorId }, at) => ({
      tokenId: id,
      actorId,
      sceneId: scene.id,
      initiative: at,
    }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
    await combat.startCombat();
  }, CREATURES);
  await table.delay(table.gm, EACH_WAY);

  const tripsToEnd = async (count: number) => {
    const sample = await table.page.evaluate(async (wanted) => {
      const { gm } = frames;
      const seats = Array.from(frames);
      const held = ({ game }) => game.combat.turns.filter(({ actor }) => actor.effects.size).length;
      const hexed = () => gm.JSON.parse('[{ "name": "Hexed", "duration": { "rounds": 1 } }]');
      const bearers = gm.game.combat.turns.slice(0, wanted);
      await Promise.all(bearers.map(({ actor }) => actor.createEmbeddedDocuments("ActiveEffect", hexed())));
      const before = held(gm);
      const { ms } = await stopwatch.untilDone(gm, async () => {
        await gm.game.combat.nextRound();
        while (seats.some(held)) await new Promise((resolve) => setTimeout(resolve, 2));
      });
      return { ms, before };
    }, count);
    expect(sample.before, "effects to end").toBe(count);
    return Math.floor(sample.ms / (2 * EACH_WAY));
  };
  const [many, one] = [await tripsToEnd(CREATURES), await tripsToEnd(1)];
  report({
    what: "Round trips of a new round: 29 effects end, and 1",
    measured: "once",
    figure: `${many}, ${one}`,
    target: "equal",
    held: many === one,
  });
});
