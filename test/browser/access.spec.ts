import type { Locator } from "@playwright/test";
import axe from "axe-core";
import { dealCards, furnish, tourDialogs, tourSheets } from "./gallery.ts";
import { expect, type Seat, test } from "./support/index.ts";

const CARD = "#chat .chat-message";

/** Runs axe inside the seat. The shared helper loads it into every frame on each call, too slow for a hundred calls. */
async function violations(seat: Seat, selector: string) {
  if (!(await seat.run(() => "axe" in globalThis))) await seat.run(`${axe.source}; null`);
  return seat.run(async (within) => {
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const found = await globalThis.axe.run(within, { runOnly, resultTypes: ["violations"], preload: false });
    if (!found.passes.some(({ id }) => id === "color-contrast")) return ["axe judged no text for contrast"];
    return found.violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)}: ${failureSummary}`),
    );
  }, selector);
}

/** The boxes that reach past the side of their window or card, or whose text reaches past their own. */
function overflows(roots: Locator) {
  return roots.evaluateAll((all) =>
    all.flatMap((root) => {
      const edge = root.getBoundingClientRect();
      const shown = [...root.querySelectorAll(":is(.window-content, .roc-card) *")].filter(
        (each) => each.checkVisibility() && !each.closest(".roc-tip, .roc-unseen") && each.clientWidth > 1,
      );
      return shown
        .filter((each) => {
          const { left, right } = each.getBoundingClientRect();
          const spills = !each.matches("input, select, i") && each.scrollWidth > each.clientWidth + 1;
          return spills || left < edge.left || right > edge.right;
        })
        .map((each) => `${each.localName}.${each.className}: ${each.textContent.trim().slice(0, 40)}`);
    }),
  );
}

/** The overflows with every word twice as long, as in German, and a window at most 400 px wide. */
async function overflowsWhenCramped(roots: Locator) {
  const undo = await roots.first().evaluateHandle(() => [] as (() => void)[]);
  await roots.evaluateAll((all, steps) => {
    for (const root of all) {
      root.style.maxWidth = "400px";
      steps.push(() => (root.style.maxWidth = ""));
      const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) {
        const text = texts.currentNode as Text;
        const { data } = text;
        text.data = data.replaceAll(/\p{L}{3,}/gu, "$&$&");
        steps.push(() => (text.data = data));
      }
    }
  }, undo);
  const found = await overflows(roots);
  await undo.evaluate((steps) => steps.forEach((step) => step()));
  return found;
}

async function audit(name: string, seat: Seat, selector: string) {
  const roots = seat.locator(selector);
  await expect(roots.first()).toBeVisible();
  expect.soft(await violations(seat, selector), `axe on ${name}`).toEqual([]);
  expect.soft(await overflows(roots), `overflows on ${name}`).toEqual([]);
  expect.soft(await overflowsWhenCramped(roots), `overflows on ${name}, cramped`).toEqual([]);
}

const auditWindow = async (name: string, window: Locator, seat: Seat) =>
  audit(name, seat, `[id="${await window.getAttribute("id")}"]`);

const hiddenHeight = (panel: Locator) => panel.evaluate((each) => each.scrollHeight - each.clientHeight);

/** Presses Tab, or Shift+Tab, until the control has the focus, and checks that the focus shows. */
async function tabTo(control: Locator) {
  for (let presses = 0; presses < 150; presses++) {
    const key = await control.evaluate((each) => {
      if (each === document.activeElement) return "";
      return each.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING &&
        !each.contains(document.activeElement)
        ? "Shift+Tab"
        : "Tab";
    });
    if (!key) break;
    await control.page().keyboard.press(key);
  }
  await expect(control).toBeFocused();
  await expect(control).toHaveCSS("outline-style", "solid");
}

test.describe("the look", () => {
  test.skip(({ generation }) => generation !== 14, "The markup and the stylesheet are the same in both generations.");
  test.describe.configure({ timeout: 300_000 });

  for (const theme of ["light", "dark"] as const) {
    test(`every sheet meets WCAG 2.2 AA and keeps within its sides, in the ${theme} theme`, async ({ open }) => {
      const table = await open({ theme, players: 1 });
      await furnish(table);
      await tourSheets(table, auditWindow);
    });

    test(`every card and dialog meets WCAG 2.2 AA and keeps within its sides, in the ${theme} theme`, async ({
      open,
    }) => {
      const table = await open({ theme });
      await furnish(table);
      const cards = await dealCards(table);
      await tourDialogs(table, cards, auditWindow);
      for (const seat of [table.gm, table.player1]) {
        // axe cannot judge the contrast of what is scrolled out of sight.
        await seat.locator("#chat .chat-log").evaluate((log) => {
          log.popover = "manual";
          log.style.cssText = "inset: 0 auto auto 0; overflow: visible; position: absolute";
          log.showPopover();
        });
        await audit(`${seat.name}'s cards`, seat, CARD);
        await seat
          .locator(`${CARD} :is(.roc-opener, summary)`)
          .evaluateAll((sums) => sums.forEach((sum) => sum.click()));
        await audit(`${seat.name}'s cards with their sums open`, seat, CARD);
      }
    });
  }

  test("a sheet shows its scores without scrolling and its sums unclipped, in either game", async ({ open, page }) => {
    const table = await open({ players: 1, theme: "light" });
    const sheet = await table.player1.openSheet();
    const scores = sheet.locator(".roc-scores");
    expect(await sheet.boundingBox()).toMatchObject({ width: 620, height: 660 });
    expect(await hiddenHeight(scores)).toBe(0);

    const button = scores.locator("[data-kind=test][data-attribute=str]");
    const tip = button.locator(".roc-tip");
    await expect(tip).toHaveCSS("width", "1px");
    await button.locator(".roc-value").hover();
    await expect(tip).toBeInViewport({ ratio: 1 });
    expect((await tip.boundingBox()).width).toBeGreaterThan(100);
    await page.mouse.move(0, 0);
    await sheet.locator(".roc-name").focus();
    await expect(tip).toHaveCSS("width", "1px");
    await tabTo(button);
    expect((await tip.boundingBox()).width).toBeGreaterThan(100);
    await sheet.locator(".roc-name").focus();

    await table.gm.run(async () => {
      for (const rule of ["majorActions", "surpassing", "tasks", "groupActions"])
        await globalThis.game.settings.set("rule-of-cool", rule, false);
    });
    await expect(scores.locator(".roc-stats")).toHaveCount(0);
    expect(await hiddenHeight(scores)).toBe(0);
    await audit("the old-fashioned sheet", table.player1, ".roc-sheet");

    // The audit can fail.
    await scores.locator(".roc-note").evaluate((note) => (note.style.cssText = "white-space: nowrap; color: #ddd"));
    expect(await overflowsWhenCramped(sheet)).not.toEqual([]);
    expect(await violations(table.player1, ".roc-sheet")).toEqual([expect.stringContaining("color-contrast")]);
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
});

