// A reader's place on a card outlives a redraw: what is unfolded, a half-typed line, the focus.
import { controlOf, targetOf } from "../../casts.ts";
import { refocus } from "../focus.ts";

interface Place {
  open: Map<string, boolean>;
  typed: Map<string, string>;
}

/** By message, and only for those that the user has touched. */
const places = new Map<string, Place>();
let focused: { message: string; element: HTMLElement } | undefined;

function placeOn(message: string): Place {
  const place = places.get(message) ?? { open: new Map(), typed: new Map() };
  places.set(message, place);
  return place;
}

/** A sum's heading changes with its total, so it has a key. Any other `<details>` is known by its heading. */
function keyOf(details: Element): string {
  const summary = details.querySelector("summary");
  return summary?.dataset.key ?? summary?.textContent ?? "";
}

function restore(root: HTMLElement, { open, typed }: Place): void {
  for (const details of root.querySelectorAll("details")) details.open = open.get(keyOf(details)) ?? details.open;
  for (const input of root.querySelectorAll<HTMLInputElement>(".roc-propose input"))
    input.value = typed.get(input.name) ?? "";
}

function keepFocus(root: HTMLElement, message: string): void {
  root.addEventListener("focusin", (event) => (focused = { message, element: targetOf(event) }));
  const old = focused?.message === message ? focused.element : undefined;
  if (!old || old !== old.ownerDocument.activeElement) return;
  // Foundry swaps the new card in some time after this returns.
  const swapped = new MutationObserver(() => {
    if (old.isConnected) return;
    const { activeElement, body } = root.ownerDocument;
    swapped.disconnect();
    if (root.isConnected && activeElement === body && !refocus(root, old))
      root.querySelector<HTMLElement>(".roc-card")?.focus({ preventScroll: true });
  });
  swapped.observe(old.closest("[data-message-id]")?.parentElement ?? old, { childList: true });
}

export function keepPlace(root: HTMLElement, message: string): void {
  if (places.has(message)) restore(root, placeOn(message));
  const noteToggle = (event: Event): void => {
    const details = targetOf(event).closest("details");
    if (details) placeOn(message).open.set(keyOf(details), details.open);
  };
  // The event does not bubble.
  root.addEventListener("toggle", noteToggle, { capture: true });
  root.addEventListener("input", (event) => {
    const { name, value } = controlOf(event);
    placeOn(message).typed.set(name, value);
  });
  keepFocus(root, message);
}
