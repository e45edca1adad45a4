import { characterOf, giveTo, holdings } from "../browser/steps/loot.ts";
import { use } from "../browser/steps/play.ts";
import { installBabele } from "./modules/babele.ts";
import { expect, test } from "./support/index.ts";

const GERMAN = {
  Brimstone: { name: "Schwefel", description: "Er stinkt." },
  Fireball: { name: "Feuerball", greaterEffect: "Höflich.", mishap: "Zu früh.", material: "Schwefel" },
  "Frost Lance": { name: "Frostlanze", effects: { Chilled: { name: "Unterkühlt" } } },
  Goblin: { name: "Kobold", description: "Klein.", secrets: "Der Chef schläft." },
  Dagger: { name: "Dolch" },
  Spark: { name: "Funke" },
  Mage: { name: "Magier" },
};

async function withBabele(open) {
  const table = await open({ players: 1 });
  await table.gm.run(installBabele, GERMAN);
  for (const seat of table.seats)
    await seat.run(() => {
      globalThis.packed = async (pack, name) =>
        (await game.packs.get(`rule-of-cool.${pack}`).getDocuments()).find((each) => each.name === name);
    });
  return table;
}

/** Brannoc gets the compendium's item, in this seat's language. */
const take = (seat, pack, name) =>
  seat.run(
    async (named) =>
      void (await Item.create(game.items.fromCompendium(await packed(...named)), {
        parent: game.actors.getName("Brannoc"),
      })),
    [pack, name],
  );

test("Babele finds our descriptions, notes, secrets, mishaps and effects", async ({ open }) => {
  const { gm } = await withBabele(open);
  const read = (...named) => gm.run(async (it) => (await packed(...it)).toObject(), named);
  expect((await read("equipment", "Schwefel")).system.description).toBe("Er stinkt.");
  expect((await read("spells", "Feuerball")).system).toMatchObject({ greaterEffect: "Höflich.", mishap: "Zu früh." });
  expect((await read("spells", "Frostlanze")).effects).toMatchObject([{ name: "Unterkühlt" }]);
  expect((await read("creatures", "Kobold")).system).toMatchObject({ notes: "Klein.", secrets: "Der Chef schläft." });
});

test("a spell in either language finds its material in the other", async ({ open }) => {
  const table = await withBabele(open);
  const { gm, player1 } = table;
  const mine = await characterOf(player1);
  for (const [spellSeat, spell, gearSeat, gear] of [
    [player1, "Fireball", gm, "Schwefel"],
    [gm, "Feuerball", player1, "Brimstone"],
  ]) {
    await take(spellSeat, "spells", spell);
    await take(gearSeat, "equipment", gear);
    await table.settled();
    const [, before] = await holdings(gm, mine, gear);
    expect(await use(player1, spell)).toBeTruthy();
    expect((await holdings(gm, mine, gear))[1]).toBe(before - 1);
    await gm.run((name) => game.actors.getName("Brannoc").items.getName(name).delete().then(Boolean), gear);
  }
});

test("a translated origin grants, and goods stack whether they were translated alone or on an actor", async ({
  open,
}) => {
  const table = await withBabele(open);
  const { gm, player1 } = table;
  const [hero, grants] = await gm.run(async () => {
    const [parent, mage] = [await Actor.create({ type: "character", name: "New" }), await packed("origins", "Magier")];
    await Item.create(game.items.fromCompendium(mage), { parent });
    return [parent.uuid, await Promise.all(mage.system.grants.map(async (uuid) => (await fromUuid(uuid)).name))];
  });
  await table.settled();
  expect(grants).toContain("Funke");
  expect(await gm.run((uuid) => fromUuidSync(uuid).items.map(({ name }) => name), hero)).toEqual(["Magier", ...grants]);

  await take(gm, "equipment", "Dolch");
  const holder = await gm.run(async () => {
    const heroes = await game.packs.get("rule-of-cool.characters").getDocuments();
    return (await Actor.create(heroes.find(({ items }) => items.getName("Dolch")).toObject())).uuid;
  });
  const mine = await characterOf(player1);
  expect(await giveTo(gm, holder, mine, 1, "Dolch")).toBe(true);
  expect((await holdings(gm, mine, "Dolch")).slice(1)).toEqual([2]);
});