test("by keyboard alone the table rolls, proposes, votes and applies, and a screen reader hears it", async ({
  open,
  page,
}) => {
  const table = await open();
  const { gm, player1, player2 } = table;
  const { keyboard } = page;

  /** Each seat stands for another computer, so the keyboard starts in its chat box. */
  const sitAt = (seat: Seat) => seat.locator("#chat-message").focus();
  async function press(control: Locator, key = "Enter") {
    await tabTo(control);
    await keyboard.press(key);
    await table.settled();
  }
  async function pressOnCard(seat: Seat, button: string, key?: string) {
    await press(seat.lastCard().locator(button), key);
    await expect(seat.lastCard().locator(button)).toHaveCount(0);
    await expect(seat.lastCard().locator(":focus")).toHaveCount(1);
  }

  const sheet = await player1.openSheet();
  const strength = sheet.locator("[data-kind=test][data-attribute=str]");
  await sitAt(player1);
  await player1.dice([2, 2, 3, 4, 4, 4]);
  await press(strength);
  await expect(strength).toBeFocused();
  await expect(player2.locator(".roc-reader")).toContainText("Brannoc: Failure");

  await tabTo(player1.lastCard().locator(".roc-propose input"));
  await keyboard.type("I kick the door in");
  await pressOnCard(player1, "[data-action=proposeCool]");
  await expect(player2.locator(".roc-reader")).toContainText("The table votes.");

  // Another's vote redraws the card under this voter's hands.
  await sitAt(player2);
  await tabTo(player2.lastCard().locator("[data-action=voteYes]"));
  await gm.lastCard().locator("[data-action=voteYes]").dispatchEvent("click");
  await expect(player2.lastCard().locator("[data-vote=yes]")).toHaveCount(2);
  await expect(player2.lastCard().locator("[data-action=voteYes]")).toBeFocused();
  await pressOnCard(player2, "[data-action=voteYes]", "Space");
  await expect(player1.locator(".roc-reader")).toContainText("Player 2: yes");

  await sitAt(player1);
  await pressOnCard(player1, "[data-option=doubleAction]");
  await expect(player2.locator(".roc-reader")).toContainText("Brannoc: Success");
  await press(player1.lastCard().locator(".roc-opener").first());
  await expect(player1.lastCard().locator(".roc-lines:not([hidden])")).toContainText("Rule of cool");

  await gm.dice([6, 5, 4, [2, 3]]);
  await gm.run(async () => {
    const { actors } = globalThis.game;
    await actors.getName("Goblin").rollStrike({ targets: [actors.getName("Brannoc")] });
  });
  await table.settled();
  const health = sheet.locator("[name='system.health.value']");
  const before = Number(await health.inputValue());
  const damage = Number(await player1.lastCard().locator(".roc-damage .roc-total").textContent());
  await pressOnCard(player1, "[data-action=apply]");
  await expect(health).toHaveValue(String(before - damage));
});

