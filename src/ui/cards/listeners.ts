// A card's clicks, and the little state that outlives a redraw: open sums, a half-typed line, the focus.
import { orderFor } from "../../documents/item.ts";
import { cardAt, inWorld, isItem } from "../../models/kinds.ts";
import { send } from "../../play/intents.ts";
import { MOVES } from "../../play/moves/index.ts";
import { politely, Refusal } from "../../refusal.ts";
import { startRoll } from "../dialogs/roll-dialog.ts";
import { keepKeys, refocus } from "../focus.ts";
import { pursue } from "./prompts.ts";

type Handler = (button: HTMLElement, event: MouseEvent) => unknown;

/** The buttons of cards that are not moves for the referee, by `data-action`. */
export const CARD_ACTIONS: Record<string, Handler> = {
  contribute: (button, event) => startRoll(orderFor(taskAt(button)), event),
  openTask: (button) => taskAt(button).sheet?.render(true),
};

function taskAt({ dataset }: HTMLElement): Item.Implementation {
  const task = inWorld(dataset.task ?? "");
  if (!isItem(task, "task")) throw new Refusal("notNow");
  return task;
}

const remembered = new Map<string, string>();
let focused: { message: string; element: Element } | undefined;

/** Runs the move that a card's button stands for. The GM screen shows such buttons too. */
export function makeMove(button: HTMLElement): Promise<void> {
  const { action = "", tooltipText: _tooltip, ...data } = button.dataset;
  const card = cardAt(data.card ?? "");
  if (!card) throw new Refusal("cardGone");
  const pitch = button.closest(".roc-propose")?.querySelector("input")?.value;
  return pursue(card, { ...data, move: action, ...(pitch !== undefined && { pitch }) });
}

async function onClick(event: MouseEvent): Promise<void> {
  const button = (event.target as Element).closest<HTMLElement>("button[data-action]");
  const action = button?.dataset.action ?? "";
  const handler = Object.hasOwn(MOVES, action) ? makeMove : CARD_ACTIONS[action];
  // A second click of a double click would land on whatever button has taken the first one's place.
  if (!button || !handler || button.ariaBusy || event.detail > 1) return;
  button.ariaBusy = "true";
  await politely(() => handler(button, event)).finally(() => (button.ariaBusy = null));
}

/** The GM may drop an effect on a risk. */
function onDrop(event: DragEvent): void {
  const risk = (event.target as Element).closest<HTMLElement>(".roc-risk");
  const { type, uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as Record<
    string,
    unknown
  >;
  const card = risk?.closest<HTMLElement>("[data-message-id]")?.dataset.messageId;
  if (!risk || type !== "ActiveEffect") return;
  void politely(() => send({ move: "sendRisk", card, attempt: risk.dataset.attempt, to: "effect", effect: uuid }));
}

function keepState(root: HTMLElement, message: string): void {
  for (const opener of root.querySelectorAll<HTMLElement>(".roc-opener")) {
    const key = `${message}-${opener.dataset.key}`;
    const show = (open: boolean): void => {
      opener.ariaExpanded = String(open);
      opener.nextElementSibling?.toggleAttribute("hidden", !open);
    };
    if (remembered.has(key)) show(true);
    opener.addEventListener("click", () => {
      if (!remembered.delete(key)) remembered.set(key, "");
      show(remembered.has(key));
    });
  }
  for (const input of root.querySelectorAll<HTMLInputElement>(".roc-propose input")) {
    const key = `${message}-${input.name}`;
    input.value = remembered.get(key) ?? "";
    input.addEventListener("input", () => remembered.set(key, input.value));
    input.addEventListener(
      "keydown",
      (event) => event.key === "Enter" && input.parentElement?.querySelector("button")?.click(),
    );
  }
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

export function activate(root: HTMLElement, message: string): void {
  root.addEventListener("click", (event) => void onClick(event));
  if (game.user.isGM) {
    root.addEventListener("dragover", (event) => event.preventDefault());
    root.addEventListener("drop", onDrop);
  }
  keepKeys(root);
  keepState(root, message);
  keepFocus(root, message);
}
