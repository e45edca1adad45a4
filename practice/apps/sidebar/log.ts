import { type ChatMessage, type Data, game } from "../../core/index.ts";
import { button, h } from "../../shared/dom.ts";
import { countRender, queue } from "../activity.ts";
import { t } from "../text.ts";

const BATCH = 25;

export function drawMessage(message: ChatMessage, options: Data = {}): Promise<HTMLElement> {
  countRender(message.uuid);
  return message.renderHTML(options);
}

/** The scrolling list of messages, in the sidebar or popped out. Each log draws its own copy of a card. */
export class MessageLog {
  readonly #list = h("ol", { class: "chat-log plain themed theme-light" });
  readonly #older = button({ onclick: () => this.renderBatch(), hidden: true }, t("Chat.Older"));
  readonly element = h(
    "div",
    { class: "chat-scroll", tabindex: 0, role: "group", "aria-label": t("Chat.Log"), onscroll: () => this.#onScroll() },
    this.#older,
    this.#list,
  );
  /** As in Foundry, a flag that scrolling sets, and not a measurement: a card that grows leaves it as it was. */
  isAtBottom = true;

  readonly #drawn = new Map<string, HTMLElement>();
  readonly #inTurn = queue();
  /** Messages from before this log opened that have not been drawn yet, oldest first. */
  readonly #backlog = game.messages.contents.toSorted((a, b) => a.timestamp - b.timestamp);

  #onScroll(): void {
    const { scrollHeight, scrollTop, clientHeight } = this.element;
    if (clientHeight) this.isAtBottom = scrollHeight - scrollTop - clientHeight < 2;
  }

  scrollBottom(): void {
    this.element.scrollTop = this.element.scrollHeight;
    this.isAtBottom = true;
  }

  renderBatch(size = BATCH): Promise<void> {
    return this.#inTurn(async () => {
      const batch = this.#backlog.splice(-size).filter((message) => game.messages.has(message.id) && message.visible);
      const elements: HTMLElement[] = [];
      for (const message of batch) elements.push(await this.#draw(message));
      this.#list.prepend(...elements);
      this.#older.hidden = !this.#backlog.length;
    });
  }

  post(message: ChatMessage): Promise<void> {
    return this.#inTurn(async () => {
      if (!message.visible) return;
      this.#list.append(await this.#draw(message));
      if (this.isAtBottom || message.isAuthor) this.scrollBottom();
    });
  }

  /** Draws the message again, or takes it out if it is not to be shown. It never scrolls. */
  update(message: ChatMessage, shown: boolean): Promise<void> {
    return this.#inTurn(async () => {
      const prior = this.#drawn.get(message.id);
      if (!shown || !game.messages.has(message.id)) {
        prior?.remove();
        this.#drawn.delete(message.id);
      } else if (prior) prior.replaceWith(await this.#draw(message));
      else if (!this.#backlog.includes(message)) await this.#reveal(message);
    });
  }

  async #reveal(message: ChatMessage): Promise<void> {
    const isLater = (row: Element) =>
      (game.messages.get(row.getAttribute("data-message-id"))?.timestamp ?? 0) > message.timestamp;
    this.#list.insertBefore(await this.#draw(message), [...this.#list.children].find(isLater) ?? null);
  }

  async #draw(message: ChatMessage): Promise<HTMLElement> {
    const element = await drawMessage(message);
    this.#drawn.set(message.id, element);
    return element;
  }
}
