import { closeWindows, dialog } from "./steps/page.ts";
import { configure, lastRoll, writeJournal } from "./steps/world.ts";
import { expect, test, violations } from "./support/index.ts";

test("a link rolls for a player and asks the table for the GM", async ({ open, page }) => {
  const table = await open();
  const { gm, player1 } = table;
  const uuid = await writeJournal(
    table,
    `<p>[[/test str 6]] [[/SAVE&nbsp; Dex dl = −3]] [[/luck 6]] [[/check mind lore 12]] [[/search 12]]
    [[/test str 9 risk=3 group=most]]{Heave &lt;b&gt;ho} [[/test wit 7]] [[/testing 1]]</p>`,
  );
  const journal = await player1.openSheet(uuid);
  const links = journal.locator("button.roc-link");
  await expect(links).toHaveText([
    "STR test · DL 6",
    "DEX save · DL −3",
    "Luck save · DL 6",
    "Mind + Lore check · Target number 12",
    "Search · Target number 12",
    "Heave <b>ho",
  ]);
  await expect(journal.locator(".roc-link.roc-broken")).toContainText("“wit” is not one of str, dex, knw");
  await expect(journal).toContainText("[[/testing 1]]");
  expect(await violations(page, { seat: "player1", selector: ".journal-page-content" })).toEqual([]);
  const rolls = ["test str 6", "save dex -3", "save luck 6", "check mind lore 12", "search awareness insight 12"];
  for (const [index, expected] of [...rolls, "test str 9 risk 3"].entries()) {
    await links.nth(index).press("Enter");
    expect(await lastRoll(table)).toBe(`Brannoc ${expected}`);
  }
  await links.first().click({ modifiers: ["Shift"] });
  await expect(dialog(player1).locator("[name=difficulty]")).toHaveValue("6");

  const asked = (await gm.openSheet(uuid)).locator("button.roc-link");
  await asked.last().click();
  const heave = "Brannoc test str 9 risk 3, Isaude test str 9 risk 3, most, Heave <b>ho";
  expect(await lastRoll(table)).toBe(heave);
  const screen = gm.locator("#roc-gm-screen");
  for (const [index, expected] of [...rolls.entries()].slice(2)) {
    await asked.nth(index).dispatchEvent("click", { shiftKey: true });
    await table.settled();
    await screen.getByRole("button", { name: "Ask the table" }).click();
    expect(await lastRoll(table)).toBe(`Brannoc ${expected}, Isaude ${expected}`);
  }
  await asked.last().dispatchEvent("click", { shiftKey: true });
  await expect(screen.locator("[name=group]")).toHaveValue("most");
  await screen.getByRole("button", { name: "Ask the table" }).click();
  expect(await lastRoll(table)).toBe(heave);

  await configure(table, { hideNumbers: true, groupActions: false, surpassing: false });
  await asked.last().dispatchEvent("click");
  expect(await lastRoll(table)).toBe("Brannoc test str 9, Isaude test str 9, Heave <b>ho");
  await closeWindows(player1);
  await player1.openSheet(uuid);
  await expect(links.first()).toHaveText("STR test");
  await expect(links.last()).toHaveAttribute("data-tooltip-text", "STR test");
  await expect(journal.locator("enriched-content")).not.toContainText([/\d/]);
});
