// Whom the panel offers for an action in a turn, and what it says of them.
import { addFoes } from "../browser/steps/crowd.ts";
import { buildWall, place } from "../browser/steps/map.ts";
import { button, dialog, expectNotice, panel } from "../browser/steps/page.ts";
import { act, action, choice, choices, FIREBALL, move } from "../browser/steps/turn.ts";
import { configure, give, healthOf, nextTurn, update } from "../browser/steps/world.ts";
import { brawl, namesOffered, ORDER, targetsOnCard } from "./support/brawl.ts";
import { asGm } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";

const MEND = { type: "spell", name: "Mend", system: { roll: "none", heals: true, damage: "3", paces: 1 } };

test("with a target, an action shows its chance and its range, and one click rolls it", async ({ open }) => {
  const table = await brawl(open);
  const { player1 } = table;
  await player1.target("Goblin 1");
  await expect(action(player1, "Dagger")).toContainText(/%\s*4 paces, out of range/);
  await expect(action(player1, "Shove")).toContainText("%");
  const chance = await action(player1, "Dagger").locator(".roc-chance").innerText();
  await action(player1, "Dagger").click({ modifiers: ["Shift"] });
  await expect(dialog(player1)).toContainText(chance);
  await expect(dialog(player1)).toContainText("Goblin 1: 4 paces away");

  await place(table, { "Goblin 1": [2, 2] });
  await expect(action(player1, "Dagger")).toContainText("1 pace, in range");
  await configure(table, { hideNumbers: true });
  await expect(panel(player1)).not.toContainText("%");
  await act(player1, "Dagger");
  expect(await targetsOnCard(table)).toEqual(["Goblin 1"]);
});

test("no foe is offered who is hidden, Down, or out of sight where tokens see", async ({ open }) => {
  const table = await brawl(open);
  const { player1 } = table;
  await action(player1, "Bow").click();
  const door = await buildWall(table, [8, 0, 8, 6], { door: 1 });
  await expect(namesOffered(player1)).toHaveText(["Goblin 2", "Goblin 1"]);
  await asGm(table, async (id) => void (await game.scenes.active.walls.get(id).update({ ds: 1 })), door);
  await expect(namesOffered(player1)).toHaveText(["Goblin 2", "Goblin 1", "Goblin 3"]);
  await place(table, { "Goblin 1": [5, 1, { hidden: true }] });
  await update(table, "Goblin 2", { "system.health.value": 0 });
  await expect(namesOffered(player1)).toHaveText(["Goblin 3"]);
  await buildWall(table, [7, 0, 7, 6]);
  await expect(panel(player1)).toContainText("nobody in sight");
  await asGm(table, async () => void (await game.scenes.active.update({ tokenVision: false })));
  await expect(namesOffered(player1)).toHaveText(["Goblin 3"]);
});

test("without measuring, the foes of the fight are offered, with no distances", async ({ open }) => {
  const table = await brawl(open);
  await configure(table, { measuring: false });
  await action(table.player1, "Dagger").click();
  await expect(namesOffered(table.player1)).toHaveText(["Goblin 1", "Goblin 2"]);
  await expect(panel(table.player1)).not.toContainText("pace");
});

