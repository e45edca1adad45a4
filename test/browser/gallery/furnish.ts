// The actors and items that the gallery shows.
import type { Table } from "../support/index.ts";
import { newStash, potion } from "../steps/loot.ts";

export const ITEMS = [
  { type: "weapon", name: "Maul", system: { bonus: 2, damage: "1d8 + 1d6" } },
  {
    type: "spell",
    name: "Fan of Embers",
    system: {
      roll: "none",
      damage: "2d6",
      save: { attribute: "dex", difficulty: 3 },
      uses: { max: 3 },
      description: "<p>Sparks fly from your fingers.</p>",
    },
  },
  {
    type: "spell",
    name: "Witchlight",
    system: { roll: "check", description: "<p>A <em>cold</em> flame follows you for an hour.</p>" },
  },
  { type: "ability", name: "Second Wind", system: { damage: "1d6", heals: true, onSelf: true, uses: { max: 1 } } },
  {
    type: "ability",
    name: "Low Blow",
    system: {
      withWeapon: true,
      tags: ["blunt"],
      extra: { damage: "2d6", condition: "prone" },
      condition: "held",
      conditionUntil: "save",
      conditionRounds: 2,
      save: { attribute: "str", rising: true, onSuccess: "rider" },
      uses: { max: 1, per: "fight" },
    },
  },
  {
    type: "spell",
    name: "Ward",
    system: { reaction: true },
    effects: [{ name: "Ward", transfer: false, changes: [{ key: "system.bonuses.defense", mode: 2, value: "9" }] }],
  },
  { type: "armor", name: "Brigandine", system: { bonus: 2 } },
  { type: "gear", name: "Rope", system: { quantity: 2, description: "<p>Fifteen metres of <em>good</em> hemp.</p>" } },
  { type: "origin", name: "Hill folk" },
];
export const WORLD_ITEMS = [
  { type: "task", name: "Build a raft", system: { needed: 12, rollLimit: 6, difficulty: 3 } },
];
export const FOES = ["Bandit", "Cutpurse", "Hedge witch", "Ogre", "Captain of the Night Watch", "Wolf"];

/** Gives the first player's character one item of each type, and the world six foes, a trap, a task, a chest and a shop. */
export async function furnish(table: Table) {
  await table.gm.run(
    async ({ items, worldItems, foes }) => {
      const { game, Actor, Item } = globalThis;
      const hero = game.actors.getName("Brannoc");
      await hero.createEmbeddedDocuments("Item", items);
      await hero.update({
        system: { money: 30, notes: "<h2>Debts</h2><p>Owes the ferryman.</p><ul><li>Three crowns</li></ul>" },
      });
      const lists = { resists: ["blunt"], weakTo: ["holy"], immuneTo: ["poison", "held"] };
      for (const [index, name] of foes.entries()) {
        const stats = { body: { score: 8 + 2 * index } };
        const system = {
          stats,
          secrets: "The gate is unguarded at dawn",
          health: { value: 30, max: 30 },
          ...(name === "Ogre" && lists),
        };
        await Actor.create({
          type: "creature",
          name,
          system,
          items: [{ type: "weapon", name: "Club" }],
          ownership: { default: 1 },
        });
      }
      await Actor.create({
        type: "trap",
        name: "Spiked pit",
        system: { damage: "2d6", save: { attribute: "dex", difficulty: 6 } },
      });
      for (const item of worldItems) await Item.create({ ...item, ownership: { default: 2 } });
    },
    { items: ITEMS, worldItems: WORLD_ITEMS, foes: FOES },
  );
  const goods = [potion(3), { type: "weapon", name: "Silvered longsword", system: { price: 120 } }];
  await newStash(table, goods, { money: 45 });
  await newStash(table, goods, { shop: true }, { name: "Pedlar" });
}
