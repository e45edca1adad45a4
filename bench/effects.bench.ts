import { expect, test } from "../test/browser/support/index.ts";
import { byTurns, reportRatio } from "./rows.ts";
import { installStopwatch } from "./stopwatch.ts";

const [CREATURES, EACH_WAY] = [29, 100];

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
  for (const seat of table.seats) await table.delay(seat, EACH_WAY);

  const newRound = (count: number) => async () => {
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
    return sample;
  };
  const sides = await byTurns([newRound(CREATURES), newRound(1)], { warmUp: 2, rounds: 10 });
  reportRatio(`A new round: 29 effects end / 1, ${EACH_WAY} ms each way`, sides, { atMost: 2 });
});
