// Where Foundry does what a system would not expect, and the practice table does as Foundry does.
import { importStarterSet, setUp } from "../browser/steps/adventure.ts";
import { hit } from "../browser/steps/history.ts";
import { showSidebar } from "../browser/steps/page.ts";
import { startFight, toggle } from "../browser/steps/world.ts";
import { asGm } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";

const ONE = { players: 1 };
const NEW_WORLD = { ...ONE, empty: true, adventure: true };

test("an emblem stays upright when its token is dragged, and other art turns", async ({ open }) => {
  const table = await open(NEW_WORLD);
  await importStarterSet(table);
  const turned = await asGm(table, async () => {
    const made = await Actor.create({ type: "creature", name: "Rat" });
    const older = await Actor.create({ type: "creature", name: "Bat", prototypeToken: { lockRotation: false } });
    const data = await Promise.all([made, older].map(async (actor) => (await actor.getTokenDocument()).toObject()));
    await game.scenes.active.createEmbeddedDocuments("Token", [
      ...data,
      { name: "Cart", texture: { src: "cart.png" } },
    ]);
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    for (const token of tokens) await token.move({ x: token.x + 100, y: token.y }, { autoRotate: true });
    return tokens.filter(({ rotation }) => rotation).map(({ name }) => name);
  });
  expect(turned).toEqual(["Cart"]);
});

test("a cue puts the party down without a walk, and the first ends the pause", async ({ open }) => {
  const table = await open(NEW_WORLD);
  const isPaused = () => table.player1.run(() => game.paused);
  expect(await isPaused()).toBe(true);
  await setUp(table);
  expect(await isPaused()).toBe(false);
  await table.clearWrites();
  await asGm(table, async () => {
    const scene = game.scenes.active;
    await scene.update({ "flags.rule-of-cool.cue": "elsewhere" });
    for (const token of scene.tokens.filter(({ actorLink }) => actorLink))
      await token.move({ x: 0, y: 0, action: "displace" });
    game.togglePause(true, { broadcast: true });
  });
  await table.clearWrites();
  await table.gm.windows().getByRole("button", { name: "Show the village green" }).click();
  await table.settled();
  const moves = (await table.writes()).flatMap(({ options }) => Object.values(options.movement ?? {}));
  expect(new Set(moves.map(({ waypoints }) => waypoints[0].action))).toEqual(new Set(["displace"]));
  expect(await isPaused()).toBe(true);
});

test("the starter set is in the sidebar once it is imported, and no window covers the heroes", async ({ open }) => {
  const table = await open(NEW_WORLD);
  await expect(table.player1.locator("#user-config")).toHaveCount(0);
  await importStarterSet(table);
  await showSidebar(table.gm, "actors");
  await expect(table.gm.locator("#actors .directory-list")).toContainText("Goblin");
  await asGm(table, async () => {
    await game.actors.get("Goblin0000000000").delete();
    await game.system.api.importStarterSet();
  });
  await expect(table.gm.locator("#actors .directory-list")).toContainText("Goblin");
});

test("our conditions come first in the HUD, in the rulebook's order", async ({ open }) => {
  const { gm } = await open(ONE);
  await gm.locator("#tokens .token").first().dispatchEvent("contextmenu");
  const statuses = gm.locator("#token-hud .status-effect");
  await expect(statuses.first()).toBeVisible();
  const ids = await statuses.evaluateAll((all) => all.map(({ dataset }) => dataset.statusId));
  const ours = await gm.run(() => Object.keys(CONFIG.RULE_OF_COOL.conditions));
  expect(ids.slice(0, ours.length)).toEqual(ours);
  expect(ids.length).toBeGreaterThan(ours.length);
});

test("a lasting condition has its icon on the token", async ({ open }) => {
  const table = await open(ONE);
  await toggle(table, "Goblin 1", "prone");
  await hit(table, "Goblin 1", { condition: "exposed" });
  const icons = table.gm.locator("#tokens .token").filter({ hasText: "Goblin 1" }).locator(".token-effects img");
  await expect(icons).toHaveCount(2);
});

test("a creature's tokens are numbered, and one that is deleted leaves the tracker", async ({ open }) => {
  const table = await open(ONE);
  await startFight(table, ["Brannoc", "Goblin 1"]);
  const names = await asGm(table, async () => {
    const [scene, rat] = [game.scenes.active, await Actor.create({ type: "creature", name: "Rat" })];
    const place = async () => scene.createEmbeddedDocuments("Token", [(await rat.getTokenDocument()).toObject()]);
    await place();
    await place();
    await scene.tokens.getName("Goblin 1").delete();
    return scene.tokens.filter(({ actorId }) => actorId === rat.id).map(({ name }) => name);
  });
  expect(names).toEqual(["Rat (1)", "Rat (2)"]);
  expect(await table.player1.run(() => game.combat.combatants.map(({ name }) => name))).toEqual(["Brannoc"]);
});

test("inline dice in a description may multiply and use brackets", async ({ open }) => {
  const table = await open(ONE);
  await table.player1.dice([4, 4, 4]);
  await table.player1.run(async () => {
    const description = "<p>[[2d6 * 10]] coins, [[1 + (1d6 + 1) * 2]] gems</p>";
    await (
      await Item.create({ type: "gear", name: "Hoard", system: { description } }, { parent: game.user.character })
    ).showInChat();
  });
  await expect(table.gm.lastCard()).toContainText(/80 coins,\s+11 gems/);
});
