import { FULL_GAME, OLD_FASHIONED } from "../../src/rules/index.ts";
import { button, expectNotice, showSidebar, totals, unfold } from "./steps/page.ts";
import { roll } from "./steps/play.ts";
import { configure, settingOf } from "./steps/world.ts";
import { expect, test, violations } from "./support/index.ts";

const WINDOW = ".roc-optional-rules";

const settingsOf = async (seat, names) =>
  Object.fromEntries(await Promise.all(names.map(async (name) => [name, await settingOf(seat, name)])));

async function openOptions(seat) {
  await showSidebar(seat, "settings");
  await seat.getByRole("button", { name: "Choose the rules" }).click();
  return seat.locator(WINDOW);
}

test("a preset reaches every client without a reload, and only what changed is written", async ({ open, page }) => {
  const table = await open();
  const { gm, player1 } = table;
  const sheet = await player1.openSheet();
  await expect(sheet.locator("[data-kind=search]")).toHaveCount(1);

  const options = await openOptions(gm);
  await expect(options.locator(".roc-field .roc-note")).toHaveCount(Object.keys(FULL_GAME).length);
  await expect(options).not.toContainText("ROC.");
  expect(await violations(page, { seat: "gm", selector: WINDOW })).toEqual([]);

  await options.getByRole("button", { name: "Old-fashioned" }).click();
  await expect(options.getByLabel("Fixed action value")).toHaveValue("12");
  await expect(options.getByLabel("Major actions")).not.toBeChecked();
  await table.clearWrites();
  await options.getByRole("button", { name: "Save", exact: true }).click();
  await expect(options).toHaveCount(0);
  await table.settled();
  const changed = Object.keys(OLD_FASHIONED).filter((name) => OLD_FASHIONED[name] !== FULL_GAME[name]);
  expect(await table.writes()).toHaveLength(changed.length);
  for (const seat of table.seats) expect(await settingsOf(seat, Object.keys(OLD_FASHIONED))).toEqual(OLD_FASHIONED);
  await expect(sheet.locator("[data-kind=search]")).toHaveCount(0);
  const hutDoor = await roll(player1, "rollTest", { attribute: "str", difficulty: 3 }, [3, 4, 5, 5]);
  await expect(totals(player1.card(hutDoor))).toHaveText(["10", "13"]);

  await gm.run(() => game.system.api.openGmScreen());
  await unfold(gm.locator("#roc-gm-screen"), "standing");
  await button(gm.locator("#roc-gm-screen"), "options").click();
  await options.getByRole("button", { name: "Full game" }).press("Enter");
  await expect(options.getByRole("button", { name: "Full game" })).toBeFocused();
  await expect(options.getByLabel("Major actions")).toBeChecked();
  await options.getByLabel("Fixed action value").press("Enter");
  await expect(sheet.locator("[data-kind=search]")).toHaveCount(1);
  await expect(totals(player1.card(hutDoor))).toHaveText(["10", "13"]);

  await showSidebar(player1, "settings");
  await expect(player1.locator("#settings-config")).toBeVisible();
  await expect(player1.getByRole("button", { name: "Choose the rules" })).toHaveCount(0);
});

test("a fixed value that is no number is refused by name, and another GM's change is kept", async ({ open, page }) => {
  const table = await open({ gms: 2, players: 1, theme: "dark" });
  const options = await openOptions(table.gm2);
  await options.getByLabel("Criticals on tests").uncheck();
  await options.getByLabel("Fixed action value").fill("a dozen");
  await expect(options.getByRole("status")).toContainText("Fixed action value needs a whole number, and “a dozen”");
  await table.clearWrites();
  await options.getByRole("button", { name: "Save", exact: true }).click();
  await expectNotice(table.gm2, "Fixed action value needs a whole number");
  expect(await table.writes()).toEqual([]);

  await configure(table, { tasks: false });
  await expect(options.getByLabel("Tasks")).not.toBeChecked();
  await expect(options.getByLabel("Criticals on tests")).not.toBeChecked();
  await expect(options.getByLabel("Fixed action value")).toHaveValue("a dozen");
  expect(await violations(page, { seat: "gm2", selector: WINDOW })).toEqual([]);

  await options.getByLabel("Fixed action value").fill(" +14 ");
  await options.getByLabel("Action limit").selectOption("block");
  await options.getByRole("button", { name: "Save", exact: true }).click();
  await expect(options).toHaveCount(0);
  await table.settled();
  const expected = { criticalTests: false, fixedAction: 14, tasks: false, actionLimit: "block" };
  expect(await settingsOf(table.player1, Object.keys(expected))).toEqual(expected);
});
