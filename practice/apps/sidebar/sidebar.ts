import { game } from "../../core/index.ts";
import { button, h, icon, iconButton } from "../../shared/dom.ts";
import { t } from "../text.ts";
import { compendia, directory } from "./directories.ts";
import { SettingsConfig } from "./settings.ts";

const ICONS = { chat: "comments", actors: "user", items: "suitcase", journal: "book-open", compendium: "book-atlas" };

type Tab = keyof typeof ICONS;

export function mySheetButton(label: string): HTMLElement | false {
  const onclick = () => game.user.character?.sheet?.render({ force: true });
  return Boolean(game.user.character) && button({ class: "practice-primary", onclick }, icon("address-card"), label);
}

export class Sidebar {
  readonly element = document.getElementById("sidebar")!;
  readonly tabGroups: { primary: Tab } = { primary: "chat" };
  readonly #panels: Record<Tab, HTMLElement>;
  #expanded = true;

  /** The tracker sits above the chat, so that a fight needs no switching between them. */
  constructor(chat: HTMLElement, tracker: HTMLElement) {
    this.#panels = {
      chat: h("div", { class: "sidebar-tab" }, tracker, chat),
      actors: directory("actors", "Actor", () => game.actors.contents),
      items: directory("items", "Item", () => game.items.contents),
      journal: directory("journal", "JournalEntry", () => game.journal.contents),
      compendium: compendia(),
    };
    const settings = new SettingsConfig();
    const tabs = Object.entries(ICONS).map(([tab, name]) =>
      iconButton(name, t(`Tabs.${tab}`), { "data-tab": tab, onclick: () => this.#press(tab as Tab) }),
    );
    const gear = iconButton("gears", t("Tabs.settings"), {
      "data-tab": "settings",
      onclick: () => settings.render({ force: true }),
    });
    this.element.append(
      h("nav", { id: "sidebar-tabs", "aria-label": t("Tabs.Label") }, ...tabs, gear, mySheetButton(t("MySheet"))),
      ...Object.values(this.#panels),
    );
    this.#show();
  }

  expand(): void {
    this.#expanded = true;
    this.#show();
  }

  /** Leaves a collapsed sidebar collapsed. */
  changeTab(tab: Tab, group: string): void {
    if (group !== "primary" || !(tab in ICONS)) throw new Error(`The sidebar has no tab "${tab}" in group "${group}".`);
    this.tabGroups.primary = tab;
    this.#show();
  }

  #press(tab: Tab): void {
    this.#expanded = !this.#expanded || tab !== this.tabGroups.primary;
    this.changeTab(tab, "primary");
  }

  #show(): void {
    for (const [tab, panel] of Object.entries(this.#panels)) {
      panel.hidden = !this.#expanded || tab !== this.tabGroups.primary;
      this.element.querySelector(`#sidebar-tabs [data-tab="${tab}"]`)!.ariaPressed = String(!panel.hidden);
    }
  }
}
