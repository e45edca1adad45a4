// Each kind of sheet and window, worked as a user would.
import type { FoundryWindow } from "../applications/window.ts";
import { asWindow, sidebarLog } from "../casts.ts";
import { iconPath, SYSTEM_ID } from "../constants.ts";
import { ArmorData } from "../data/item/armor.ts";
import { asCard } from "../data/world.ts";
import { t } from "../i18n.ts";
import { enrich, enrichForAll, parseHTML, textLines } from "../rich-text.ts";
import { setting } from "../settings.ts";
import {
  becomes,
  find,
  isTranslated,
  openWindows,
  ownCards,
  present,
  QUIETLY,
  runningApi,
  same,
  soon,
  type Bench,
  type Check,
} from "./bench.ts";

export function enter(root: Element, name: string, value: string): void {
  const control = find<HTMLInputElement>(root, `[name="${name}"]`);
  control.value = value;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
}

export async function openedBy(bench: Bench, act: () => unknown, selector = `.${SYSTEM_ID}`): Promise<FoundryWindow> {
  const before = new Set(openWindows());
  const isNew = (window: FoundryWindow): boolean => !before.has(window) && window.element.matches(selector);
  await act();
  const window = bench.closeLater(await soon(() => present("ApplicationV2", openWindows().find(isNew))));
  isTranslated(window.element);
  return window;
}

/** Switches an actor's sheet from play to editing. */
export async function startEditing(sheet: HTMLElement): Promise<HTMLElement> {
  sheet.querySelector<HTMLElement>("[data-action=toggleEditing]")?.click();
  await soon(() => find(sheet, "[name=name]"));
  return sheet;
}

async function trySheets(bench: Bench, name: "Actor" | "Item"): Promise<void> {
  for (const type of game.documentTypes[name].filter((each) => CONFIG[name].dataModels[each] && !each.includes("."))) {
    const document = await bench.make(name, { type });
    const sheet = await bench.open(document.sheet);
    isTranslated(sheet);
    for (const button of sheet.querySelectorAll<HTMLElement>(".roc-tabs button")) {
      button.click();
      find(sheet, `.tab.active[data-tab="${button.dataset.tab}"]`);
    }
    if (type === "armor") {
      const bonus = find<HTMLInputElement>(sheet, ".form-fields [name='system.bonus']");
      same(
        "formGroup",
        [bonus.type, bonus.labels?.[0]?.textContent.trim()],
        ["text", game.i18n.localize(`${ArmorData.LOCALIZATION_PREFIXES[0]}.FIELDS.bonus.label`)],
      );
    }
    enter(await startEditing(sheet), "name", type);
    await becomes(`${type}, name`, () => document.name, type);
    await bench.closeWindows();
  }
}

export const WINDOW_CHECKS = {
  actorSheets: (bench) => trySheets(bench, "Actor"),

  itemSheets: (bench) => trySheets(bench, "Item"),

  async redraw(bench) {
    const hero = await bench.character();
    const sheet = await bench.open(hero.sheet);
    const editor = find(sheet, "prose-mirror");
    await hero.update({ system: { health: { value: 1 } } });
    await becomes("health.value", () => find<HTMLInputElement>(sheet, '[name="system.health.value"]').value, "1");
    same("prose-mirror, isConnected", editor.isConnected, true);
  },

  async forms(bench) {
    const hero = await bench.character();
    const sheet = await startEditing(await bench.open(hero.sheet));
    enter(sheet, "system.attributes.str.score", " +12 ");
    await becomes("attributes.str.score", () => hero.system.attributes.str.score, 12);
    find<HTMLInputElement>(sheet, "prose-mirror").value = "<p>Notes</p>";
    await becomes("notes", () => hero.system.notes, "<p>Notes</p>");
    // What Foundry's file picker does once a portrait is chosen.
    find(sheet, "img[data-edit]").setAttribute("src", iconPath("creature"));
    sheet.dispatchEvent(new Event("submit", { cancelable: true }));
    await becomes("img", () => hero.img, iconPath("creature"));
    same("_source.health", hero.system._source.health, { value: null, max: null });
  },

  async drops(bench) {
    const [hero, gear] = [await bench.character(), await bench.make("Item", { type: "gear" })];
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify(gear.toDragData()));
    // Firefox empties a transfer that is given to a DragEvent's constructor.
    const drop = Object.assign(new Event("drop", { bubbles: true, cancelable: true }), { dataTransfer });
    find(await bench.open(hero.sheet), ".roc-panel").dispatchEvent(drop);
    await becomes("items", () => hero.items.size, 1);
  },

  async rollDialog(bench) {
    const hero = await bench.character();
    const button = find(await bench.open(hero.sheet), "[data-action=roll][data-kind=test]");
    const click = new MouseEvent("click", { bubbles: true, shiftKey: !setting("dialogFirst") });
    const dialog = await openedBy(bench, () => button.dispatchEvent(click));
    const form = dialog.element;
    const odds = find(form, ".roc-preview").textContent;
    enter(form, "visibility", QUIETLY.visibility);
    enter(form, "modifier", "−3");
    await becomes("preview", () => find(form, ".roc-preview").textContent === odds, false);
    find(form, "[type=submit]").click();
    await becomes("close", () => openWindows().includes(dialog), false);
    same("extras", asCard(ownCards().at(-1))?.system.attempts[0]?.extras[0]?.value, -3);
  },

  async builder(bench) {
    const button = find(await bench.open((await bench.character()).sheet), "[data-action=build]");
    const { element } = await openedBy(bench, () => button.click());
    find(element, "[data-step=class]").click();
    await soon(() => find(element, "[type=radio]"));
    isTranslated(element);
  },

  async gmScreen(bench) {
    const isScreen = ({ id }: FoundryWindow): boolean => id === "roc-gm-screen";
    // A screen that is in use stays as it is.
    const screen = openWindows().find(isScreen) ?? (await openedBy(bench, runningApi().openGmScreen));
    await screen.render();
    find(screen.element, "[name=kind]");
    find(document.body, ".header-actions .roc-open-gm-screen");
  },

  async optionalRules(bench) {
    const menu = present("options", game.settings.menus.get(`${SYSTEM_ID}.options`));
    const { element: form } = await openedBy(bench, () =>
      asWindow<FoundryWindow>(new menu.type()).render({ force: true }),
    );
    isTranslated(form);
    same("testDice", find<HTMLInputElement>(form, "[name=testDice]").value, `${setting("testDice")}`);
  },

  async links() {
    const body = parseHTML(await enrich("<p>[[/test str 6]] [[/luck]]</p>"));
    same("enrichers", body.querySelectorAll("enriched-content button.roc-link").length, 2);
    const shown = await enrichForAll("<p>[[2 + 3]] [[/luck]]</p>");
    same("enrichHTML", textLines(parseHTML(shown)).join(), "5 [[/luck]]");
    const refusal = await sidebarLog()
      .processMessage("/test ?")
      .catch((error: unknown) => error);
    same("ChatLog#processMessage", String(refusal).includes(foundry.utils.escapeHTML(t("Field.attribute"))), true);
  },

  tours() {
    for (const id of ["player", "gm"]) same(id, Boolean(game.tours.get(`${SYSTEM_ID}.${id}`)?.steps.length), true);
  },
} satisfies Record<string, Check>;
