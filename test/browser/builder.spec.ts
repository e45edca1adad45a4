import { character, DICE, openBuilder } from "./steps/builder.ts";
import { tabTo } from "./steps/page.ts";
import { configure } from "./steps/world.ts";
import { expect, test, violations } from "./support/index.ts";

test("without major actions the builder leaves stats and skills alone, and works by keyboard", async ({
  open,
  page,
}) => {
  const table = await open({ players: 1, empty: true });
  const { player1 } = table;
  await configure(table, { majorActions: false });
  const { window, scores } = await openBuilder(player1);
  await expect(window.locator("nav button")).toHaveText([
    "Scores",
    "Ancestry",
    "Class",
    "Background",
    "Gear",
    "Summary",
  ]);
  const type = async (...keys: string[]) => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await table.settled();
    }
  };
  const press = async (name: string) => {
    await tabTo(window.getByRole("button", { name }));
    await type("Enter");
  };
  await player1.dice(DICE);
  await press("Roll the scores");
  await expect.poll(scores).toEqual([14, 12, 9]);
  expect(await player1.diceLeft()).toBe(25);
  await type("Tab", "Tab", "ArrowDown");
  await expect.poll(scores).toEqual([12, 14, 9]);
  await press("Next");
  await type("Tab", "Space", "ArrowDown");
  await expect(window.getByRole("radio", { name: "Elf" })).toBeFocused();
  await expect(window).not.toContainText("Mind +1");
  for (let step = 0; step < 4; step++) await press("Next");
  await press("Finish");
  await expect(window).toHaveCount(0);
  expect(await character(player1)).toMatchObject({
    attributes: [12, 14, 9],
    stats: [10, 10, 10],
    ranksToPlace: 0,
    origins: ["Elf"],
  });
});

for (const theme of ["light", "dark"] as const) {
  test(`axe finds nothing in the ${theme} builder or on its card @full`, async ({ open, page }) => {
    test.slow();
    const { player1 } = await open({ players: 1, theme });
    const { window, press, go, pick } = await openBuilder(player1);
    await press("Roll the scores");
    await expect(player1.cards()).toHaveCount(1);
    await pick("Class", "Mage");
    for (const step of ["Scores", "Class", "Skills", "Gear", "Summary"]) {
      await go(step);
      expect(await violations(page, { seat: "player1", selector: ".roc-builder, .roc-card" }), step).toEqual([]);
    }
    await expect(window.locator(".roc-warning")).toBeVisible();
  });
}
