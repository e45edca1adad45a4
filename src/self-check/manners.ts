// What the system assumes about Foundry's keys, dialogs and controls.
import { iconButton } from "../applications/templates.ts";
import type { FoundryWindow } from "../applications/window.ts";
import { asWindow } from "../casts.ts";
import { besideOptions } from "../compat.ts";
import { SYSTEM_ID } from "../constants.ts";
import { becomes, find, openWindows, present, QUIETLY, same, soon, type Check } from "./bench.ts";
import { enter, openedBy, startEditing } from "./windows.ts";

const keysAreHeld = (): boolean => game.keyboard.hasFocus;

const pressEscape = (root: Element): unknown =>
  find(root, "[type=text], .form-footer button").dispatchEvent(
    new KeyboardEvent("keydown", { key: "Escape", code: "Escape", bubbles: true }),
  );

export const MANNER_CHECKS = {
  async typing(bench) {
    const hero = await bench.character();
    const sheet = await startEditing(await bench.open(hero.sheet));
    const modifiers = async (): Promise<unknown> =>
      present("rollTest", await hero.rollTest({ attribute: "str", ...QUIETLY })).system.attempts[0]?.modifiers;
    enter(sheet, "system.attributes.str.score", "20");
    same("modifiers", await modifiers(), await modifiers());
  },

  async focus(bench) {
    const sheet = await bench.open((await bench.character()).sheet);
    const tab = find(sheet, ".roc-tabs button");
    tab.focus();
    same("hasFocus, in a form", keysAreHeld(), true);
    tab.dispatchEvent(new Event("pointerdown"));
    tab.click();
    same("hasFocus, after a click", keysAreHeld(), false);
    const link = sheet.appendChild(iconButton("", "dice", ""));
    link.setAttribute("form", "");
    link.focus();
    same("hasFocus, data-keyboard-focus", keysAreHeld(), true);
  },

  /** In 14, this says the most when the self-check's own window has been detached. */
  async dialogs(bench) {
    const hero = await bench.character();
    const sheet = bench.closeLater(asWindow(present("Actor#sheet", hero.sheet)));
    await sheet.render({ force: true, ...besideOptions(openWindows().find(({ id }) => id === "roc-self-check")) });
    const dialog = await openedBy(bench, () => find(sheet.element, "[data-action=declare]").click());
    same("windowId", dialog.element.ownerDocument === sheet.element.ownerDocument, true);
    pressEscape(dialog.element);
    await becomes("Escape", () => [dialog.rendered, sheet.rendered], [false, true]);
  },

  async confirmations(bench) {
    const hero = await bench.character();
    await bench.give(hero, "gear");
    const sheet = await startEditing(await bench.open(hero.sheet));
    const button = find(sheet, "[data-action=deleteItem]");
    const ask = (): Promise<FoundryWindow> => openedBy(bench, () => button.click(), ".dialog");
    pressEscape((await ask()).element);
    await becomes("Escape", () => [button.ariaBusy, hero.items.size], [null, 1]);
    find((await ask()).element, "[data-action=yes]").click();
    await becomes("DialogV2.confirm", () => hero.items.size, 0);
  },

  async shortcuts() {
    same("keybindings", game.keybindings.actions.has(`${SYSTEM_ID}.gmScreen`), true);
    present("getSceneControlButtons", ui.controls.controls.tokens?.tools.rocGmScreen);
    let hotbar: HTMLElement | undefined;
    Hooks.once("renderHotbar", (_hotbar, html) => void (hotbar = html));
    await ui.hotbar.render();
    await soon(() => find(present("renderHotbar", hotbar), "#hotbar [data-slot]"));
  },
} satisfies Record<string, Check>;
