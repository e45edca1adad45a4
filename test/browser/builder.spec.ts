import { tabTo } from "./steps/page.ts";
import { configure } from "./steps/world.ts";
import { expect, type Seat, test, violations } from "./support/index.ts";

async function openBuilder(seat: Seat) {
  const sheet = await seat.openSheet();
  await sheet.getByRole("button", { name: "Build character" }).click();
  const window = seat.locator(".roc-builder");
  await expect(window.getByRole("heading", { level: 2 })).toBeFocused();
  const press = (name: string | RegExp) => window.getByRole("button", { name, exact: true }).click();
  const at = (name: string) => expect(window.getByRole("heading", { level: 2 })).toHaveText(name);
  const go = async (step: string, button = step) => {
    await press(button);
    await at(step);
  };
  const pick = async (step: string, name: string) => {
    await go(step);
    await window.getByRole("radio", { name, exact: true }).check();
  };
  const finish = async () => {
    await go("Summary");
    await press("Finish");
    await expect(window).toHaveCount(0);
  };
  const scores = () => window.locator("select").evaluateAll((all) => all.map(({ value }) => Number(value)));
  return { sheet, window, press, go, pick, finish, scores };
}

const character = (seat: Seat) =>
  seat.run(() => {
    const { name, system, items } = game.user.character;
    const { attributes, stats, skills, ranksToPlace } = system._source;
    const scores = (from) => Object.values(from).map(({ score }) => score);
    const ranks = (from) =>
      Object.fromEntries(Object.entries(from).flatMap(([key, { rank }]) => (rank ? [[key, rank]] : [])));
    const named = (...types) =>
      items
        .filter(({ type }) => types.includes(type))
        .map((item) => item.name)
        .toSorted();
    return {
      name,
      attributes: scores(attributes),
      stats: scores(stats),
      str: system.attributes.str.score,
      placed: ranks(skills),
      ranks: ranks(system.skills),
      ranksToPlace,
      origins: named("origin"),
      granted: named("ability", "spell"),
      gear: named("weapon", "armor", "gear"),
    };
  });

// Each throw keeps its middle three dice: 9, 17, 12, 4 and 14, then 8, 18, 11, 3 and 13.
const DICE = ["13336", "66651", "44416", "11126", "55461", "22415", "66666", "34416", "11111", "44526"].flatMap(
  (faces) => Array.from(faces, Number),
);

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
  test(`axe finds nothing in the ${theme} builder or on its card`, async ({ open, page }) => {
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
