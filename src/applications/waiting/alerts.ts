// Tells the user of each new thing that waits on them, once.
import { captioned, notify, t } from "../../i18n.ts";
import { readAloud } from "../cards/alerts.ts";
import { isChatShown } from "../cards/chat-log.ts";
import type { WaitingItem } from "./item.ts";
import { nameOfStep, waitingItems, without } from "./list.ts";
import { currentTurn, ownTurn, titleOfTurn } from "./own-turn.ts";

let known = new Set<string>();

/** The items that have gained steps since the last call, with those steps alone. */
export function takeNewItems(): WaitingItem[] {
  const [items, before] = [waitingItems(), known];
  known = new Set(items.flatMap((item) => item.steps.map((step) => nameOfStep(item, step))));
  return without(items, before);
}

/** With the panel folded, nothing but a notification would show a new item. */
export function alertTo(items: WaitingItem[], isFolded: boolean): void {
  const alerts = items.flatMap(({ steps }) => steps.flatMap(({ alert }) => alert ?? []));
  for (const alert of alerts) notify("info", alert);
  const newest = items.at(-1);
  if (!newest || alerts.length) return;
  const line = t("Waiting.alert", {
    what: newest.name ? captioned(newest.name, newest.title) : newest.title,
  });
  if (isFolded) notify("info", line);
  else readAloud([line]);
}

let toldTurn = "";

/** A turn is news again when it becomes this user's, as it does the GM's when its player leaves. */
const turnKey = (): string => [currentTurn()?.key, ownTurn()?.key].join("");

/** Tells a screen reader whose turn has begun. Returns whether it is this user's. */
export function alertToTurn(isFolded: boolean): boolean {
  const [turn, isOwn, isNew] = [currentTurn(), ownTurn() !== undefined, isTurnNew()];
  toldTurn = turnKey();
  if (!turn || !isNew) return false;
  if (isOwn && isFolded) notify("info", titleOfTurn(turn));
  else readAloud([titleOfTurn(turn)]);
  return isOwn;
}

/** Whether there is a turn that the user has yet to be told of, or the last one is over. */
export const isTurnNew = (): boolean => turnKey() !== toldTurn;

/** The panel shows these too, but it may be folded, or lie under a sheet. */
export function alertToTold(lines: string[]): void {
  if (!isChatShown()) for (const line of lines) notify("info", line);
}
