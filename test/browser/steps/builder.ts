// The character builder, and the character that it makes.
import { edit } from "./page.ts";
import { expect, type Seat } from "../support/index.ts";

export async function openBuilder(seat: Seat) {
  const sheet = await seat.openSheet();
  const build = sheet.getByRole("button", { name: "Build character" });
  // A character who has an origin offers it only while being edited.
  if (!(await build.count())) await edit(sheet);
  await build.click();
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

export const character = (seat: Seat) =>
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
export const DICE = ["13336", "66651", "44416", "11126", "55461", "22415", "66666", "34416", "11111", "44526"].flatMap(
  (faces) => Array.from(faces, Number),
);
