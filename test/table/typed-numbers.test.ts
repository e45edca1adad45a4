// A typed number counts once, as a value or as a difference, and is refused if it is out of range.
import { holdings, newStash, potion } from "../browser/steps/loot.ts";
import { enter, expectNotice, field, showTab } from "../browser/steps/page.ts";
import { healthOf, stateOf, update } from "../browser/steps/world.ts";
import { expect, test } from "./support/index.ts";

test("a value that is changed and changed back on a slow line ends as it was typed last", async ({ open }) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  const sheet = await player1.openSheet();
  await table.delay(player1, 250);
  await field(sheet, "moment").evaluate((box) => {
    for (box.value of ["3", "0"]) box.dispatchEvent(new Event("change", { bubbles: true }));
  });
  await table.settled();
  expect(await player1.run(() => game.user.character.system.moment)).toBe(0);
});

test("each of several quick differences counts on a slow line, typed on the sheet or into a token's bar", async ({
  open,
}) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  const sheet = await player1.openSheet();
  await table.delay(player1, 250);
  await field(sheet, "health.value").evaluate((box) => {
    for (box.value of ["-3", "-3", "+1"]) box.dispatchEvent(new Event("change", { bubbles: true }));
  });
  await expect(field(sheet, "health.value")).toHaveValue("9");
  await table.settled();
  expect(await healthOf(table, "Brannoc")).toBe(9);
  await player1.run(async () => {
    await Promise.all([-2, -2].map((by) => game.user.character.modifyTokenAttribute("health", by, true, true)));
  });
  await table.settled();
  expect(await healthOf(table, "Brannoc")).toBe(5);
});

test("a signed quantity is added, as money is", async ({ open }) => {
  const table = await open({ players: 1 });
  const chest = await newStash(table, [potion(5)], { money: 10 });
  await enter(field(await table.gm.openSheet(chest), "money"), "+5");
  await table.settled();
  expect(await holdings(table.gm, chest)).toEqual([15, 5]);
  const item = await table.gm.run((uuid) => fromUuidSync(uuid).items.contents[0].uuid, chest);
  await enter(field(await table.gm.openSheet(item), "quantity"), "+2");
  await table.settled();
  expect(await holdings(table.gm, chest)).toEqual([15, 7]);
});

test("a click in a number selects it, so that +2 is added to a pain of 0", async ({ open }) => {
  const table = await open({ players: 1 });
  const pain = field(await table.player1.openSheet(), "pain.value");
  const type = async (keys) => {
    const text = await pain.evaluate(
      (box, typed) => box.value.slice(0, box.selectionStart) + typed + box.value.slice(box.selectionEnd),
      keys,
    );
    await pain.fill(text);
    await pain.press("Enter");
    return (await stateOf(table, "Brannoc")).pain;
  };
  await pain.evaluate((box) => box.setSelectionRange(0, 0));
  await pain.click();
  expect([await type("+2"), await type("+1")]).toEqual([2, 3]);
});

test("money or a quantity out of range is refused in a sentence, from a macro too", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm } = table;
  const chest = await newStash(table, [potion(5)], { money: 10 });
  await enter(field(await gm.openSheet(chest), "money"), "-11");
  await expectNotice(gm, "You cannot take that much away: the most is 10.");
  await gm.run(async (uuid) => void (await fromUuidSync(uuid).update({ "system.money": 1e9 })), chest);
  await expectNotice(gm, "money cannot hold “1000000000”");
  await gm.run(
    async (uuid) => void (await fromUuidSync(uuid).items.contents[0].update({ "system.quantity": 10_000 })),
    chest,
  );
  await expectNotice(gm, "quantity cannot hold “10000”");
  expect(await holdings(gm, chest)).toEqual([10, 5]);
});

test("one coin is no plural", async ({ open }) => {
  const table = await open({ players: 1 });
  const sheet = await table.player1.openSheet();
  for (const money of [1, 3]) await update(table, "Brannoc", { "system.money": money });
  await showTab(sheet, "history");
  await expect(sheet.locator("[data-tab=history].tab")).toHaveText(/\+2 coins.*\+1 coin\b/s);
});

test("an actor or item with a number out of range is not created, but an import opens whole", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm } = table;
  const made = await gm.run(async () => {
    const hero = game.actors.getName("Brannoc");
    const arrows = (system) => ({ name: "Arrows", type: "gear", system });
    const copy = hero.items.getName("Dagger").toObject();
    const refused = [
      await Item.create(arrows({ quantity: 10_000 })),
      await Item.create({ ...copy, system: { ...copy.system, price: -1 } }),
      await Item.create({ name: "Raft", type: "task", "system.needed": 1001 }),
      await Actor.create({ name: "Hoard", type: "stash", system: { money: 1e9 } }),
      await Actor.create({ name: "Quiver", type: "stash", items: [arrows({ quantity: 10_001 })] }),
    ];
    const some = await hero.createEmbeddedDocuments(
      "Item",
      [10_002, 9999].map((quantity) => arrows({ quantity })),
    );
    // Foundry reads a file or a compendium into a document first.
    const read = new Item.implementation(arrows({ quantity: 10_003 })).toObject();
    const imported = [await Item.create(arrows({ format: 2, quantity: 10_004 })), await Item.create(read)];
    const target = await Item.create(arrows({}));
    await target.update({ system: read.system }, { diff: false, recursive: false });
    const opened = [...some, ...imported, target].map(({ system }) => [
      system.quantity,
      system.salvaged[0]?.value ?? "",
    ]);
    return { refused: refused.filter(Boolean).length, opened };
  });
  expect(made).toEqual({
    refused: 0,
    opened: [
      [9999, ""],
      [9999, "10004"],
      [9999, "10003"],
      [9999, "10003"],
    ],
  });
  const told = (await gm.notices()).map(({ text }) => Number(/cannot hold “(.*)”/.exec(text)?.[1]));
  expect(told).toEqual([10_000, -1, 1001, 1e9, 10_001, 10_002]);
});
