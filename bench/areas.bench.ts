import { expect, test } from "../test/browser/support/index.ts";
import { byTurns, reportRatio } from "./rows.ts";

/** Runs in the GM's seat: a crowd of 20 by 10, among short walls that each stand between two of 2,000 squares. */
async function crowdTheScene() {
  const scene = game.scenes.active;
  const { size } = scene.grid;
  const goblin = scene.tokens.find((token) => !token.actorLink).toObject();
  const crowd = Array.from({ length: 200 - scene.tokens.size }, (_, index) => ({
    ...goblin,
    name: `Raider ${index}`,
    x: (1 + (index % 20)) * size,
    y: Math.floor(index / 20) * size,
  }));
  const walls = Array.from({ length: 2000 }, (_, index) => {
    const [x, y] = [(index % 50) * size, Math.floor(index / 50) * size];
    return { c: [x, y + size / 10, x, y + size / 4] };
  });
  await scene.createEmbeddedDocuments("Token", crowd);
  await scene.createEmbeddedDocuments("Wall", walls);
  const system = {
    roll: "none",
    damage: "3",
    save: { attribute: "dex" },
    paces: 12,
    shape: { kind: "burst", size: 2 },
  };
  await Item.create({ name: "Blast", type: "spell", system }, { parent: game.actors.getName("Brannoc") });
}

/** From the start of the roll until its card is about to be written, so the dice and the saves count too. */
async function findTargets() {
  const targets = [game.scenes.active.tokens.getName("Raider 105").actor];
  let [start, end] = [0, 0];
  Hooks.once("ruleOfCool.preRoll", () => void (start = performance.now()));
  Hooks.once("preCreateChatMessage", () => void (end = performance.now()));
  const card = await game.actors.getName("Brannoc").items.getName("Blast").use({ targets });
  await game.messages.contents.at(-2)?.delete();
  return { ms: end - start, caught: card.system.use.targets.length };
}

async function drawCard() {
  const start = performance.now();
  await game.messages.contents.at(-1).renderHTML();
  return { ms: performance.now() - start };
}

test("finding an area's targets against drawing its card", async ({ open }) => {
  const table = await open({ players: 1, nocanvas: true });
  await table.gm.run(crowdTheScene);
  const run = (script) => () => table.settled().then(() => table.gm.run(script));
  const sides = await byTurns([run(findTargets), run(drawCard)], { warmUp: 10, rounds: 30 });
  expect(sides[0][0].caught, "targets caught").toBe(13);
  reportRatio("An area's targets among 200 tokens and 2,000 walls / drawing its card", sides, { atMost: 1 });
});
