// Actors and attacks of format 2, brought into a new world or typed anew.
import { undoInHistory } from "../browser/steps/books.ts";
import { setCampaign } from "../browser/steps/campaign.ts";
import { hit, press } from "../browser/steps/history.ts";
import { refereeIsIdle } from "../browser/steps/play.ts";
import { readJson } from "../files.ts";
import { asGm } from "./support/fights.ts";
import { AS_SAVED, expectBooks, savedIn } from "./support/format-2.ts";
import { expect, test } from "./support/index.ts";

test("its actors, imported into a new world, have the same books, and Undo if they keep their ids", async ({
  open,
  generation,
}) => {
  const table = await open({ players: 1 });
  await setCampaign(table, { tracks: [{ key: "heat", name: "Heat", max: 6 }] });
  const names = ["Brannoc", "Isaude", "Torvald", "Wren", "Ogre"];
  const actors = savedIn(generation).world.actors.filter(({ name }) => names.includes(name));
  await asGm(
    table,
    async (exported) => {
      await game.scenes.active.tokens.getName("Brannoc").delete();
      await game.actors.getName("Brannoc").delete();
      for (const data of exported) {
        for (const [name, keepId] of [
          [data.name, true],
          [`${data.name}'s copy`, false],
        ]) {
          const { id } = await Actor.create({ ...structuredClone(data), name }, { keepId });
          await game.scenes.active.createEmbeddedDocuments("Token", [{ name, actorId: id, actorLink: true }]);
        }
      }
    },
    actors,
  );
  await table.reload(table.gm);
  await refereeIsIdle(table);
  // An effect in rounds has ended with its fight, which this world does not have.
  const imported = { ...AS_SAVED, Wren: { ...AS_SAVED.Wren, defense: 8, effects: [] } };
  const copies = Object.fromEntries(names.map((name) => [`${name}'s copy`, imported[name]]));
  await expectBooks(table, Object.fromEntries(names.map((name) => [name, imported[name]])), "as they come");

  for (const [words, name, books] of [
    ["Poisoned ends", "Brannoc", { conditions: ["poisoned"] }],
    ["Chilled ends", "Brannoc", { defense: 11, effects: ["Chilled"] }],
    ["Maul", "Brannoc", { health: 14 }],
    ["Pain +6", "Torvald", { pain: 0, conditions: [] }],
    ["Feint", "Wren", { conditions: ["exposed", "prone"] }],
    ["Glare", "Wren", { conditions: ["prone"] }],
    ["Night's rest", "Wren", { health: 3, pain: 0 }],
    ["Javelin", "Ogre", { health: 132 }],
  ] as const) {
    await undoInHistory(table, name, words);
    await expectBooks(table, { [name]: books }, `after Undo on ${name}'s ${words}`);
  }
  await expectBooks(table, copies, "the copies");
  await press(table, await hit(table, "Wren's copy", 3), "undo");
  await hit(table, "Ogre's copy", 5);
  await expectBooks(table, { "Wren's copy": copies["Wren's copy"], "Ogre's copy": { health: 120 } }, "after new hits");
});

test("an old attack keeps its dice on top of a role's damage, but dice that are typed now stand in its place", async ({
  open,
}) => {
  const table = await open({ players: 1 });
  const generation = await table.gm.run(() => game.release.generation);
  await table.importWorld(readJson(`test/fixtures/worlds/format-2-v${generation}.json`).world);
  await asGm(
    table,
    async () => void (await game.actors.getName("Ogre").items.getName("Club").update({ "system.damage": "1d8" })),
  );
  await table.reload(table.gm);
  const withRole = (name, item) =>
    table.gm.run(([a, b]) => game.actors.getName(a).items.getName(b).system.withRole, [name, item]);
  expect([await withRole("Brannoc", "Maul"), await withRole("Ogre", "Club")]).toEqual([true, false]);
});
