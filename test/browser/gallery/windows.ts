// The windows that are neither sheets nor dialogs.
import type { Locator } from "@playwright/test";
import { SAMPLES } from "../../unit/rules/stat-block-samples.ts";
import { expect, type Seat, type Table } from "../support/index.ts";
import { button, panel } from "../steps/page.ts";
import { tourStory } from "./story.ts";
import { tourTurns } from "./turns.ts";
import { close, type Visit } from "./visit.ts";

const press = (within: Locator, action: string) => button(within, action).first().dispatchEvent("click");

async function openMenu(gm: Seat, name: string, selector: string) {
  await gm.run(async (key) => {
    await new (game.settings.menus.get(`rule-of-cool.${key}`).type)().render({ force: true });
  }, name);
  return gm.locator(selector);
}

async function tourGmWindows(table: Table, visit: Visit) {
  const { gm } = table;
  await gm.run(() => game.system.api.openGmScreen());
  const screen = gm.locator(".roc-gm-screen");
  await expect(screen.locator(".roc-forecast-word")).toBeVisible();
  await visit("GM screen", screen, gm);
  await screen.locator("button[data-threat=deadly]").dispatchEvent("click");
  await expect(screen.locator(".roc-proposal")).toBeVisible({ timeout: 30_000 });
  await visit("GM screen with a tuned fight", screen, gm);
  await press(screen, "dismissTuning");
  await press(screen, "strip");
  await expect(screen.locator(".roc-gm-strip")).toBeVisible();
  await visit("GM screen as a strip", screen, gm);
  await press(screen, "strip");
  await press(screen, "pasteCreatures");
  await close(screen);
  const paste = gm.locator(".roc-paste");
  await paste.locator("textarea").fill(`${SAMPLES.cairn}\n\n${SAMPLES.fifth2014}`);
  await expect(paste.locator(".roc-forecast-word")).toHaveCount(2);
  await visit("paste window", paste, gm);
  await close(paste);

  for (const [name, selector] of Object.entries({ options: ".roc-optional-rules", selfCheck: ".roc-self-check" })) {
    const window = await openMenu(gm, name, selector);
    await visit(name, window, gm);
    await close(window);
  }

  const editor = await openMenu(gm, "campaignEditor", ".roc-campaign");
  await press(editor, "example");
  const question = gm.locator(".roc-dialog");
  await visit("campaign import", question, gm);
  await close(question);
  for (const list of ["skills", "tracks", "conditions", "conditions.0.modifiers"]) {
    await editor.locator(`[data-action=addRow][data-list="${list}"]`).dispatchEvent("click");
    await table.settled();
  }
  await visit("campaign editor", editor, gm);
  await close(editor);
}

async function tourBuilder(table: Table, visit: Visit) {
  const { player1 } = table;
  const sheet = await player1.openSheet();
  if (!(await button(sheet, "build").count())) await press(sheet, "toggleEditing");
  await press(sheet, "build");
  const builder = player1.locator(".roc-builder");
  await builder.locator("[data-move=roll]").dispatchEvent("click");
  await expect(player1.locator("#chat .roc-rolled")).toHaveCount(1);
  for (const step of await builder.locator(".roc-builder-steps [data-step]").all()) {
    await step.dispatchEvent("click");
    await table.settled();
    await visit(`builder ${await step.getAttribute("data-step")}`, builder, player1);
  }
  await close(builder);
  await close(sheet);
}

/** For a table that has had `dealCards` and `showWelcome`. The builder and the last fight each add a card to the chat. */
export async function tourWindows(table: Table, visit: Visit) {
  const { gm, player1, player2 } = table;
  const panels: [string, Seat, string][] = [
    ["the GM's tasks", gm, "apply"],
    ["level choices", player1, "chooseItem"],
    ["Pick your hero", player2, "pickHero"],
  ];
  for (const [name, seat, action] of panels) {
    await expect(button(panel(seat), action).first()).toBeAttached();
    await visit(`waiting panel with ${name}`, panel(seat), seat);
  }
  await tourGmWindows(table, visit);
  await tourBuilder(table, visit);
  await tourTurns(table, visit);
  await tourStory(table, visit);
}
