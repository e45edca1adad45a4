// The keyboard keeps its place across a redraw, and a pointer leaves the keys to Foundry.
import { focusedIn, targetOf } from "../casts.ts";

/** What makes a control the same control after a redraw. */
export function identity(element: HTMLElement): string {
  const owner = element.closest<HTMLElement>("[data-item-id], [data-effect-uuid], [data-uuid]");
  const { look: _look, tooltipText: _tooltip, ...data } = element.dataset;
  return JSON.stringify([element.tagName, element.getAttribute("name"), data, owner?.dataset]);
}

export const isTextBox = (element: Element | null): element is HTMLInputElement | HTMLTextAreaElement =>
  element?.matches("input[type=text], textarea") ?? false;

/** A number that has the focus is typed over, never into: `+2` before a 0 would be 20. */
export function selectNumber(box: Element): void {
  if (isTextBox(box) && box === focusedIn(box.ownerDocument) && /^[-+−]?\d+$/.test(box.value)) box.select();
}

/** Focuses the twin of `old` within `root`, with the same selection. Returns whether there was one. */
export function refocus(root: Element, old: HTMLElement): boolean {
  const wanted = identity(old);
  const twin = [...root.querySelectorAll<HTMLElement>(old.tagName)].find((each) => identity(each) === wanted);
  twin?.focus({ preventScroll: true });
  if (twin && isTextBox(old) && isTextBox(twin)) twin.setSelectionRange(old.selectionStart, old.selectionEnd);
  return twin !== undefined;
}

/** For a dialog: the returned function gives the focus back to the control that has it now, to its twin, or else to its card. */
export function rememberFocus(opener: Element | undefined): () => void {
  // A detached window is a page of its own.
  const old = focusedIn(opener?.ownerDocument ?? document);
  const message = old?.closest<HTMLElement>("[data-message-id]");
  const place = message?.parentElement ?? old?.closest(".application, .roc-waiting");
  const card = message ? `[data-message-id="${message.dataset.messageId}"] .roc-card` : ".roc-card-link";
  return () => {
    if (old?.isConnected) old.focus({ preventScroll: true });
    else if (old && place && !refocus(place, old))
      place.querySelector<HTMLElement>(card)?.focus({ preventScroll: true });
  };
}

/** Outside a form, Foundry takes Tab to cycle tokens and Space to pause the game. An image that is a button gets keys. */
export function keepKeys(root: HTMLElement): void {
  root.addEventListener("keydown", (event) => {
    const target = targetOf(event);
    if (event.key === "Tab" || event.key === " ") event.stopPropagation();
    if ((event.key === "Enter" || event.key === " ") && target.matches("img[role=button]")) target.click();
  });
}

const PRESSABLE = "button, summary, [role=button], [type=checkbox], [type=radio]";

/** No keybinding fires while a control has the focus. So one that a pointer has worked gives it up, and T targets next. */
export function releaseFocus(root: HTMLElement): void {
  let byPointer = false;
  const on = (type: string, listener: (event: Event) => void): void =>
    root.addEventListener(type, listener, { capture: true });
  const release = (selector: string) => (event: Event) => {
    const control = targetOf(event).closest?.<HTMLElement>(selector);
    if (byPointer && !control?.closest("prose-mirror menu")) control?.blur();
  };
  on("pointerdown", () => (byPointer = true));
  on("keydown", () => (byPointer = false));
  on("click", release(PRESSABLE));
  on("dragend", release(PRESSABLE));
  on("change", release("select"));
}
