// The best known tricks of the bestiary, played with the compendium's own creatures and equipment.
import { d3, LOSE, WIN } from "../browser/steps/dice.ts";
import { importActors } from "../browser/steps/forecast.ts";
import { press } from "../browser/steps/history.ts";
import { expectNotice } from "../browser/steps/page.ts";
import { healthOf, nextRound, nextTurn, startFight, update } from "../browser/steps/world.ts";
import { onActor, statusesOf } from "./support/actors.ts";
import { answer, asGm, HERO } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";
import { act, lastDifficulties } from "./support/tricks.ts";

const SURE_HIT = [6, 6, 5];

/** The creature goes first, and then a hero who can take its blows and carries this equipment. */
async function against(open, creature: string, ...equipment: string[]) {
  const table = await open({ players: 1 });
  await asGm(
    table,
    async ([[id], names]) => {
      const token = await game.actors.get(id).getTokenDocument({ x: 0, y: 0, actorLink: true });
      await game.scenes.active.createEmbeddedDocuments("Token", [{ ...token.toObject(), name: token.actor.name }]);
      const hero = game.actors.getName("Brannoc");
      await hero.update({ system: { health: { max: 200 }, bonuses: { attacks: 10 } } });
      const all = await game.packs.get("rule-of-cool.equipment").getDocuments();
      const items = all.filter(({ name }) => names.includes(name)).map((item) => item.toObject());
      await hero.deleteEmbeddedDocuments("Item", [...hero.items.keys()]);
      await hero.createEmbeddedDocuments("Item", items);
    },
    [await importActors(table.gm, "creatures", [creature]), equipment],
  );
  await startFight(table, [creature, HERO]);
  return table;
}

test("a troll heals each turn, and gets up, until a flaming sword leaves it Burning", async ({ open }) => {
  const table = await against(open, "Troll", "Flaming Sword");
  await update(table, "Troll", { "system.health.value": 0 });
  await nextTurn(table, 2);
  expect([await healthOf(table, "Troll"), await statusesOf(table, "Troll")]).toEqual([8, []]);
  await update(table, "Troll", { "system.health.value": 30 });
  await nextTurn(table);
  const id = await act(table, HERO, "Flaming Sword", { on: ["Troll"], dice: SURE_HIT });
  await table.gm.dice(LOSE);
  await press(table, id, "rollAttempt");
  await press(table, id, "apply");
  const wounded = await healthOf(table, "Troll");
  await table.gm.dice([d3(2)]);
  await nextTurn(table);
  expect(await healthOf(table, "Troll")).toBe(wounded - 2);
});

test("a ghoul's claws cost their victim one turn, by a save that rises with the ghoul", async ({ open }) => {
  const table = await against(open, "Ghoul");
  const id = await act(table, "Ghoul", "Numbing Claws", { on: [HERO], dice: SURE_HIT });
  const [, difficulty] = await lastDifficulties(table);
  await answer(table, LOSE);
  await press(table, id, "apply");
  await nextTurn(table);
  expect(await onActor(table, HERO, ({ system }) => system.canAct)).toBe(false);
  await nextTurn(table);
  expect(await statusesOf(table, HERO)).toEqual([]);
  await update(table, "Ghoul", { "system.level": 9 });
  await act(table, "Ghoul", "Numbing Claws", { on: [HERO], dice: SURE_HIT });
  expect(await lastDifficulties(table)).toEqual([null, difficulty + 3]);
});

test("a spider webs and bites in one turn, and a save tears the web", async ({ open }) => {
  const table = await against(open, "Giant Spider");
  await press(table, await act(table, "Giant Spider", "Web", { on: [HERO], dice: WIN }), "apply");
  const bite = await act(table, "Giant Spider", "Venomous Bite", { on: [HERO], dice: SURE_HIT });
  await expect(table.player1.card(bite)).toContainText("Because Grabbed");
  await nextTurn(table, 2);
  expect(await statusesOf(table, HERO)).toEqual(["grabbed"]);
  await answer(table, WIN);
  expect(await statusesOf(table, HERO)).toEqual([]);
});

test("a skeleton shrugs off an arrow, and a holy mace breaks it", async ({ open }) => {
  const table = await against(open, "Skeleton Guard", "Bow", "Holy Mace");
  async function strike(weapon) {
    const id = await act(table, HERO, weapon, { on: ["Skeleton Guard"], dice: SURE_HIT });
    await press(table, id, "apply");
    return table.player1.card(id);
  }
  await expect(await strike("Bow")).toContainText("resists pierce");
  await nextRound(table);
  await expect(await strike("Holy Mace")).toContainText(/weak to .*holy/);
});

test("a dragon breathes once a fight, and a ring resists it", async ({ open }) => {
  const table = await against(open, "Young Dragon", "Ring of Fire Resistance");
  const id = await act(table, "Young Dragon", "Fire Breath", { on: [HERO] });
  await answer(table, LOSE);
  await expect(table.player1.card(id)).toContainText("resists fire");
  await nextRound(table);
  expect(await act(table, "Young Dragon", "Fire Breath", { on: [HERO] })).toBeUndefined();
  await expectNotice(table.gm, /Fire Breath/);
});

test("every creature says how it fights, and its damage and saves follow its level", async ({ open }) => {
  const { gm } = await open({ players: 1 });
  const creatures = await gm.run(async () =>
    (await game.packs.get("rule-of-cool.creatures").getDocuments()).map((actor) => actor.toObject()),
  );
  expect(creatures.length).toBeGreaterThanOrEqual(40);
  for (const { name, system, items } of creatures) {
    expect(system.notes, name).toContain("In a fight:");
    const saves = items.flatMap((item) => [
      item.system.save,
      ...item.effects.map(({ flags }) => flags["rule-of-cool"]?.eachTurn?.save),
    ]);
    expect(
      saves.filter((save) => save?.attribute && !save.rising),
      name,
    ).toEqual([]);
    // Dice of its own would stand in place of the role's damage.
    expect(items.map((item) => item.system.damage).join(), name).not.toMatch(/d\d/);
  }
});
