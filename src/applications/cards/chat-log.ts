// Foundry's chat log starts closed, draws only its latest messages, and does not scroll when one of them grows.
import { sidebarLog, type ChatLog } from "../../casts.ts";

const BATCH = 50;

function poppedOutLog(): ChatLog | undefined {
  const { popout } = sidebarLog();
  return popout?.rendered ? popout : undefined;
}

export const isChatShown = (): boolean =>
  poppedOutLog() !== undefined || (ui.sidebar.expanded && ui.sidebar.tabGroups.primary === "chat");

/** Resolves once the sidebar has slid in. */
export async function openChat(): Promise<void> {
  ui.sidebar.changeTab("chat", "primary");
  ui.sidebar.expand();
  // An animation, such as a spinner's, may never end. A transition does.
  const sliding = ui.sidebar.element.getAnimations({ subtree: true }).filter((each) => each instanceof CSSTransition);
  await Promise.allSettled(sliding.map(({ finished }) => finished));
}

/** Opens the chat at a message, and resolves to its element. */
export async function showInChat(id: string): Promise<HTMLElement | null> {
  await openChat();
  const log = sidebarLog();
  const find = (): HTMLElement | null => log.element.querySelector(`[data-message-id="${id}"]`);
  for (let drawn = 0; !find() && drawn < game.messages.size; drawn += BATCH) await log.renderBatch(BATCH);
  find()?.scrollIntoView({ block: "nearest" });
  return find();
}

/** A log that is at its end now goes there again, once this message has its new size. */
export function stayAtEnd(message: HTMLElement): void {
  const atEnd = [sidebarLog(), poppedOutLog()].filter((log) => log?.isAtBottom);
  const laidOut = new ResizeObserver(() => {
    laidOut.disconnect();
    void atEnd.find((log) => log?.element?.contains(message))?.scrollBottom();
  });
  laidOut.observe(message);
}
