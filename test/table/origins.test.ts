import { character, openBuilder } from "../browser/steps/builder.ts";
import { giveClass, levelUpParty } from "../browser/steps/levels.ts";
import { agree, dropItem, edit, expectNotice, field, showTab } from "../browser/steps/page.ts";
import { give } from "../browser/steps/world.ts";
import { asGm } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";

test("a second origin of a kind asks, then replaces the first with its grants", async ({ open }) => {
  const table = await open({ players: 1, empty: true });
  const { player1 } = table;
  const sheet = await edit(await player1.openSheet());
  await showTab(sheet, "items");
  const drop = async (name) => {
    const uuid = await player1.run(
      async (wanted) => (await game.packs.get("rule-of-cool.origins").getDocuments({ name: wanted }))[0].uuid,
      name,
    );
    await dropItem(sheet.locator("[data-type=gear]").first(), uuid);
    await table.settled();
  };
  for (const name of ["Dwarf", "Fighter"]) await drop(name);
  const before = await character(player1);
  expect(before.origins).toEqual(["Dwarf", "Fighter"]);

  await drop("Fighter");
  await expect(player1.locator(".dialog")).toContainText("Fighter takes the place of Fighter, Second Wind");
  await agree(player1);
  await table.settled();
  expect(await character(player1)).toEqual(before);

  await drop("Elf");
  await player1.locator(".dialog [data-action=no]").click();
  await table.settled();
  expect(await character(player1)).toEqual(before);
  await drop("Elf");
  await agree(player1);
  await expect
    .poll(() => character(player1))
    .toMatchObject({ origins: ["Elf", "Fighter"], granted: ["Long Memory", "Mighty Swing", "Second Wind"] });

  // A blank one takes the kind that is free, and cannot be turned into another.
  await sheet.locator("[data-action=createItem][data-type=origin]").click();
  const kind = field(player1.locator(".roc-item"), "kind");
  await expect(kind).toHaveValue("background");
  await kind.selectOption("class");
  await expectNotice(player1, "already has one of that kind: Fighter");
  await expect(kind).toHaveValue("background");
});

test("an actor who already has two classes keeps both, through a reload, the builder and a refused third", async ({
  open,
}) => {
  const table = await open({ players: 1 });
  const { player1 } = table;
  // As an earlier release let it be.
  await asGm(table, async () => {
    const items = ["Fighter", "Mage"].map((name) => ({ type: "origin", name, system: { kind: "class" } }));
    const { id } = await Actor.create({ type: "character", name: "Old", items, ownership: { default: 3 } });
    await game.users.players[0].update({ character: id });
  });
  const before = await character(player1);
  for (const seat of [table.gm, player1]) await table.reload(seat);
  await (await openBuilder(player1)).finish();
  await player1.run(() => void Hooks.on("preDeleteItem", ({ name }) => name !== "Fighter"));
  await dropItem(await edit(await player1.openSheet()), "Compendium.rule-of-cool.origins.Item.Rogue00000000000");
  await agree(player1);
  await expectNotice(player1, "not saved");
  await table.settled();
  expect(await character(player1)).toEqual({ ...before, origins: ["Fighter", "Mage"] });
});

test("an origin's sheet sets up its levels and its kit, and `grants` stays a list of UUIDs", async ({ open }) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const [hex, grease] = ["Hex", "Grease"].map((id) => `Compendium.rule-of-cool.spells.Item.${id.padEnd(16, "0")}`);
  const bow = "Compendium.rule-of-cool.equipment.Item.Bow0000000000000";
  const witch = { name: "Witch", type: "origin", system: { kind: "class" } };
  await give(player1, witch);
  const uuid = await gm.run(async (data) => (await Item.create(data)).uuid, witch);
  const sheet = await gm.openSheet(uuid);
  for (const [list, item] of [
    ["byLevel", hex],
    ["byLevel", grease],
    ["kit", bow],
    ["kit", hex],
    ["grants", bow],
  ]) {
    await dropItem(sheet.locator(`[data-list=${list}]`), item);
    await table.settled();
  }
  await expectNotice(gm, "Hex is no weapon, armor or gear");
  await sheet.getByLabel("Level: Grease").selectOption("4");
  await table.settled();
  await sheet.getByLabel("Choice: Grease").check();
  await table.settled();
  expect(await gm.run((at) => fromUuidSync(at).toObject(), uuid)).toMatchObject({
    flags: { "rule-of-cool": { kit: [bow] } },
    system: {
      grants: [bow],
      byLevel: [
        { uuid: hex, level: 2, isChoice: false },
        { uuid: grease, level: 4, isChoice: true },
      ],
    },
  });
  await levelUpParty(table);
  expect((await character(player1)).granted).toContain("Hex");
});

test("an origin that may not be deleted is not joined by a second of its kind", async ({ open }) => {
  const table = await open({ players: 1, empty: true });
  const { player1 } = table;
  await giveClass(table, player1, "Fighter");
  await player1.run(() => void Hooks.on("preDeleteItem", ({ name }) => name !== "Fighter"));
  const sheet = await edit(await player1.openSheet());
  await dropItem(sheet, "Compendium.rule-of-cool.origins.Item.Mage000000000000");
  await agree(player1);
  await table.settled();
  expect((await character(player1)).origins).toEqual(["Fighter"]);
});
