import { instances } from "./api/application.ts";
import { Tour } from "./tours.ts";

/** Where a system draws. The host's own controls keep their keys, so that the table works by keyboard. */
const SYSTEMS_OWN = `:is(.application:not(.practice-window) > .window-content, .message-content, .journal-page-content,
  .token-name, .header-actions) :not(.content-link, .inline-roll, [data-action=createEntry])`;

/** Foundry's `KeyboardManager#hasFocus`: the elements on which its keybindings rest. */
function holdsKeys(element: HTMLElement): boolean {
  if (element.dataset.keyboardFocus !== undefined) return ["", "true"].includes(element.dataset.keyboardFocus);
  if (element instanceof HTMLButtonElement) return element.form !== null;
  return element.isContentEditable || element.matches("input, select, textarea");
}

/** Closes the tour, the window that has the focus, or else the newest. */
function dismiss(focused: Element): void {
  if (Tour.activeTour) return Tour.activeTour.exit();
  void (instances.get(focused.closest(".application")?.id ?? "") ?? [...instances.values()].at(-1))?.close();
}

/** Foundry takes Tab to cycle tokens and Space to pause the game. Here they are taken, and do nothing. */
export function watchKeys(): void {
  addEventListener("keydown", (event) => {
    const focused = event.target as HTMLElement;
    if (event.key === "Escape") dismiss(focused);
    if (["Tab", " "].includes(event.key) && focused.matches(SYSTEMS_OWN) && !holdsKeys(focused)) event.preventDefault();
  });
}
