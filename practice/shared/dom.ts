type Attribute = string | number | boolean | null | undefined | ((event: never) => unknown);
export type Child = Node | string | false | null | undefined;

/** Builds an element. Strings become text, never markup; a function under `onclick` becomes a listener. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, Attribute> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (value === null || value === undefined) continue;
    else if (typeof value !== "boolean" || name.startsWith("aria-")) element.setAttribute(name, String(value));
    else element.toggleAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

const present = (children: Child[]) => children.filter((child): child is Node | string => Boolean(child));

export const classes = (flags: Record<string, unknown>): string =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");

export const icon = (name: string): HTMLElement => h("i", { class: `fa-solid fa-${name}`, "aria-hidden": true });

export const button = (attributes: Record<string, Attribute>, ...children: Child[]): HTMLButtonElement =>
  h("button", { type: "button", ...attributes }, ...children);

export const iconButton = (name: string, label: string, attributes: Record<string, Attribute>): HTMLButtonElement =>
  button({ class: "practice-icon", "aria-label": label, "data-tooltip-text": label, ...attributes }, icon(name));

/** Replaces the children, and gives the focus back to the control with the same `data-key`. */
export function redraw(element: Element, ...children: Child[]): void {
  const key = element.querySelector(":focus")?.getAttribute("data-key");
  element.replaceChildren(...present(children));
  if (key) element.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

export function parseHTML(html: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}
