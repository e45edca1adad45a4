import { button, h } from "../shared/dom.ts";
import type { SeatStatus } from "../shared/seat-status.ts";
import type { Source } from "../shared/protocol.ts";
import type { PracticeServer } from "../server/server.ts";
import { fill, TEXT } from "./text.ts";

type SeatWindow = Window & {
  practiceSeat?: SeatStatus;
  practice?: { touched: Set<string> };
  game?: { system: { api: { importStarterSet(): Promise<void> } } };
};

/** One user's browser tab: an iframe, with its name and controls above it. */
export class Seat {
  readonly name: string;
  readonly user: Source;
  readonly element: HTMLElement;
  readonly #server: PracticeServer;
  readonly #url: string;
  readonly #presence: HTMLElement;
  #body: HTMLElement = h("p");

  constructor(name: string, user: Source, server: PracticeServer, url: string) {
    this.name = name;
    this.user = user;
    this.#server = server;
    this.#url = url;
    this.#presence = this.#control(TEXT.Leave, () => (this.#window ? this.leave() : this.join()));
    const enlarge = this.#control(TEXT.Enlarge, () => this.enlarge());
    enlarge.classList.add("enlarge");
    const header = h(
      "header",
      {},
      h("h2", {}, this.#label),
      enlarge,
      this.#control(TEXT.Reload, () => this.join()),
      this.#presence,
    );
    this.element = h(
      "div",
      { class: "seat", "data-seat": name, style: `--seat-color: ${String(user.color)}` },
      header,
      this.#body,
    );
  }

  get #label(): string {
    return String(this.user.name);
  }

  get #window(): SeatWindow | null {
    return this.#body instanceof HTMLIFrameElement ? this.#body.contentWindow : null;
  }

  get status(): SeatStatus | undefined {
    return this.#window?.practiceSeat;
  }

  get touched(): string[] {
    return [...(this.#window?.practice?.touched ?? [])];
  }

  /** Loads the seat anew, and resolves after its `ready` hook. */
  async join(): Promise<void> {
    const frame = h("iframe", {
      name: this.name,
      title: `${this.#label} (${this.name})`,
      src: this.#url,
      onwindowopen: () => this.enlarge(),
    });
    const loaded = new Promise((resolve) => frame.addEventListener("load", resolve, { once: true }));
    this.#show(frame, TEXT.Leave);
    this.#server.seat(frame, this.user._id);
    await loaded;
    if (!this.status) throw new Error(`The seat "${this.name}" did not load.`);
    await this.status.ready;
  }

  /** As a macro would. */
  async importStarterSet(): Promise<void> {
    await this.#window?.game?.system.api.importStarterSet();
  }

  leave(): void {
    this.#show(h("p", { class: "away" }, fill(TEXT.Away, { seat: this.#label })), TEXT.Rejoin);
  }

  enlarge(): void {
    for (const seat of this.element.parentElement!.children) seat.classList.toggle("enlarged", seat === this.element);
  }

  #show(body: HTMLElement, action: string): void {
    this.#server.drop(this.name);
    this.#body.replaceWith(body);
    this.#body = body;
    this.#presence.textContent = action;
    this.#presence.ariaLabel = fill(TEXT.SeatControl, { action, seat: this.#label });
  }

  #control(action: string, onclick: () => unknown): HTMLElement {
    return button({ "aria-label": fill(TEXT.SeatControl, { action, seat: this.#label }), onclick }, action);
  }
}
