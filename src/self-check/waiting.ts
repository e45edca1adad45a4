// The waiting panel, and its way to the chat.
import { showInChat } from "../applications/cards/chat-log.ts";
import { setting } from "../settings.ts";
import { find, present, same, soon, type Check } from "./bench.ts";

const CONTROLS = ["#scene-controls button", "#players", "#hotbar", "#sidebar"];

function overlap(one: Element, other: Element): boolean {
  const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export const WAITING_CHECKS = {
  async waitingPanel(bench) {
    await bench.rollTest();
    const panel = await soon(() => find(document.body, "#roc-waiting"));
    same("hasFrame", panel.querySelector(".window-header"), null);
    same("activeElement", panel.contains(document.activeElement), false);
    // Where the user has put it is their own choice.
    if (setting("waitingPanel").corner) return;
    const isCovered = (selector: string): boolean =>
      [...document.querySelectorAll(selector)].some((control) => overlap(panel, control));
    same("#roc-waiting", CONTROLS.filter(isCovered), []);
  },

  async openChat(bench) {
    const { id } = await bench.rollTest();
    const [wasExpanded, tab] = [ui.sidebar.expanded, ui.sidebar.tabGroups.primary];
    same("Sidebar#expanded", typeof wasExpanded, "boolean");
    for (const member of ["isAtBottom", "popout", "renderBatch"]) same(`ChatLog#${member}`, member in ui.chat, true);
    await soon(() => find(document.body, `#chat [data-message-id="${id}"]`));
    const message = present("ChatLog", await showInChat(id));
    same("Sidebar#expand", message.getBoundingClientRect().right <= innerWidth, true);
    if (tab) ui.sidebar.changeTab(tab, "primary");
    if (!wasExpanded) ui.sidebar.collapse();
  },
} satisfies Record<string, Check>;
