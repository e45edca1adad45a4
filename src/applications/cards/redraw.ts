// A card is drawn from its own facts, but its buttons also depend on the table. Each drawn card says on what.
import { sidebarLog } from "../../casts.ts";

const watchers = new Map<string, Set<string>>();

/**
 * Topics are `table` (settings), `votes` (who is connected, who has a use left), `finds`, `hidden` (tokens), `players`,
 * `starter` (whether it is imported), a card's id, or a document (topics.ts).
 */
export function dependOn(topic: string, message: string): void {
  watchers.set(topic, (watchers.get(topic) ?? new Set<string>()).add(message));
}

export function redraw(message: ChatMessage.Implementation): void {
  if (message.visible && game.messages.has(message.id ?? "")) void sidebarLog().updateMessage(message);
}

export function redrawFor(topic: string): void {
  const ids = watchers.get(topic) ?? [];
  watchers.delete(topic);
  for (const id of ids) {
    const message = game.messages.get(id);
    if (message) redraw(message);
  }
}

/** For a document that has come, gone or changed hands, with all that is inside it. */
export function redrawForAllOf(id: string): void {
  for (const topic of [...watchers.keys()].filter((each) => each.includes(id))) redrawFor(topic);
}
