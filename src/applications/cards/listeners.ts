// What a click or a drop on a card does.
import { targetOf } from "../../casts.ts";
import { cardAt, inWorld, isItem } from "../../data/world.ts";
import { configForItem } from "../../documents/item.ts";
import { send } from "../../play/core/intents.ts";
import { CARD_ACTION_NAMES, isCardAction } from "../../play/features/index.ts";
import { notifyOnRefusal, Refusal } from "../../refusal.ts";
import { press, showBusy } from "../busy.ts";
import { startRoll } from "../dialogs/roll-dialog.ts";
import { keepKeys, refocus, releaseFocus } from "../focus.ts";
import { dragDataOf, openBeside } from "../window.ts";
import { promptAndSend } from "./prompts.ts";

/** A reader's place on a card outlives a redraw: what is unfolded, and the focus. */
type Place = Map<string, boolean>;

/** By message, and only for those that the user has touched. */
const places = new Map<string, Place>();
let focused: { message: string; element: HTMLElement } | undefined;

function placeOn(message: string): Place {
  const place = places.get(message) ?? new Map<string, boolean>();
  places.set(message, place);
  return place;
}

/** A sum's heading changes with its total, so it has a key. Any other `<details>` is known by its heading. */
function keyOf(details: Element): string {
  const summary = details.querySelector("summary");
  return summary?.dataset.key ?? summary?.textContent ?? "";
}

function restore(root: HTMLElement, open: Place): void {
  for (const details of root.querySelectorAll("details")) details.open = open.get(keyOf(details)) ?? details.open;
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

function keepPlace(root: HTMLElement, message: string): void {
  if (places.has(message)) restore(root, placeOn(message));
  const noteToggle = (event: Event): void => {
    const details = targetOf(event).closest("details");
    if (details) placeOn(message).set(keyOf(details), details.open);
  };
  // The event does not bubble.
  root.addEventListener("toggle", noteToggle, { capture: true });
  keepFocus(root, message);
}

type Handler = (button: HTMLElement, event: MouseEvent) => unknown;

/** The buttons of cards that are not actions for the referee, by `data-action`. */
export const LOCAL_ACTIONS: Record<string, Handler> = {
  contribute: (button, event) => startRoll(configForItem(taskAt(button)), event),
  openTask: (button) => openBeside(taskAt(button).sheet),
};

function taskAt({ dataset }: HTMLElement): Item.Implementation {
  const task = inWorld(dataset.task ?? "");
  if (!isItem(task, "task")) throw new Refusal("gone");
  return task;
}

/** Runs the action that a card's button stands for. */
function runCardAction(button: HTMLElement): Promise<void> {
  const { action = "", tooltipText: _tooltip, ...data } = button.dataset;
  const card = cardAt(data.card ?? "");
  if (!card) throw new Refusal("cardGone");
  return promptAndSend(card, { ...data, action });
}

function runButton(button: HTMLElement, event: MouseEvent): unknown {
  const { action = "" } = button.dataset;
  return (LOCAL_ACTIONS[action] ?? runCardAction)(button, event);
}

/** For `actionsOf`, in a window that shows the buttons of cards. */
export const CARD_BUTTONS = Object.fromEntries(
  [...CARD_ACTION_NAMES, ...Object.keys(LOCAL_ACTIONS)].map((action) => [
    action,
    (_window: unknown, button: HTMLElement, event: MouseEvent) => runButton(button, event),
  ]),
);

function onClick(event: MouseEvent): void {
  const button = targetOf(event).closest<HTMLElement>("button[data-action]");
  const action = button?.dataset.action ?? "";
  const isOurs = isCardAction(action) || Object.hasOwn(LOCAL_ACTIONS, action);
  if (button && isOurs) void press(button, event, () => runButton(button, event));
}

/** The GM may drop an effect on a risk. */
function onDrop(event: DragEvent): void {
  const risk = targetOf(event).closest<HTMLElement>(".roc-risk");
  const { type, uuid } = dragDataOf(event);
  const card = risk?.closest<HTMLElement>("[data-message-id]")?.dataset.messageId;
  if (!risk || type !== "ActiveEffect") return;
  void notifyOnRefusal(() =>
    send({ action: "sendRisk", card, attempt: risk.dataset.attempt, to: "effect", effect: uuid }),
  );
}

export function activate(root: HTMLElement, message: string): void {
  root.addEventListener("click", onClick);
  keepKeys(root);
  releaseFocus(root);
  if (game.user.isGM) {
    root.addEventListener("dragover", (event) => event.preventDefault());
    root.addEventListener("drop", onDrop);
  }
  showBusy(root);
  keepPlace(root, message);
}
