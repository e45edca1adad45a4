import { type ChatMessage, game, Hooks } from "../../core/index.ts";
import { countRender, queue } from "../activity.ts";
import { button, download, h, iconButton } from "../../shared/dom.ts";
import { notifications } from "../notifications.ts";
import { t } from "../text.ts";
import { asSent, chatLog, processMessage, visibility } from "./chat-commands.ts";

const BATCH = 25;

export class ChatLog {
  readonly element: HTMLElement;
  readonly #log = h("ol", { class: "chat-log plain themed theme-light" });
  readonly #older = button({ onclick: () => this.renderBatch(BATCH), hidden: true }, t("Chat.Older"));
  readonly #scroll = h(
    "div",
    { class: "chat-scroll", tabindex: 0, role: "group", "aria-label": t("Chat.Log") },
    this.#log,
    this.#older,
  );
  readonly #drawn = new Map<string, HTMLElement>();
  readonly #inTurn = queue();
  /** Messages from before this seat joined that have not been drawn yet, oldest first. */
  readonly #backlog = game.messages.contents.toSorted((a, b) => a.timestamp - b.timestamp);

  constructor() {
    chatLog.current = this;
    this.element = h("section", { id: "chat", class: "sidebar-tab chat-sidebar" }, this.#scroll, this.#form());
    Hooks.on("createChatMessage", (message: ChatMessage) => void this.postOne(message));
    Hooks.on("updateChatMessage", (message: ChatMessage) => void this.#onUpdate(message));
    Hooks.on("deleteChatMessage", (message: ChatMessage) => void this.#inTurn(async () => this.#remove(message)));
  }

  async scrollBottom(): Promise<void> {
    this.#scroll.scrollTop = 0;
  }

  renderBatch(size = BATCH): Promise<void> {
    return this.#inTurn(async () => {
      const batch = this.#backlog.splice(-size).filter((message) => game.messages.has(message.id) && message.visible);
      const elements: HTMLElement[] = [];
      for (const message of batch) elements.push(await this.#draw(message));
      this.#log.prepend(...elements);
      this.#older.hidden = !this.#backlog.length;
    });
  }

  postOne(message: ChatMessage): Promise<void> {
    return this.#inTurn(async () => {
      if (!message.visible) return;
      this.#log.append(await this.#draw(message));
      if (message.isAuthor) await this.scrollBottom();
    });
  }

  /** As in Foundry, this shows even a message that the user may not see (foundryvtt/foundryvtt#14429). */
  updateMessage(message: ChatMessage): Promise<void> {
    return this.#inTurn(() => this.#redraw(message, true));
  }

  #onUpdate(message: ChatMessage): Promise<void> {
    return this.#inTurn(() => this.#redraw(message, message.visible));
  }

  async #redraw(message: ChatMessage, shown: boolean): Promise<void> {
    if (!shown || !game.messages.has(message.id)) return this.#remove(message);
    const prior = this.#drawn.get(message.id);
    if (prior) prior.replaceWith(await this.#draw(message));
    else if (!this.#backlog.includes(message)) await this.#reveal(message);
  }

  async #reveal(message: ChatMessage): Promise<void> {
    const isLater = (row: Element) =>
      (game.messages.get(row.getAttribute("data-message-id"))?.timestamp ?? 0) > message.timestamp;
    this.#log.insertBefore(await this.#draw(message), [...this.#log.children].find(isLater) ?? null);
  }

  async #draw(message: ChatMessage): Promise<HTMLElement> {
    countRender(message.uuid);
    const element = await message.renderHTML();
    this.#drawn.set(message.id, element);
    return element;
  }

  #remove({ id }: ChatMessage): void {
    this.#drawn.get(id)?.remove();
    this.#drawn.delete(id);
  }

  #form(): HTMLElement {
    const input = h("input", {
      id: "chat-message",
      autocomplete: "off",
      placeholder: t("Chat.Placeholder"),
      "aria-label": t("Chat.Message"),
    });
    const options = Object.entries(visibility.modes).map(([value, { label }]) =>
      h("option", { value, selected: value === visibility.chosen }, game.i18n.localize(label)),
    );
    const mode: HTMLSelectElement = h(
      "select",
      {
        id: "roll-privacy",
        "aria-label": t("Chat.Visibility"),
        onchange: () => game.settings.set("core", visibility.setting, mode.value),
      },
      ...options,
    );
    Hooks.on("clientSettingChanged", () => void (mode.value = visibility.chosen));

    const onsubmit = async (event: SubmitEvent) => {
      event.preventDefault();
      const text = input.value;
      input.value = "";
      try {
        await processMessage(asSent(text));
      } catch (error) {
        input.value ||= text;
        notifications.error("PRACTICE.Chat.Failed", { format: { reason: (error as Error).message } });
      }
    };
    const save = () =>
      download(
        "chat-log.txt",
        game.messages.contents.map((message) => message.export()).join("\n---------------------------\n"),
      );
    return h(
      "form",
      { class: "chat-form", onsubmit },
      input,
      mode,
      game.user.isGM && iconButton("floppy-disk", t("Chat.Export"), { onclick: save }),
    );
  }
}
