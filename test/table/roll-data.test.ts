// References such as `@level` in a damage formula.
import { newStash, potion } from "../browser/steps/loot.ts";
import { expectNotice } from "../browser/steps/page.ts";
import { use } from "../browser/steps/play.ts";
import { give, update } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

test("damage takes its user's roll data, and an unknown reference is named", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  await update(table, "Brannoc", { "system.level": 3 });
  await give(player1, { name: "Zap", type: "ability" });
  const sheet = await player1.openSheet(await player1.run(() => game.user.character.items.getName("Zap").uuid));
  const type = async (text) => {
    await sheet.locator("[name='system.damage']").fill(text);
    await sheet.locator("[name='system.damage']").press("Tab");
    await table.settled();
  };
  await type("(@level)d6 + @Level");
  await type("1d6 + @levle");
  await expectNotice(player1, "@levle names no number");
  const id = await use(player1, "Zap");
  expect(await player1.run((card) => game.messages.get(card).system.use.damage, id)).toMatchObject({
    pools: [{ count: 3, faces: 6 }],
    modifiers: [{ value: 3 }],
  });
});

test("an item in a stash may name its user's level", async ({ open }) => {
  const table = await open({ players: 1 });
  const chest = await newStash(table, [potion(1)]);
  const item = await table.gm.run((uuid) => fromUuidSync(uuid).items.contents[0].uuid, chest);
  const damage = (await table.gm.openSheet(item)).locator('[name="system.damage"]');
  await damage.fill("1d6 + @level");
  await damage.press("Tab");
  await table.settled();
  expect(await table.gm.run((uuid) => fromUuidSync(uuid).system.damage, item)).toBe("1d6 + @level");
});
