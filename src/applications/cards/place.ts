// A reader's place on a card outlives a redraw: open sums, a half-typed line, the focus.
import { refocus } from "../focus.ts";

interface Place {
  open: Set<string>;
  typed: Map<string, string>;
}

/** By message, and only for those that the user has touched. */
const places = new Map<string, Place>();
let focused: { message: string; element: Element } | undefined;

function placeOn(message: string): Place {
  const place = places.get(message) ?? { open: new Set(), typed: new Map() };
  places.set(message, place);
  return place;
}

function restore(root: HTMLElement, { open, typed }: Place): void {
  for (const opener of root.querySelectorAll<HTMLElement>(".roc-opener")) {
    const isOpen = open.has(opener.dataset.key ?? "");
    opener.ariaExpanded = String(isOpen);
    opener.nextElementSibling?.toggleAttribute("hidden", !isOpen);
  }
  for (const input of root.querySelectorAll<HTMLInputElement>(".roc-propose input"))
    input.value = typed.get(input.name) ?? "";
}

function keepFocus(root: HTMLElement, message: string): void {
  root.addEventListener("focusin", (event) => (focused = { message, element: event.target as Element }));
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
  root.addEventListener("click", ({ target }) => {
    const key = (target as Element).closest<HTMLElement>(".roc-opener")?.dataset.key;
    if (!key) return;
    const place = placeOn(message);
    if (!place.open.delete(key)) place.open.add(key);
    restore(root, place);
  });
  root.addEventListener("input", ({ target }) => {
    const { name, value } = target as HTMLInputElement;
    placeOn(message).typed.set(name, value);
  });
  keepFocus(root, message);
}
