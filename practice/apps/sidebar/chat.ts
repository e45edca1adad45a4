import { type ChatMessage, Hooks, onlyOptions } from "../../core/index.ts";
import { h } from "../../shared/dom.ts";
import { chatLog, processMessage } from "./chat-commands.ts";
import { chatForm } from "./chat-form.ts";
import { FloatingCards } from "./floating.ts";
import { MessageLog } from "./log.ts";
import { Popout } from "./popout.ts";

/** With less room than this beside the sidebar, no card floats, and there is only the pip. */
const ROOM_TO_FLOAT = 900;

class ChatPopout extends Popout {
  log: MessageLog | null = null;

  get isAtBottom(): boolean {
    return this.log?.isAtBottom ?? true;
  }

  async scrollBottom(): Promise<void> {
    this.log?.scrollBottom();
  }

  override async _onFirstRender(): Promise<void> {
    this.log = new MessageLog();
    this.window.content!.append(this.log.element);
    await this.log.renderBatch();
    this.log.scrollBottom();
  }

  override _onClose(): void {
    this.log = null;
  }
}

export class ChatLog {
  readonly #log = new MessageLog();
  readonly #floating = new FloatingCards();
  readonly #form = chatForm((message) => this.processMessage(message));
  readonly #notifications = document.getElementById("chat-notifications")!;
  #popout: ChatPopout | null = null;
  #shown = false;

  readonly element = h("section", { id: "chat", class: "sidebar-tab chat-sidebar" }, this.#log.element, this.#form);
  readonly rendered = true;
  readonly _pip = h("span", { class: "notification-pip" });

  constructor() {
    chatLog.current = this;
    this.#notifications.append(this.#floating.element);
    Hooks.on("createChatMessage", (message: ChatMessage) => void this.postOne(message));
    Hooks.on("updateChatMessage", (message: ChatMessage) => void this.#update(message, message.visible));
    Hooks.on("deleteChatMessage", (message: ChatMessage) => void this.#update(message, false));
  }

  /** Once it has been opened, this stays, closed or not. */
  get popout(): ChatPopout | null {
    return this.#popout;
  }

  get isAtBottom(): boolean {
    return this.#log.isAtBottom;
  }

  get #logs(): MessageLog[] {
    return this.#popout?.log ? [this.#log, this.#popout.log] : [this.#log];
  }

  renderPopout(): Promise<ChatPopout> {
    return (this.#popout ??= new ChatPopout("chat")).render({ force: true });
  }

  async scrollBottom(options: { popout?: boolean; waitImages?: boolean } = {}): Promise<void> {
    onlyOptions("scrollBottom", options, ["popout", "waitImages"]);
    this.#log.scrollBottom();
    if (options.popout) await this.#popout?.scrollBottom();
  }

  processMessage(message: string): Promise<unknown> {
    return processMessage(message);
  }

  renderBatch(size?: number): Promise<void> {
    return this.#log.renderBatch(size);
  }

  async postOne(message: ChatMessage): Promise<void> {
    const unseen = message.visible && !this.#shown;
    if (unseen) this._pip.classList.add("active");
    const floating = unseen && !this.#notifications.hidden ? [this.#floating] : [];
    await Promise.all([...this.#logs, ...floating].map((log) => log.post(message)));
  }

  /** As in Foundry, this shows even a message that the user may not see (foundryvtt/foundryvtt#14429). */
  updateMessage(message: ChatMessage): Promise<void> {
    return this.#update(message, true);
  }

  async #update(message: ChatMessage, shown: boolean): Promise<void> {
    await Promise.all([...this.#logs, this.#floating].map((log) => log.update(message, shown)));
  }

  /** The sidebar says whether the chat shows, and how much room is left. The chat box goes where it can be seen. */
  _arrange(shown: boolean, room: number): void {
    this.#shown = shown;
    this.#notifications.hidden = shown || room < ROOM_TO_FLOAT;
    const home = this.#notifications.hidden ? this.element : this.#notifications;
    // With `:has()` in its place, the browser would search the whole page at every change to it.
    document.body.classList.toggle("practice-floating-chat", home === this.#notifications);
    if (this.#form.parentElement !== home) home.append(this.#form);
    if (!shown) return;
    this._pip.classList.remove("active");
    if (this.isAtBottom) this.#log.scrollBottom();
  }
}
