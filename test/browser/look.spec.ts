import type { Locator } from "@playwright/test";
import { OLD_FASHIONED } from "../../src/rules/index.ts";
import { LOSE } from "./steps/dice.ts";
import { dealCards, furnish, showWelcome, tourDialogs, tourSheets, tourWindows } from "./gallery/index.ts";
import { overflows, overflowsWhenCramped } from "./steps/overflow.ts";
import { tabTo, totals } from "./steps/page.ts";
import { roll, winVote } from "./steps/play.ts";
import { configure } from "./steps/world.ts";
import { expect, type Seat, test, violations } from "./support/index.ts";

const CARD = "#chat .chat-message";

const setTheme = (seat: Seat, theme: string) =>
  seat.run((to) => {
    document.body.classList.remove("theme-light", "theme-dark");
    document.body.classList.add(`theme-${to}`);
  }, theme);

/** The themes differ only in colour, so the dark one is judged for contrast alone. */
async function audit(name: string, seat: Seat, selector: string) {
  const roots = seat.locator(selector);
  await expect(roots.first()).toBeVisible();
  expect.soft(await violations(seat.page, { seat: seat.name, selector }), `axe on ${name}`).toEqual([]);
  expect.soft(await overflows(roots), `overflows on ${name}`).toEqual([]);
  expect.soft(await overflowsWhenCramped(roots), `overflows on ${name}, cramped`).toEqual([]);

  await setTheme(seat, "dark");
  await expect(roots.first().locator("button, p").first()).toHaveCSS("color-scheme", "dark");
  const contrast = { seat: seat.name, selector, rules: ["color-contrast"] };
  expect.soft(await violations(seat.page, contrast), `axe on ${name}, dark`).toEqual([]);
  await setTheme(seat, "light");
}

const auditWindow = async (name: string, window: Locator, seat: Seat) =>
  audit(name, seat, `[id="${await window.getAttribute("id")}"]`);

const hiddenHeight = (panel: Locator) => panel.evaluate((each) => each.scrollHeight - each.clientHeight);

test.describe.configure({ timeout: 300_000 });

test("every sheet meets WCAG 2.2 AA and keeps within its sides, in both themes @full", async ({ open }) => {
  const table = await open({ theme: "light", players: 1 });
  await furnish(table);
  await tourSheets(table, auditWindow);
});

test("every dialog meets WCAG 2.2 AA and keeps within its sides, in both themes @full", async ({ open }) => {
  const table = await open({ theme: "light" });
  await furnish(table);
  await tourDialogs(table, await dealCards(table), auditWindow);
});

test("every other window meets WCAG 2.2 AA and keeps within its sides, in both themes @full", async ({ open }) => {
  const table = await open({ theme: "light" });
  await furnish(table);
  await dealCards(table);
  await showWelcome(table);
  await tourWindows(table, auditWindow);
});

test("every card meets WCAG 2.2 AA and keeps within its sides, in both themes @full", async ({ open }) => {
  const table = await open({ theme: "light" });
  await furnish(table);
  await dealCards(table);
  await showWelcome(table);
  // The windows post cards of their own.
  await tourWindows(table, (_name, window) => window.waitFor());
  for (const seat of [table.gm, table.player1]) {
    // axe cannot judge the contrast of what is scrolled out of sight.
    await seat.locator("#chat .chat-log").evaluate((log) => {
      log.popover = "manual";
      log.style.cssText = "inset: 0 auto auto 0; overflow: visible; position: absolute";
      log.showPopover();
    });
    await audit(`${seat.name}'s cards`, seat, CARD);
    await seat.locator(`${CARD} :is(.roc-opener, summary)`).evaluateAll((sums) => sums.forEach((sum) => sum.click()));
    await audit(`${seat.name}'s cards with their sums open`, seat, CARD);
  }
});

