import { button, closeWindows, dialog, submit } from "./steps/page.ts";
import { openMenu } from "./steps/room.ts";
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
  await expect(journal).not.toContainText("wit");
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
  await expect(gm.locator(".roc-link.roc-broken")).toContainText("“wit” is not one of str, dex, knw");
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
  await expect(screen.locator("[name=group]")).toBeVisible();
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

test("the editor's menu writes a link at the caret, and a player's page has no find, even of a broken link", async ({
  open,
}) => {
  const table = await open({ players: 1 });
  const { gm, player1 } = table;
  const uuid = await writeJournal(table, '<p>Rug. [[/search 9 find="a <strong>gold</strong> ring"]] Door.</p>');
  await button(await gm.openSheet(uuid), "editPage").click();
  const editor = gm.locator(".application.journal-entry-page");
  await editor.getByRole("textbox").click();
  await gm.press("Control+Home");
  await openMenu(editor, "search");
  await submit(gm, { find: "A gold key", concealment: "12" });
  await editor.getByRole("button", { name: "Save the page" }).click();
  await expect(gm.locator("button.roc-link")).toHaveAttribute("data-tooltip-text", "The find: A gold key");
  const page = (await player1.openSheet(uuid)).locator(".journal-page-content");
  await expect(page).toHaveText("Search · Target number 12 Rug. Door.");
  expect(await page.innerHTML()).not.toContain("gold");
});
