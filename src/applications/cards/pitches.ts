// A half-typed pitch belongs to its roll. Every box for that roll shows it: in the log, on a floating card, in the panel.
import { controlOf, targetOf } from "../../casts.ts";
import { keepOverReload } from "../unsaved.ts";
import { isChatShown, openChat } from "./chat-log.ts";

const BOX = ".roc-propose input";

const pitches = new Map<string, string>();

function rollOf(box: Element): string {
  const { card, attempt } = box.parentElement?.querySelector("button")?.dataset ?? {};
  return `${card} ${attempt}`;
}

const boxesIn = (root: ParentNode): HTMLInputElement[] => [...root.querySelectorAll<HTMLInputElement>(BOX)];

/** Whatever draws a box calls this afterwards. */
export function showPitches(root: ParentNode): void {
  for (const box of boxesIn(root)) {
    const pitch = pitches.get(rollOf(box)) ?? box.value;
    if (box.value !== pitch) box.value = pitch;
  }
}

/** The next key must reach a box, or it would be one of Foundry's shortcuts. The panel's comes before the log's. */
function goOnElsewhere(gone: HTMLInputElement): void {
  const twins = boxesIn(document).filter((box) => rollOf(box) === rollOf(gone));
  const twin = twins.find((box) => !box.closest("[data-message-id]")) ?? twins[0];
  if (twin?.closest("[data-message-id]") && !isChatShown()) void openChat();
  twin?.focus();
  twin?.setSelectionRange(gone.selectionStart, gone.selectionEnd);
}

/** Foundry takes a floating card away after five seconds, even in the middle of a word. */
function followIfFloating(box: HTMLInputElement): void {
  const floating = box.closest("#chat-notifications");
  if (!floating) return;
  const removal = new MutationObserver(() => {
    if (box.isConnected) return;
    removal.disconnect();
    // A card that was only redrawn keeps its own focus.
    if (!boxesIn(floating).some((each) => rollOf(each) === rollOf(box))) goOnElsewhere(box);
  });
  removal.observe(floating, { childList: true, subtree: true });
  // Some browsers report a removal as a loss of focus, just before it.
  box.addEventListener("blur", () => setTimeout(() => box.isConnected && removal.disconnect()), { once: true });
}

/** Call it once on each element that holds boxes. */
export function keepPitches(root: HTMLElement): void {
  showPitches(root);
  root.addEventListener("input", (event) => {
    if (!targetOf(event).matches(BOX)) return;
    pitches.set(rollOf(targetOf(event)), controlOf(event).value);
    showPitches(document);
  });
  root.addEventListener("focusin", (event) => targetOf(event).matches(BOX) && followIfFloating(controlOf(event)));
}

export function registerPitches(): void {
  const isOpen = ([roll]: [string, string]): boolean => boxesIn(document).some((box) => rollOf(box) === roll);
  keepOverReload(
    "pitches",
    () => [...pitches].filter(isOpen),
    ([roll, pitch]) => {
      pitches.set(roll, pitch);
      showPitches(document);
    },
  );
}
