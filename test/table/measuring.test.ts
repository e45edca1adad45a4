// Distances, ranges and speed, as documents decide them.
import { HIT } from "../browser/steps/dice.ts";
import { buildWall, place } from "../browser/steps/map.ts";
import { expectNotice } from "../browser/steps/page.ts";
import { startFight, toggle, update } from "../browser/steps/world.ts";
import { asGm, GOBLIN, HERO } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";
import { area, caught, onMap } from "./support/layout.ts";
import { act, effect, giveTo } from "./support/tricks.ts";

const paces = ({ gm }, ...names) =>
  gm.run((pair) => game.system.api.distance(...pair.map((name) => game.scenes.active.tokens.getName(name))), names);

test("distance follows the scene's grid and diagonals, a token's size and its elevation", async ({ open }) => {
  const table = await onMap(open, { nocanvas: true });
  expect(await paces(table, HERO, "Goblin 3")).toBe(4);
  await table.gm.run(() => game.settings.set("core", "gridDiagonals", 3));
  expect(await paces(table, HERO, "Goblin 3")).toBe(6);
  await place(table, { [HERO]: [0, 5, { width: 3, height: 3 }] });
  expect(await paces(table, HERO, "Goblin 3")).toBe(2);
  await table.gm.run(async () => void (await game.scenes.active.update({ grid: { type: 0, distance: 5 } })));
  await place(table, { [HERO]: [1, 7, { width: 1, height: 1, elevation: 20 }] });
  expect(await paces(table, HERO, "Goblin 3")).toBe(5);
  await table.gm.run(async () => void (await game.scenes.active.update({ grid: { type: 2 } })));
  expect(await paces(table, GOBLIN, "Goblin 2")).toBe(1);
  expect(await paces(table, HERO, "Nobody")).toBe(null);
});

test("a card says that its target is too far or behind a wall, and still rolls", async ({ open }) => {
  const table = await onMap(open);
  const weapons = [
    { name: "Knife", type: "weapon" },
    { name: "Sling", type: "weapon", system: { kind: "ranged", paces: 8 } },
    { name: "Old pike", type: "weapon", system: { range: "long reach" } },
  ];
  await giveTo(table, HERO, ...weapons);
  const card = async (weapon, target) =>
    table.player1.card(await act(table, HERO, weapon, { on: [target], dice: HIT, seat: table.player1 }));
  const far = await card("Knife", GOBLIN);
  await expect(far).toContainText("4 paces away");
  await expect(far).toContainText("Hit");
  for (const [weapon, target] of [
    ["Knife", "Goblin 4"],
    ["Sling", GOBLIN],
    ["Old pike", GOBLIN],
  ])
    await expect(await card(weapon, target)).not.toContainText("away");

  const door = await buildWall(table, [3, 0, 3, 10], { door: 1 });
  await buildWall(table, [2, 0, 2, 10], { sight: 0 });
  await expect(await card("Sling", GOBLIN)).toContainText("behind a wall");
  await table.gm.run(async (id) => void (await game.scenes.active.walls.get(id).update({ ds: 1 })), door);
  await table.settled();
  await expect(await card("Sling", GOBLIN)).not.toContainText("behind a wall");
});

test("an unseen attacker's distance is not told", async ({ open }) => {
  const table = await onMap(open);
  await place(table, { [GOBLIN]: [4, 5, { hidden: true }] });
  const id = await act(table, GOBLIN, "Rusty spear", { on: [HERO], dice: HIT });
  await expect(table.gm.card(id)).toContainText("4 paces away");
  await expect(table.player1.card(id)).not.toContainText("paces");
});

test("speed is 6, an effect adds to it, and the Grabbed have none", async ({ open }) => {
  const table = await open({ players: 1 });
  const speed = () => table.player1.run(() => game.user.character.system.speed);
  expect(await speed()).toBe(6);
  await giveTo(table, HERO, {
    name: "Boots",
    type: "gear",
    effects: [effect("Boots", { speed: 2 }, {}, { transfer: true })],
  });
  expect(await speed()).toBe(8);
  await toggle(table, HERO, "grabbed");
  expect(await speed()).toBe(0);
  await update(table, HERO, { system: { speed: 101 } });
  await expectNotice(table.gm, "speed");
});

test("a player measures nothing to a hidden token, nor finds a hidden spare of one in sight", async ({ open }) => {
  const table = await onMap(open);
  await place(table, { [GOBLIN]: [4, 5, { hidden: true }] });
  await giveTo(table, HERO, area("burst", 2));
  const blast = async (target) =>
    caught(table.player1, await act(table, HERO, "Blast", { on: [target], seat: table.player1 }));
  expect(await blast(GOBLIN)).toEqual([]);
  await asGm(table, async () => {
    const { id } = await Actor.create({ name: "Witch", type: "creature" });
    const witch = { name: "Witch", actorId: id, actorLink: true };
    await game.scenes.active.createEmbeddedDocuments("Token", [
      { ...witch, x: 2000 },
      { ...witch, x: 900, y: 800, hidden: true },
    ]);
  });
  expect(await blast("Goblin 5")).toEqual(["Goblin 5"]);
});

test("an ability has its weapon's range and shape, unless it has words for its own", async ({ open }) => {
  const table = await onMap(open);
  const ability = (name, more) => ({ name, type: "ability", system: { withWeapon: true, ...more } });
  const bomb = {
    name: "Bomb",
    type: "weapon",
    system: { kind: "ranged", paces: 8, shape: { kind: "burst", size: 1 } },
  };
  await giveTo(table, HERO, bomb, ability("Lob"), ability("Hurl", { range: "far" }));
  const made = (name, weapon) => act(table, HERO, name, { on: [GOBLIN], weapon });
  expect(await caught(table.gm, await made("Lob", "Bomb"))).toEqual([GOBLIN, "Goblin 2"]);
  await expect(table.gm.card(await made("Lob", "Dagger"))).toContainText("4 paces away");
  await expect(table.gm.card(await made("Hurl", "Dagger"))).not.toContainText("away");
});

test("a fight is measured where it is, from the token whose turn it is, wherever the GM looks", async ({ open }) => {
  const table = await onMap(open);
  await giveTo(table, HERO, area("aura", 1));
  await asGm(table, async () => {
    const hero = game.scenes.active.tokens.getName("Brannoc").toObject();
    await game.scenes.active.createEmbeddedDocuments("Token", [{ ...hero, name: "Twin", x: 900, y: 800 }]);
    await Scene.create({ name: "Ahead", tokens: [hero] });
  });
  await startFight(table, ["Twin", GOBLIN]);
  await asGm(table, async () => void (await game.scenes.getName("Ahead").view()));
  expect(await caught(table.gm, await act(table, HERO, "Blast"))).toEqual(["Goblin 5"]);
});
