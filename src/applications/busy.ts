// One press of a button does its work once. Until that is done the button looks busy, wherever and however often it is drawn.
import { rootOf } from "../casts.ts";
import { notifyOnRefusal } from "../refusal.ts";
import { editsSaved } from "../waits.ts";
import { identity } from "./focus.ts";

/** The buttons that show each piece of work under way, by its key. */
const busy = new Map<string, Set<HTMLElement>>();
let latest: { key: string; windowId: string } | undefined;

function keyOf(button: HTMLElement): string {
  const place = button.closest<HTMLElement>("[data-message-id], .application");
  // A card's button is the same button in every window that shows it, and a form is sent once by any of its buttons.
  const scope = button.dataset.card ?? place?.dataset.messageId ?? place?.id;
  return JSON.stringify([scope, button.matches("[type=submit]") || identity(button)]);
}

function mark(button: HTMLElement, isBusy: boolean): void {
  button.ariaBusy = isBusy ? "true" : null;
  button.classList.toggle("roc-busy", isBusy);
}

/** A selector for the buttons that may be this one. The whole page has some for every card and actor that it shows. */
function lookalikesOf(button: HTMLElement): string {
  if (button.matches("[type=submit]")) return "button[type=submit]";
  const marks = ["data-action", "data-card"].filter((name) => button.hasAttribute(name));
  return `button${marks.map((name) => `[${name}="${CSS.escape(button.getAttribute(name) ?? "")}"]`).join("")}`;
}

/** Marks the buttons whose work is under way. Whatever draws buttons calls this afterwards. */
export function showBusy(root: ParentNode, buttons = "button"): void {
  if (!busy.size) return;
  for (const button of root.querySelectorAll<HTMLElement>(`${buttons}, #hotbar [data-slot]`)) {
    if (busy.get(keyOf(button))?.add(button)) mark(button, true);
  }
}

/** The window whose button was pressed last, while that button is busy. */
export const pressedWindow = (): { element: HTMLElement } | undefined =>
  foundry.applications.instances.get(latest?.windowId ?? "");

/** Names the button that was pressed last, while it is busy. */
export const pressedKey = (): string | undefined => latest?.key;

/**
 * Does a button's work, unless it is already under way, and tells the user of a refusal. Work without a button has a
 * name instead. The button is never disabled, as that would take the keyboard's focus away.
 */
export async function whileBusy<T>(source: HTMLElement | string, work: () => T | Promise<T>): Promise<T | undefined> {
  const [key, button] = typeof source === "string" ? [source] : [keyOf(source), source];
  if (busy.has(key)) return undefined;
  const [marked, press] = [new Set<HTMLElement>(), { key, windowId: button?.closest(".application")?.id ?? "" }];
  busy.set(key, marked);
  latest = press;
  if (button) showBusy(rootOf(button), lookalikesOf(button));
  try {
    await editsSaved();
    return await notifyOnRefusal(work);
  } finally {
    busy.delete(key);
    if (latest === press) latest = undefined;
    for (const each of marked) mark(each, false);
  }
}

/** On a fast line, the second half of a double click comes after the work, and may land on another button. */
export const isRepeatClick = (event: Event): boolean =>
  event.type === "click" && "detail" in event && Number(event.detail) > 1;

/** `whileBusy`, for a click. */
export async function press(button: HTMLElement | string, event: Event, work: () => unknown): Promise<void> {
  if (!isRepeatClick(event)) await whileBusy(button, work);
}
