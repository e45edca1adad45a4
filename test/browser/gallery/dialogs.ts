import type { Locator } from "@playwright/test";
import type { Seat, Table } from "../support/index.ts";
import { close, sheetNamed, type Visit } from "./visit.ts";

/** Opens each dialog of the sheets, of the GM screen, and of the cards that `dealCards` returned. */
export async function tourDialogs({ gm, player1 }: Table, cards: Record<string, string>, visit: Visit) {
  async function show(name: string, seat: Seat, from: Locator, button: string, typed = "") {
    await from.locator(button).first().dispatchEvent("click", { shiftKey: true });
    const dialog = seat.locator(".roc-dialog");
    await dialog.locator("[type=submit]").first().waitFor();
    for (const fold of await dialog.locator("[data-fold]").all()) await fold.evaluate((each) => (each.open = true));
    if (typed) {
      await dialog.locator("[name=modifier]").fill(typed);
      await dialog.locator(".roc-warning").waitFor();
    }
    await visit(name, dialog, seat);
    await close(dialog);
  }

  const sheet = await player1.openSheet();
  await show("test", player1, sheet, "[data-kind=test]");
  await show("refusal", player1, sheet, "[data-kind=test]", "lots");
  await show("check", player1, sheet, "[data-skill=lore][data-kind=check]");
  for (const action of ["useItem", "declare", "createEffect"])
    await show(action, player1, sheet, `[data-action=${action}]`);
  await show(
    "with a weapon",
    player1,
    sheet.locator(".roc-items > .roc-row", { hasText: "Low Blow" }),
    "[data-action=useItem]",
  );
  await show("give", player1, sheet, "[data-action=giveItem]");
  await show("pay", player1, sheet, "[data-action=giveMoney]");
  await close(sheet);

  const shop = await sheetNamed(player1, "Pedlar");
  await show("buy", player1, shop, "[data-action=giveItem][aria-label$=Potion]");
  await close(shop);

  await gm.run(() => game.system.api.openGmScreen());
  const screen = gm.locator(".roc-gm-screen");
  for (const action of ["standingDifficulty", "standingRisk", "standingFind", "newTask", "addFoe", "newCreature"])
    await show(action, gm, screen, `[data-action=${action}]`);
  await close(screen);

  const notes = await gm.run(async () => {
    await game.scenes.active.update({ "flags.rule-of-cool.cues.den": { name: "The den" } });
    return (await JournalEntry.create({ name: "Rooms", pages: [{ name: "Den" }] })).pages.contents[0].uuid;
  });
  const editor = await gm.openSheet(notes);
  for (const entry of ["roll", "check", "search", "damage", "heal", "condition", "cue", "saveCue"])
    await show(`link: ${entry}`, gm, editor, `[data-action=roc-${entry}]`);
  await close(editor);

  await show("rule of cool", player1, player1.card(cards.failure), "[data-action=proposeCool]");
  await show("signature move", player1, player1.card(cards["deed to name"]), "[data-action=coinMove]");

  const prompts = {
    success: "[data-action=correctDifficulty]",
    failure: "[data-action=writeConsequence]",
    attack: "[data-action=setTargets]",
    "interrogation lost": "[data-action=swapSkill]",
    declaration: "[data-ruling=roll]",
    risk: "[data-action=sendRisk][data-to=effect]",
    "search without a number": "[data-action=prepareFind]",
  };
  for (const [state, button] of Object.entries(prompts)) await show(`on ${state}`, gm, gm.card(cards[state]), button);
}
