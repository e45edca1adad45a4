// Answering an attack that has hit.
import { undoInHistory } from "../browser/steps/books.ts";
import { press, refuse } from "../browser/steps/history.ts";
import { button, clickAtOnce, dialog, expectNotice, panel, submit, verdict } from "../browser/steps/page.ts";
import { configure, healthOf, nextTurn, stateOf, update } from "../browser/steps/world.ts";
import { night, onActor } from "./support/actors.ts";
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

const groupOn = (table, names: string[]) =>
  asGm(
    table,
    async (aimed) => {
      const actorOf = (name) => game.scenes.active.tokens.getName(name).actor;
      const [attackers, targets] = [["Goblin 1", "Goblin 2"].map(actorOf), aimed.map(actorOf)];
      return (await game.system.api.groupAttack({ attackers, targets, attack: "Brand" })).id;
    },
    names,
  );

async function retarget({ gm }, card: string, from: string, to: string) {
  await button(gm.card(card), "setTargets").click();
  await dialog(gm).getByLabel(from).uncheck();
  await dialog(gm).getByLabel(to).check();
  await submit(gm);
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
  await groupOn(table, [HERO]);
  await react(table);
  await expect(table.gm.lastCard()).toContainText("Hits 0 of 2");
});

test("a reaction counts against an attack that was rolled before the same reaction stood", async ({ open }) => {
  const [table, first] = await hitOnce(open);
  const second = await act(table, GOBLIN, "Brand", { on: [HERO], dice: [5, 5, 4] });
  for (const id of [first, second]) {
    await react(table, table.player1.card(id));
    await expect(verdict(table.gm.card(id))).toHaveText("Miss");
  }
});

test("a reaction's resistance joins its user's own, against each of a group's hits", async ({ open }) => {
  const [table] = await hitOnce(open, { dice: [1, 1, 2], adds: { resists: "acid" } });
  const brand = { name: "Brand", type: "ability", system: { roll: "attack", damage: "4", tags: ["frost"] } };
  await giveTo(table, "Goblin 2", brand);
  await update(table, HERO, { "system.resists": ["fire", "frost"] });
  await table.gm.dice([5, 5, 4, 5, 5, 5]);
  const id = await groupOn(table, [HERO]);
  await react(table);
  await press(table, id, "apply");
  expect(await healthOf(table, HERO)).toBe(10 - 3 - 2);
});

test("an attack that is turned on somebody after their reaction meets it once", async ({ open }) => {
  const [table] = await hitOnce(open, { dice: [1, 1, 2] });
  await giveTo(table, "Goblin 2", { name: "Brand", type: "ability", system: { roll: "attack", damage: "1" } });
  await table.gm.dice([5, 5, 4, 6, 6, 5]);
  const id = await groupOn(table, [HERO, "Goblin 3"]);
  await react(table);
  await retarget(table, id, "Goblin 3", HERO);
  await expect(table.gm.card(id)).toContainText("Hits 1 of 2");
});

test("a reaction can be undone once its attack is aimed at another", async ({ open }) => {
  const [table, id] = await hitOnce(open);
  await react(table);
  await retarget(table, id, HERO, "Goblin 2");
  await table.player1.card(id).locator("[data-action=undo][data-slot=reaction-t0]").click();
  await table.settled();
  expect(await usesSpent(table)).toBe(0);
});

test("whoever a hit has held may answer it, unless they were Held before", async ({ open }) => {
  const [table] = await hitOnce(open, { dice: [1, 1, 2] });
  const web = { system: { roll: "attack" }, effects: [effect("Web", {}, {}, { statuses: ["held"] })] };
  const claw = { name: "Claw", type: "ability", system: { roll: "attack", condition: "held" } };
  await giveTo(table, GOBLIN, { name: "Web", type: "ability", ...web }, claw);
  for (const [name, offers] of [
    ["Web", 1],
    ["Claw", 0],
  ] as const) {
    const id = await act(table, GOBLIN, name, { on: [HERO], dice: [5, 5, 4] });
    await press(table, id, "apply");
    await expect(button(table.player1.card(id), "react")).toHaveCount(offers);
  }
});

test("a reaction from the sheet answers no attack that its user cannot see", async ({ open }) => {
  const [table] = await hitOnce(open, { dice: [1, 1, 2] });
  await table.gm.setMode("gm");
  const id = await act(table, GOBLIN, "Brand", { on: [HERO], dice: [5, 5, 4] });
  await act(table, HERO, "Shield", { seat: table.player1 });
  await expect(verdict(table.gm.card(id))).toHaveText("Hit");
});

test("a defense that the GM corrects after a reaction is the number typed", async ({ open }) => {
  const [table, card] = await hitOnce(open);
  await press(table, card, "apply");
  await react(table);
  await button(table.gm.card(card), "correctDifficulty").click();
  await submit(table.gm, { difficulty: "13" });
  await table.settled();
  expect(await healthOf(table, HERO)).toBe(3);
});

test("a reaction's use counts in its own night, beside those made from the sheet", async ({ open }) => {
  const [table] = await hitOnce(open, { dice: [1, 1, 2] });
  await asGm(table, async () => void (await game.combat.delete()));
  await act(table, HERO, "Shield");
  await act(table, HERO, "Shield");
  await night(table);
  await act(table, GOBLIN, "Brand", { on: [HERO], dice: [5, 5, 4] });
  await react(table);
  await table.reload(table.player1);
  expect(await usesSpent(table)).toBe(1);
  await act(table, HERO, "Shield");
  expect(await act(table, HERO, "Shield")).toBeUndefined();
});

test("a hit that was applied at once follows a reaction, and its undo", async ({ open }) => {
  const [table] = await hitOnce(open, { dice: [1, 1, 2] });
  await configure(table, { autoApply: true });
  const id = await act(table, GOBLIN, "Brand", { on: [HERO], dice: [5, 5, 4] });
  await react(table);
  expect(await healthOf(table, HERO)).toBe(10);
  await undoInHistory(table, HERO, "Shield");
  expect(await healthOf(table, HERO)).toBe(3);
  await expect(verdict(table.gm.card(id))).toHaveText("Hit");
});