test("healing and Help offer friends, the Down too, whichever foe is still targeted", async ({ open }) => {
  const table = await brawl(open);
  const { player1 } = table;
  await give(player1, MEND);
  await update(table, "Isaude", { "system.health.value": 0 });
  await player1.target("Goblin 2");
  await action(player1, "Mend").click();
  await expect(namesOffered(player1)).toContainText(["Brannoc", /Isaude\s+0\//, "Goblin 2"]);
  await move(player1, "back").click();
  await player1.target("Goblin 2");
  await action(player1, "Help").click();
  await expect(namesOffered(player1)).toHaveText([/Isaude/]);
  await move(player1, "back").click();

  await act(player1, "Guard");
  expect(await targetsOnCard(table)).toEqual(["Brannoc"]);
  await action(player1, "Guard").click();
  await expectNotice(player1, /Guard/);
  await act(player1, "Mend", "Isaude");
  expect(await targetsOnCard(table)).toEqual(["Isaude"]);
  await expect(move(player1, "action")).toHaveCount(0);
  await button(panel(player1), "giveBack").first().click();
  await expect(action(player1, "Dagger")).toHaveAttribute("data-look", "plain");
});

test("an action for two takes two picks, or one and Roll", async ({ open }) => {
  const table = await brawl(open);
  const { player1 } = table;
  await give(player1, { type: "ability", name: "Sweep", system: { roll: "attack", damage: "2", targets: 2 } });
  await act(player1, "Sweep", "Goblin 2", "Goblin 1");
  expect(await targetsOnCard(table)).toEqual(["Goblin 2", "Goblin 1"]);
  await panel(player1).getByText("More (3)").click();
  await act(player1, "Sweep", "Goblin 3");
  await expect(choice(player1, "Goblin 3")).toHaveAttribute("aria-pressed", "true");
  await move(player1, "roll").click();
  await table.settled();
  expect(await targetsOnCard(table)).toEqual(["Goblin 3"]);
});

test("an area shows whom it would catch, with friends marked, and nobody unseen", async ({ open }) => {
  const table = await brawl(open);
  const { player1 } = table;
  const [lurker] = await addFoes(table, { name: "Lurker", role: "standard", level: 1 });
  await place(table, { Isaude: [4, 2], "Goblin 3": [6, 1, { hidden: true }], [lurker]: [5, 3], "Goblin 2": [12, 9] });
  // It hides the lurker from Brannoc, but not from the blast.
  await buildWall(table, [2, 2, 3.9, 3.9]);
  await buildWall(table, [2, 2, 4, 2]);
  await give(player1, FIREBALL);
  await action(player1, "Fireball").click();
  await expect(choice(player1, "Goblin 1").locator(".roc-caught")).toHaveText("Catches 2: Isaude (friend), Goblin 1");
  await choice(player1, "Goblin 1").click({ modifiers: ["Shift"] });
  await expect(dialog(player1)).toContainText("Catches 2: Isaude (friend), Goblin 1");
  await dialog(player1).locator("[type=submit]").first().click();
  await table.settled();
  expect(await targetsOnCard(table)).toEqual(["Isaude", "Goblin 1", "Goblin 3", "Lurker"]);
});

test("the dialog of an area that is an attack gives no chance against a hidden token", async ({ open }) => {
  const table = await brawl(open);
  const { player1 } = table;
  await place(table, { "Goblin 3": [2, 2, { hidden: true }] });
  const shape = { kind: "aura", size: 1 };
  await give(player1, { type: "ability", name: "Whirl", system: { roll: "attack", damage: "2", shape } });
  await expect(action(player1, "Whirl")).toContainText("Catches 1: Goblin 2");
  await action(player1, "Whirl").click({ modifiers: ["Shift"] });
  await expect(dialog(player1).locator("dt").filter({ hasText: "defense" })).toHaveText([/Goblin 2/]);
});

test.for([
  ["at once", true],
  ["by hand", false],
])("a fireball of two actions on five is cast in two clicks, and applied %s", async ([, autoApply], { open }) => {
  const table = await brawl(open);
  const { gm, player1 } = table;
  const ogres = await addFoes(table, { name: "Ogre", role: "standard", level: 3 }, 5);
  await place(table, Object.fromEntries(ogres.map((name, at) => [name, [20 + (at % 3), 5 + (at % 2)]])));
  await configure(table, { autoApply });
  await give(player1, FIREBALL);
  const unhurt = await healthOf(table, ogres[0]);
  await player1.dice([6, 6, 5, 4, 4]);
  await act(player1, "Fireball", "Ogre 2");
  expect(await player1.run(() => [game.messages.size, game.user.character.system.turn.actions])).toEqual([1, 2]);
  await button(panel(gm), "rollAll").click();
  await table.settled();
  if (!autoApply) await button(panel(gm), "apply").click();
  for (const name of ogres) expect(await healthOf(table, name)).toBeLessThan(unhurt);
  await expect(panel(gm)).toHaveCount(0);
});

test("on 14 an area is placed on the ground, and shows whom it would catch there before it is rolled", async ({
  open,
  generation,
}) => {
  const table = await brawl(open);
  const { player1 } = table;
  await give(player1, FIREBALL);
  await action(player1, "Fireball").click();
  await expect(choices(player1)).toHaveCount(3);
  await expect(move(player1, "place")).toHaveCount(generation === 14 ? 1 : 0);
  if (generation === 13) return;
  // This page has no layout to click on.
  await player1.run(
    () =>
      void Object.defineProperty(canvas.regions, "placeRegion", {
        value: async () => ({ shapes: [{ x: 800, y: 150 }] }),
      }),
  );
  await move(player1, "place").click();
  await expect(move(player1, "roll")).toContainText("Catches 2: Goblin 1, Goblin 3");
  await move(player1, "roll").click();
  await table.settled();
  expect(await targetsOnCard(table)).toEqual(["Goblin 1", "Goblin 3"]);
});

test("a casting that this turn cannot finish asks for no target", async ({ open }) => {
  const table = await brawl(open);
  const { player1 } = table;
  await give(player1, FIREBALL);
  await act(player1, "Guard");
  await act(player1, "Fireball");
  expect(await player1.run(() => game.user.character.system.casting.progress)).toBe(1);
  await nextTurn(table, ORDER.length);
  await act(player1, "Fireball", "Goblin 3");
  expect(await targetsOnCard(table)).toEqual(["Goblin 3"]);
  expect(await player1.run(() => game.user.character.system.turn.actions)).toBe(1);
});
