// Answering an attack that has hit.
import { press, refuse } from "../browser/steps/history.ts";
import { button, clickAtOnce, expectNotice, panel, verdict } from "../browser/steps/page.ts";
import { healthOf, nextTurn, stateOf, update } from "../browser/steps/world.ts";
import { onActor } from "./support/actors.ts";
import { asGm, fight, GOBLIN, HERO } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";
import { act, effect, giveTo, spentBy } from "./support/tricks.ts";

/** The hero, with a defense of 12 and 10 health, has a shield of +4 and has been hit for 7 fire. */
async function hitOnce(open, { dice = [5, 5, 4], adds = { "bonuses.defense": 4 }, damage = "7", closed = false } = {}) {
  const table = await fight(open, { closed });
  const effects = [effect("Shield", adds, { until: "usersTurn" }, { duration: { rounds: 1 } })];
  await giveTo(table, HERO, { name: "Shield", type: "spell", system: { reaction: true, uses: { max: 2 } }, effects });
  await giveTo(table, GOBLIN, { name: "Brand", type: "ability", system: { roll: "attack", damage, tags: ["fire"] } });
  await update(table, HERO, { "system.health.value": 10 });
  return [table, await act(table, GOBLIN, "Brand", { on: [HERO], dice })] as const;
}

const usesSpent = async (table) => {
  const sheet = await table.player1.openSheet();
  const text = await sheet.locator("[data-item-id]").filter({ hasText: "Shield" }).first().textContent();
  return 2 - Number(/(\d) of 2/.exec(text)[1]);
};

async function react(table, where = panel(table.player1)) {
  await button(where, "react").click();
  await table.settled();
}

test("a reaction turns an applied hit into a miss, from the panel, and one Undo takes all of it back", async ({
  open,
}) => {
  const [table, id] = await hitOnce(open);
  await press(table, id, "apply");
  await expect(button(panel(table.gm), "react")).toHaveCount(0);
  await expect(panel(table.player1)).toContainText("With 3 more defense it would miss. React: Shield Defense +4");
  await react(table);
  await expect(verdict(table.gm.card(id))).toHaveText("Miss");
  expect(await stateOf(table, HERO)).toMatchObject({ health: 10, defense: 16 });
  expect([await usesSpent(table), await spentBy(table, HERO)]).toEqual([1, 1]);
  await table.player1.card(id).locator("[data-action=undo][data-slot=reaction-t0]").click();
  expect(await stateOf(table, HERO)).toMatchObject({ health: 3, defense: 12 });
  expect([await usesSpent(table), await spentBy(table, HERO)]).toEqual([0, 0]);
  await react(table);
  await nextTurn(table);
  expect(await stateOf(table, HERO)).toMatchObject({ health: 10, defense: 12 });
});

test("whoever a hit has felled may answer it, and rises if it then misses", async ({ open }) => {
  const [table, id] = await hitOnce(open, { damage: "30" });
  await press(table, id, "apply");
  await react(table);
  expect(await stateOf(table, HERO)).toMatchObject({ health: 10, statuses: [] });
});

test("a critical stays a hit, but a resistance counts against it", async ({ open }) => {
  const [table, id] = await hitOnce(open, { dice: [6, 6, 6], adds: { moment: 30, resists: "fire" } });
  await react(table);
  await expect(table.gm.card(id)).toContainText("resists fire: 7 → 3");
  await press(table, id, "apply");
  expect(await healthOf(table, HERO)).toBe(7);
});

test("the offer is for a hit, and ends as the next turn starts", async ({ open }) => {
  const [table, id] = await hitOnce(open);
  await expect(button(table.player1.card(id), "react")).toHaveCount(1);
  await nextTurn(table);
  await expect(button(table.player1.card(id), "react")).toHaveCount(0);
  await act(table, GOBLIN, "Brand", { on: [HERO], dice: [1, 2, 1] });
  await expect(button(panel(table.player1), "react")).toHaveCount(0);
});

test("with no action left a reaction is refused by its cause, and nothing is spent", async ({ open }) => {
  const [table, id] = await hitOnce(open);
  await onActor(table, HERO, async (actor) => {
    for (const attribute of ["str", "dex"]) await actor.rollTest({ attribute });
  });
  await react(table);
  await expectNotice(table.player1, "Brannoc has no action left");
  await expect(verdict(table.gm.card(id))).toHaveText("Hit");
  expect(await usesSpent(table)).toBe(0);
});

test("two clicks at once are one reaction, and one whose card is refused is none", async ({ open }) => {
  const [table, id] = await hitOnce(open);
  const allow = await refuse(table, "preUpdateChatMessage");
  await react(table);
  expect([await usesSpent(table), await spentBy(table, HERO), (await stateOf(table, HERO)).defense]).toEqual([
    0, 0, 12,
  ]);
  await allow();
  await expect(button(table.gm.card(id), "react")).toHaveCount(1);
  await clickAtOnce([table.player1, table.gm], "[data-action=react]");
  await table.settled();
  expect([await usesSpent(table), await spentBy(table, HERO)]).toEqual([1, 1]);
});

test("used from the sheet, a reaction answers the open hit, and each use counts", async ({ open }) => {
  const [table, id] = await hitOnce(open);
  expect(await act(table, HERO, "Shield", { seat: table.player1 })).toBe(id);
  await expect(verdict(table.gm.card(id))).toHaveText("Miss");
  await nextTurn(table);
  expect(await act(table, HERO, "Shield", { seat: table.player1 })).not.toBe(id);
  expect(await usesSpent(table)).toBe(2);
});

test("one reaction counts against each of a group's hits", async ({ open }) => {
  const [table] = await hitOnce(open, { dice: [1, 1, 2] });
  await giveTo(table, "Goblin 2", { name: "Brand", type: "ability", system: { roll: "attack", damage: "1" } });
  await table.gm.dice([5, 5, 4, 5, 5, 5]);
  await asGm(table, async () => {
    const attackers = ["Goblin 1", "Goblin 2"].map((name) => game.scenes.active.tokens.getName(name).actor);
    await game.system.api.groupAttack({ attackers, targets: [game.actors.getName("Brannoc")], attack: "Brand" });
  });
  await react(table);
  await expect(table.gm.lastCard()).toContainText("Hits 0 of 2");
});
