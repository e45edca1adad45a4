import type { ChatMessage } from "../../core/index.ts";
import { h } from "../../shared/dom.ts";
import { queue } from "../activity.ts";
import { drawMessage } from "./log.ts";

const LIFETIME_MS = 5000;

/** The cards that float beside the sidebar while the chat is not shown. */
export class FloatingCards {
  readonly element = h("ol", { class: "chat-log plain themed theme-light" });
  readonly #cards = new Map<string, HTMLElement>();
  readonly #inTurn = queue();

  post(message: ChatMessage): Promise<void> {
    return this.#inTurn(async () => {
      const card = await drawMessage(message, { canDelete: false });
      this.#cards.set(message.id, card);
      this.element.append(card);
      setTimeout(() => void this.update(message, false), LIFETIME_MS);
    });
  }

  /** An update neither restarts a card's time nor brings it back. */
  update(message: ChatMessage, shown: boolean): Promise<void> {
    return this.#inTurn(async () => {
      const prior = this.#cards.get(message.id);
      if (!prior) return;
      if (shown) {
        const card = await drawMessage(message, { canDelete: false });
        this.#cards.set(message.id, card);
        prior.replaceWith(card);
      } else {
        this.#cards.delete(message.id);
        prior.remove();
      }
    });
  }
}
