// What a click or a drop on a card does.
import { targetOf } from "../../casts.ts";
import { isItem } from "../../data/guards.ts";
import { cardAt, inWorld } from "../../data/lookups.ts";
import { configForItem } from "../../documents/item.ts";
import { send } from "../../play/core/intents.ts";
import { CARD_ACTION_NAMES, isCardAction } from "../../play/features/index.ts";
import { notifyOnRefusal, Refusal } from "../../refusal.ts";
import { press, showBusy } from "../busy.ts";
import { startRoll } from "../dialogs/roll-dialog.ts";
import { keepKeys, releaseFocus } from "../focus.ts";
import { dragDataOf, openBeside } from "../window.ts";
import { keepPlace } from "./place.ts";
import { promptAndSend } from "./prompts.ts";

type Handler = (button: HTMLElement, event: MouseEvent) => unknown;

/** The buttons of cards that are not actions for the referee, by `data-action`. */
export const LOCAL_ACTIONS: Record<string, Handler> = {
  contribute: (button, event) => startRoll(configForItem(taskAt(button)), event),
  openTask: (button) => openBeside(taskAt(button).sheet),
};

function taskAt({ dataset }: HTMLElement): Item.Implementation {
  const task = inWorld(dataset.task ?? "");
  if (!isItem(task, "task")) throw new Refusal("notNow");
  return task;
}

/** Runs the action that a card's button stands for. */
function runCardAction(button: HTMLElement): Promise<void> {
  const { action = "", tooltipText: _tooltip, ...data } = button.dataset;
  const card = cardAt(data.card ?? "");
  if (!card) throw new Refusal("cardGone");
  const pitch = button.closest(".roc-propose")?.querySelector("input")?.value;
  return promptAndSend(card, { ...data, action: action, ...(pitch !== undefined && { pitch }) });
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

function proposeOnEnter(event: KeyboardEvent): void {
  const pitch = event.key === "Enter" ? targetOf(event).closest(".roc-propose input") : null;
  pitch?.parentElement?.querySelector("button")?.click();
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
  root.addEventListener("keydown", proposeOnEnter);
  keepKeys(root);
  releaseFocus(root);
  if (game.user.isGM) {
    root.addEventListener("dragover", (event) => event.preventDefault());
    root.addEventListener("drop", onDrop);
  }
  showBusy(root);
  keepPlace(root, message);
}
