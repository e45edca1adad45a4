// The chronicle tells only what the players have seen.
import { characterOf, giveTo, newStash, potion } from "../browser/steps/loot.ts";
import { clearChat, startFight, uuidOf } from "../browser/steps/world.ts";
import { CRITICAL, page } from "./support/chronicle.ts";
import { asGm } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";

test("a fight on a scene that no player sees is not in the chronicle", async ({ open }) => {
  const table = await open({ players: 1 });
  await asGm(table, async () => {
    const actors = [game.actors.getName("Brannoc"), await Actor.create({ name: "Lich King", type: "creature" })];
    const tokens = actors.map(({ id, name }) => ({ name, actorId: id, actorLink: true }));
    const scene = await Scene.create({ name: "Lair", tokens });
    const combatants = scene.tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: scene.id }));
    const combat = await Combat.create({ scene: scene.id, combatants });
    await combat.startCombat();
    await combat.delete();
  });
  expect(await page(table)).toEqual([]);
});

test("a fight that the players saw is in the chronicle, though it is ended after they have moved on", async ({
  open,
}) => {
  const table = await open({ players: 1 });
  await startFight(table, ["Brannoc", "Goblin 1"]);
  await asGm(table, async () => {
    await (await Scene.create({ name: "Road" })).activate();
    await game.combats.contents[0].delete();
  });
  expect(await page(table)).toEqual(["The party fought Goblin, until round 1"]);
});

test("the critical of a creature that the players have not met goes with its card", async ({ open }) => {
  const table = await open({ players: 1 });
  await asGm(table, async () => void (await Actor.create({ name: "Lich King", type: "creature" })));
  const critical = async (name) => {
    await table.gm.dice(CRITICAL);
    await asGm(
      table,
      async (wanted) => {
        const actor = game.scenes.active.tokens.getName(wanted)?.actor ?? game.actors.getName(wanted);
        await actor.rollTest({ attribute: "str" });
      },
      name,
    );
  };
  await critical("Lich King");
  await critical("Goblin 1");
  await clearChat(table);
  expect(await page(table)).toEqual(["Goblin 1 rolled a critical success: STR test"]);
});

test("what one player gets where the others cannot look is not in the chronicle", async ({ open }) => {
  const table = await open();
  const { gm, player1 } = table;
  const [mine, goblin] = [await characterOf(player1), await uuidOf(table, "Goblin 1")];
  const ownership = { default: 0, [await player1.run(() => game.user.id)]: 2 };
  const stash = await newStash(table, [potion(2)], {}, { ownership });
  expect(await giveTo(player1, stash, mine, 1)).toBe(true);
  expect(await giveTo(gm, stash, goblin, 1)).toBe(true);
  expect(await giveTo(gm, goblin, mine, 1)).toBe(true);
  expect(await page(table)).toEqual([]);
});
