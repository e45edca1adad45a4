import { h, iconButton } from "../../shared/dom.ts";
import { t } from "../text.ts";
import type { AppOptions, Position, Size } from "./options.ts";

export const desk = (): HTMLElement => document.getElementById("windows")!;

const HOST_BUTTON =
  ":is(#sidebar, #tokens, #hotbar, #scene-controls, .desk-welcome) button:not(.chat-log *, .combatant *)";

const length = (size: Size | undefined) => (typeof size === "number" ? `${size}px` : "fit-content");
const within = (at: number, size: number) => `clamp(0px, ${at}px, 100% - ${size}px)`;

/** A window's box on the desk: its header, its place, and its turn at the focus. A frameless one is a bare element. */
export class Frame {
  readonly element: HTMLElement;
  readonly title: HTMLElement;
  readonly content: HTMLElement;
  readonly header: HTMLElement;
  readonly #framed: boolean;
  readonly #listening = new AbortController();
  #opener: HTMLElement | undefined;

  constructor(id: string, { tag, classes, window }: AppOptions, onDrag: (corner: Position) => void) {
    this.#framed = window.frame;
    this.title = h("h1", { class: "window-title", id: `${id}-window-title` });
    this.header = h(
      "header",
      { class: "window-header" },
      window.icon && h("i", { class: `window-icon ${window.icon}`, "aria-hidden": true }),
      this.title,
      iconButton("xmark", t("Close"), { class: "header-control", "data-action": "close" }),
    );
    if (!window.frame) {
      this.element = this.content = h(tag, { id, class: [...classes, "practice-frameless"].join(" ") });
      return;
    }
    this.content = h("section", { class: ["window-content", ...window.contentClasses].join(" ") });
    this.element = h(tag, { id, "aria-labelledby": this.title.id }, this.header, this.content);
    this.element.classList.add(...classes, "application");
    this.element.classList.toggle("resizable", window.resizable);
    this.#dragByHeader(onDrag);
  }

  /** Listens until the window closes, so the `change` of a field that is removed while in focus is not heard. */
  on<Type extends keyof HTMLElementEventMap>(type: Type, listener: (event: HTMLElementEventMap[Type]) => void): void {
    this.element.addEventListener(type, listener, { signal: this.#listening.signal });
  }

  open(): void {
    if (!document.hasFocus()) return;
    frameElement?.dispatchEvent(new Event("windowopen"));
    // Foundry leaves the focus alone, so it moves here only to and from the host's own buttons.
    if (!document.activeElement?.matches(HOST_BUTTON)) return;
    this.#opener = document.activeElement as HTMLElement;
    this.header.tabIndex = -1;
    this.header.focus({ preventScroll: true });
  }

  close(): void {
    const hadFocus = this.element.matches(":focus-within");
    this.#listening.abort();
    this.element.remove();
    if (hadFocus) this.#opener?.focus({ preventScroll: true });
  }

  /** Places the window with CSS alone, so that it stays on the desk when either of them changes size. */
  place({ left, top, width, height }: Position): void {
    const { style } = this.element;
    Object.assign(style, { width: length(width), height: length(height) });
    if (!this.#framed) {
      left ??= (innerWidth - this.element.offsetWidth) / 2;
      top ??= (innerHeight - this.element.offsetHeight) / 2;
    }
    style.left = left === undefined ? "0" : within(left, this.element.offsetWidth);
    style.right = left === undefined ? "0" : "";
    style.marginInline = left === undefined ? "auto" : "";
    style.top = top === undefined ? "var(--practice-top)" : within(top, this.element.offsetHeight);
    style.bottom = top === undefined ? "var(--practice-bottom)" : "";
    style.marginBlock = top === undefined ? "auto" : "";
  }

  get corner(): Position {
    return { left: this.element.offsetLeft, top: this.element.offsetTop };
  }

  #dragByHeader(onDrag: (corner: Position) => void): void {
    const header = this.header;
    let grip = { x: 0, y: 0 };
    header.addEventListener("pointerdown", ({ target, clientX, clientY, pointerId }) => {
      if ((target as Element).closest("button")) return;
      grip = { x: clientX - this.element.offsetLeft, y: clientY - this.element.offsetTop };
      header.setPointerCapture(pointerId);
    });
    header.addEventListener("pointermove", ({ clientX, clientY, pointerId }) => {
      if (header.hasPointerCapture(pointerId)) onDrag({ left: clientX - grip.x, top: clientY - grip.y });
    });
  }
}