test("in German nothing overflows, no key shows raw, and the same dice give the same totals", async ({
  open,
  generation,
}) => {
  test.skip(generation !== 14, "The markup and the stylesheet are the same in both generations.");
  test.slow();
  const table = await open({ lang: "de" });
  const { gm, player1 } = table;
  async function look(name: string, roots: Locator) {
    await expect(roots.first()).toBeVisible();
    expect.soft(await overflows(roots), `overflows on ${name}`).toEqual([]);
    const html = await roots.evaluateAll((all) => all.map((root) => root.outerHTML).join(""));
    expect.soft(html.match(/ROC\.[\w.]+/g), `raw keys on ${name}`).toBeNull();
  }
  await player1.dice([1, 2, 2, 5, 5, 5]);
  await player1.run(async () => (await game.user.character.rollTest({ attribute: "str", difficulty: 6 })).id);
  await expect(gm.lastCard().locator(".roc-total")).toHaveText(["8", "21"]);
  await expect(gm.lastCard()).not.toContainText("Failure");

  await furnish(table);
  const cards = await dealCards(table);
  for (const seat of [gm, player1]) await look(`${seat.name}'s cards`, seat.locator(`${CARD}:has(.roc-card)`));
  await tourSheets(table, look);
  await tourDialogs(table, cards, look);
  await gm.run(() => game.system.api.openGmScreen());
  await look("the GM screen", gm.locator(".roc-gm-screen"));
  await gm.locator(".roc-gm-screen [data-action=options]").click();
  await expect(gm.windows()).toHaveCount(2);
  await look("the optional rules", gm.windows());
  await (await player1.openSheet()).locator("[data-action=build]").click();
  await expect(player1.locator(".roc-builder")).toBeVisible();
  for (const step of await player1.locator(".roc-builder [data-application-part=steps] [data-move=go]").all()) {
    await step.click();
    await table.settled();
    await look("the builder", player1.locator(".roc-builder"));
  }
});
