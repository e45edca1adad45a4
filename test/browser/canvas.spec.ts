// What a pointer does on the map, which only a page with a layout can show.
import { give } from "./steps/world.ts";
import { expect, test, violations } from "./support/index.ts";

test("a spell from a token's HUD is placed with the pointer, and a door opens by a click", async ({
  open,
  page,
  generation,
}) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await gm.run(async () => {
    await game.system.api.importStarterSet();
    const scene = game.scenes.find(({ walls }) => walls.some(({ door, ds }) => door === 1 && ds === 0));
    const middle = (side) => Math.round((side * (0.5 + scene.padding)) / scene.grid.size) * scene.grid.size;
    const place = { x: middle(scene.width), y: middle(scene.height) };
    const foe = await game.actors.getName("Goblin").getTokenDocument({ ...place, name: "Mark" });
    const hero = await game.actors.getName("Brannoc").getTokenDocument({ x: foe.x - 2 * scene.grid.size, y: foe.y });
    await scene.createEmbeddedDocuments("Token", [hero.toObject(), foe.toObject()]);
    await scene.activate();
    game.togglePause(false, { broadcast: true });
  });
  await table.settled();
  await player1.locator(".door.closed circle").first().click();
  await expect(gm.locator(".door.open")).toHaveCount(1);

  await give(player1, {
    name: "Blast",
    type: "spell",
    system: { roll: "none", damage: "1", shape: { kind: "cone", size: 4 } },
  });
  // Foundry 13 cannot place an area, so there it is aimed at a target.
  if (generation === 13) await player1.target("Mark");
  await player1.locator("#tokens [data-action=hud]").click();
  const blast = player1.locator(".roc-hud").getByRole("button", { name: "Blast" });
  await blast.waitFor();
  expect(await violations(page, { seat: "player1", selector: ".roc-hud" })).toEqual([]);
  await blast.click();
  if (generation === 14) {
    await player1.locator(".ground").waitFor({ state: "attached" });
    const { x, y, width, height } = await player1.locator(".piece[data-name=Mark]").boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
  }
  await expect(player1.locator(".chat-message").last()).toContainText("Mark");
});
