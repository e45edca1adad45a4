import { game } from "../../core/index.ts";
import { button, h } from "../../shared/dom.ts";
import { t } from "../text.ts";
import type { HeaderControl, Position, Size, WindowOptions } from "./options.ts";

export interface Frame {
  header: HTMLElement;
  title: HTMLElement;
  close: HTMLElement;
  content: HTMLElement;
}

export const desk = (): HTMLElement => document.getElementById("windows")!;

function headerButton({ action, icon, label }: HeaderControl): HTMLElement {
  return button(
    { class: "header-control", "data-action": action, "aria-label": label, "data-tooltip-text": label },
    h("i", { class: icon, "aria-hidden": true }),
  );
}

export function buildFrame(element: HTMLElement, options: WindowOptions, controls: HeaderControl[]): Frame {
  const title = h("h1", { class: "window-title", id: `${element.id}-window-title` });
  const close = headerButton({ action: "close", icon: "fa-solid fa-xmark", label: t("Close") });
  const header = h(
    "header",
    { class: "window-header" },
    options.icon && h("i", { class: `window-icon ${options.icon}`, "aria-hidden": true }),
    title,
    ...controls.map((control) => headerButton({ ...control, label: game.i18n.localize(control.label) })),
    close,
  );
  const content = document.createElement(options.contentTag);
  content.classList.add("window-content", ...options.contentClasses);
  element.classList.add("application");
  element.classList.toggle("resizable", options.resizable);
  element.setAttribute("aria-labelledby", title.id);
  element.append(header, content);
  return { header, title, close, content };
}

export function dragByHeader({ header }: Frame, move: (to: Position) => void, signal: AbortSignal): void {
  const element = header.parentElement!;
  let grip = { x: 0, y: 0 };
  const grab = (event: PointerEvent) => {
    if ((event.target as Element).closest("button")) return;
    grip = { x: event.clientX - element.offsetLeft, y: event.clientY - element.offsetTop };
    header.setPointerCapture(event.pointerId);
  };
  const drag = (event: PointerEvent) => {
    if (header.hasPointerCapture(event.pointerId)) move({ left: event.clientX - grip.x, top: event.clientY - grip.y });
  };
  header.addEventListener("pointerdown", grab, { signal });
  header.addEventListener("pointermove", drag, { signal });
}

const length = (size: Size | undefined) => (typeof size === "number" ? `${size}px` : "");

/** Places a window with CSS alone, so that it stays on the desk when either of them changes size. */
export function place(element: HTMLElement, { left, top, width, height }: Position, changed: Position): void {
  if ("width" in changed) element.style.width = length(width) || "fit-content";
  if ("height" in changed) element.style.height = length(height);
  const within = (at: number, size: number) => `clamp(0px, ${at}px, 100% - ${size}px)`;
  element.style.left = left === undefined ? "0" : within(left, element.offsetWidth);
  element.style.right = left === undefined ? "0" : "";
  element.style.marginInline = left === undefined ? "auto" : "";
  element.style.top = top === undefined ? "0" : within(top, element.offsetHeight);
  element.style.bottom = top === undefined ? "0" : "";
  element.style.marginBlock = top === undefined ? "auto" : "";
  element.style.height ||= "fit-content";
}
