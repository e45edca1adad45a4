// What a job writes does not grow with what was written before it.
import { characterOf, giveTo, newStash, potion } from "../browser/steps/loot.ts";
import { chronicleOf } from "../browser/steps/world.ts";
import { leavesOf } from "./support/chronicle.ts";
import { expect, test } from "./support/index.ts";

test("a purchase writes one leaf of a full chronicle, where it takes the oldest line's place", async ({ open }) => {
  const table = await open({ players: 1 });
  const [mine, shop] = [await characterOf(table.player1), await newStash(table, [potion(9, { price: 0 })])];
  await giveTo(table.player1, shop, mine, 1);
  const [line] = await chronicleOf(table.gm);
  const old = Array.from({ length: 100 }, (_, index) => ({ ...line, id: `old${index}` }));
  const world = JSON.parse(await table.exportWorld());
  world.settings = [...world.settings.filter(({ key }) => !key.includes("chronicle")), ...leavesOf(old)];
  await table.importWorld(world);

  await table.clearWrites();
  await giveTo(table.player1, shop, mine, 2);
  await table.settled();
  const lines = await chronicleOf(table.player1);
  expect(lines).toEqual([...old.slice(1), { ...line, id: expect.any(String), text: expect.stringContaining("× 2") }]);
  const written = JSON.stringify(await table.writes());
  expect(written.match(/old\d+/g)).toEqual(["old1", "old2", "old3", "old4"]);
});
