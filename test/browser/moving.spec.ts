import { place } from "./steps/map.ts";
import { layTrap, spaceOf, spentPips } from "./steps/moving.ts";
import { startFight } from "./steps/world.ts";
import { expect, test } from "./support/index.ts";

test("a dragged token shows its ruler, walks until a hidden trap stops it, and pays for that", async ({
  open,
  page,
}) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  await gm.run(async () => {
    const background = { src: "systems/rule-of-cool/icons/trap.svg" };
    const map =
      game.release.generation < 14
        ? { background }
        : { levels: [{ _id: "defaultLevel0000", name: "Floor", background }] };
    await game.scenes.active.update({ width: 1600, height: 800, padding: 0, ...map });
  });
  await place(table, { Brannoc: [1, 3] });
  await layTrap(table, [5, 3]);
  await startFight(table, ["Brannoc", "Goblin 1"]);

  const { x, y, width } = await player1.locator(".piece[data-name=Brannoc]").boundingBox();
  await page.mouse.move(x + width / 2, y + width / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * 13.5, y + width / 2, { steps: 2 });
  const colours = await player1
    .locator(".ruler-step")
    .evaluateAll((steps) => steps.map((step) => getComputedStyle(step).backgroundColor));
  expect([...new Set(colours)].map((colour) => colours.lastIndexOf(colour) + 1)).toEqual([1, 6, 12, 13]);
  await page.mouse.up();

  await expect(player1.lastCard()).toContainText("Pit");
  expect(await spaceOf(gm, "Brannoc")).toEqual([5, 3]);
  await expect(spentPips(player1, "Brannoc")).toHaveCount(1);
  await expect(player1.locator(".ruler")).toHaveCount(0);
});
