// What a job writes does not grow with what was written before it.
import { characterOf, giveTo, newStash, potion } from "../browser/steps/loot.ts";
import { cast, press } from "../browser/steps/history.ts";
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

test("an Apply writes what has changed on its card, and neither its description nor its rolls", async ({ open }) => {
  const table = await open({ players: 1 });
  const id = await cast(table, ["Goblin 1"], { damage: "1d4", description: `<p>${"Thunder. ".repeat(999)}</p>` });
  const stored = () => table.player1.run((card) => game.messages.get(card).toObject(), id);
  const before = await stored();
  expect([before.system.description.length > 8000, before.rolls.length]).toEqual([true, 1]);

  await table.clearWrites();
  await press(table, id, "apply");
  const [{ entries }] = (await table.writes()).filter(({ type }) => type === "ChatMessage");
  expect(JSON.stringify(entries).length).toBeLessThan(1000);
  expect(entries[0].system, "what the seal vouches for").toMatchObject({ votes: [], consequence: "" });
  const { system, rolls } = await stored();
  expect([system.description, rolls, system.applied.length]).toEqual([before.system.description, before.rolls, 1]);
});