test("a sheet shows its scores without scrolling and its sums unclipped, in either game", async ({ open, page }) => {
  const table = await open({ players: 1, theme: "light" });
  const sheet = await table.player1.openSheet();
  const scores = sheet.locator(".roc-scores");
  expect(await sheet.boundingBox()).toMatchObject({ width: 620, height: 660 });
  expect(await hiddenHeight(scores)).toBe(0);

  const strength = scores.locator("[data-kind=test][data-attribute=str]");
  const tip = strength.locator(".roc-tip");
  await expect(tip).toHaveCSS("width", "1px");
  await strength.locator(".roc-value").hover();
  await expect(tip).toBeInViewport({ ratio: 1 });
  expect((await tip.boundingBox()).width).toBeGreaterThan(100);
  await page.mouse.move(0, 0);
  await sheet.locator("[data-action=toggleEditing]").focus();
  await expect(tip).toHaveCSS("width", "1px");
  await tabTo(strength);
  expect((await tip.boundingBox()).width).toBeGreaterThan(100);
  await sheet.locator("[data-action=toggleEditing]").focus();

  await configure(table, OLD_FASHIONED);
  await expect(scores.locator(".roc-stats")).toHaveCount(0);
  expect(await hiddenHeight(scores)).toBe(0);
  await audit("the old-fashioned sheet", table.player1, ".roc-sheet");

  // The audit can fail.
  await scores.locator(".roc-note").evaluate((note) => (note.style.cssText = "white-space: nowrap; color: #ddd"));
  expect(await overflowsWhenCramped(sheet)).not.toEqual([]);
  expect(await violations(page, { seat: "player1", selector: ".roc-sheet" })).toEqual([
    expect.stringContaining("color-contrast"),
  ]);
});

test("a card follows the page's theme, and a window its own if it has one", async ({ open }) => {
  const { player1 } = await open({ players: 1, theme: "dark" });
  const sheet = await player1.openSheet();
  await sheet.locator("[data-kind=test]").first().click();
  await expect(player1.locator("#chat .chat-log")).toHaveClass(/theme-light/);
  await expect(player1.lastCard()).toHaveCSS("color-scheme", "dark");
  await expect(sheet.locator(".window-content")).toHaveCSS("color-scheme", "dark");
  await sheet.evaluate((window) => window.classList.add("themed", "theme-light"));
  await expect(sheet.locator(".window-content")).toHaveCSS("color-scheme", "light");
});

test("axe judges a verdict's contrast, and a passed vote's ribbon holds still if asked to", async ({ open, page }) => {
  const table = await open({ players: 1, theme: "dark" });
  const id = await roll(table.player1, "rollTest", { attribute: "str", difficulty: 6 }, LOSE);
  // It also complains if it could judge no text.
  expect(await violations(page, { seat: "player1", selector: "#chat .roc-verdict" })).toEqual([]);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await table.gm.run(() =>
    document.addEventListener("animationstart", ({ animationName }) => (globalThis.played ??= []).push(animationName)),
  );
  await winVote(table, table.player1, id);
  await expect.poll(() => table.gm.run(() => globalThis.played)).toEqual(["roc-stay"]);
  await expect(table.gm.locator(".roc-flourish")).toHaveCount(0);
});

test("in German nothing overflows, no key shows raw, and the same dice give the same totals @full", async ({
  open,
}) => {
  const table = await open({ lang: "de" });
  const { gm, player1 } = table;
  async function look(name: string, roots: Locator) {
    await expect(roots.first()).toBeVisible();
    expect.soft(await overflows(roots), `overflows on ${name}`).toEqual([]);
    const html = await roots.evaluateAll((all) => all.map((root) => root.outerHTML).join(""));
    expect.soft(html.match(/ROC\.[\w.]+/g), `raw keys on ${name}`).toBeNull();
  }
  await roll(player1, "rollTest", { attribute: "str", difficulty: 6 }, LOSE);
  await expect(totals(gm.lastCard())).toHaveText(["8", "21"]);
  await expect(gm.lastCard()).not.toContainText("Failure");

  await furnish(table);
  const cards = await dealCards(table);
  await tourSheets(table, look);
  await tourDialogs(table, cards, look);
  await showWelcome(table);
  await tourWindows(table, look);
  for (const seat of [gm, player1]) await look(`${seat.name}'s cards`, seat.locator(`${CARD}:has(.roc-card)`));
});
