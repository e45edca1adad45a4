import { game, Hooks } from "../../core/index.ts";
import { button, h, icon, iconButton } from "../../shared/dom.ts";
import { drawing } from "../activity.ts";
import { seatOptions } from "../options.ts";
import { t } from "../text.ts";
import type { ChatLog } from "./chat.ts";
import { compendia, directory } from "./directories.ts";
import { SettingsConfig } from "./settings.ts";
import type { CombatTracker } from "./tracker.ts";

const ICONS = {
  chat: "comments",
  combat: "shield-halved",
  actors: "user",
  items: "suitcase",
  journal: "book-open",
  compendium: "book-atlas",
};

type Tab = keyof typeof ICONS;

const openMySheet = () => game.user.character?.sheet?.render({ force: true });

/** It shows while the user has a character, which they may pick or lose at any time. */
function whileSeated(element: HTMLElement): HTMLElement {
  const follow = () => element.toggleAttribute("hidden", !game.user.character);
  for (const hook of ["updateUser", "deleteActor"]) Hooks.on(hook, follow);
  follow();
  return element;
}

export const mySheetButton = (label: string): HTMLElement =>
  whileSeated(button({ class: "practice-primary", onclick: openMySheet }, icon("address-card"), label));

export class Sidebar {
  readonly element = document.getElementById("sidebar")!;
  readonly tabGroups: { primary: Tab } = { primary: "chat" };
  readonly #chat: ChatLog;
  readonly #panels: Record<Tab, HTMLElement>;
  readonly #content = h("div", { id: "sidebar-content", class: seatOptions.closed ? "" : "expanded" });

  constructor(chat: ChatLog, combat: CombatTracker) {
    this.#chat = chat;
    this.#panels = {
      combat: combat.element,
      chat: chat.element,
      actors: directory("actors", "Actor", () => game.actors.contents),
      items: directory("items", "Item", () => game.items.contents),
      journal: directory("journal", "JournalEntry", () => game.journal.contents),
      compendium: compendia(),
    };
    this.#content.append(...Object.values(this.#panels));
    this.element.append(this.#tabs({ chat, combat }), this.#content);
    this.#show();
    addEventListener("resize", () => this.#show());
  }

  get expanded(): boolean {
    return this.#content.classList.contains("expanded");
  }

  /** Returns at once, while the sidebar is still sliding in. */
  expand(): void {
    this.toggleExpanded(true);
  }

  collapse(): void {
    this.toggleExpanded(false);
  }

  toggleExpanded(expanded = !this.expanded): void {
    if (expanded === this.expanded) return;
    this.#content.classList.toggle("expanded", expanded);
    void drawing(Promise.allSettled(this.#content.getAnimations().map(({ finished }) => finished)));
    this.#show();
    Hooks.callAll("collapseSidebar", this, !expanded);
  }

  /** Leaves a collapsed sidebar collapsed. */
  changeTab(tab: Tab, group: string): void {
    if (group !== "primary" || !(tab in ICONS)) throw new Error(`The sidebar has no tab "${tab}" in group "${group}".`);
    this.tabGroups.primary = tab;
    this.#show();
  }

  #tabs(poppable: Partial<Record<string, ChatLog | CombatTracker>>): HTMLElement {
    const tabs = Object.entries(ICONS).map(([tab, name]) =>
      iconButton(name, t(`Tabs.${tab}`), {
        "data-tab": tab,
        onclick: () => this.#press(tab as Tab),
        oncontextmenu: (event: MouseEvent) => {
          event.preventDefault();
          void poppable[tab]?.renderPopout();
        },
      }),
    );
    tabs[0]!.append(this.#chat._pip);
    const settings = new SettingsConfig();
    return h(
      "nav",
      { id: "sidebar-tabs", "aria-label": t("Tabs.Label") },
      ...tabs,
      iconButton("gears", t("Tabs.settings"), {
        "data-tab": "settings",
        onclick: () => settings.render({ force: true }),
      }),
      whileSeated(
        iconButton("address-card", t("MySheet"), { class: "practice-icon practice-primary", onclick: openMySheet }),
      ),
    );
  }

  #press(tab: Tab): void {
    const again = tab === this.tabGroups.primary;
    this.changeTab(tab, "primary");
    this.toggleExpanded(!this.expanded || !again);
  }

  #show(): void {
    const current = this.tabGroups.primary;
    for (const [tab, panel] of Object.entries(this.#panels)) {
      // The visitor has popped the tracker out, and put it above the other tabs.
      const docked = panel.classList.toggle("docked", tab === "combat" && tab !== current && !seatOptions.closed);
      panel.hidden = tab !== current && !docked;
      this.element.querySelector(`#sidebar-tabs [data-tab="${tab}"]`)!.ariaPressed = String(
        this.expanded && tab === current,
      );
    }
    const room = innerWidth - (this.expanded ? this.#content.offsetWidth : 0);
    this.#chat._arrange(this.expanded && current === "chat", room);
  }
}
