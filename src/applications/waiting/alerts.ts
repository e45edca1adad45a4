// Tells the user of each new thing that waits on them, once.
import { captioned, notify, t } from "../../i18n.ts";
import { readAloud } from "../cards/alerts.ts";
import { isChatShown } from "../cards/chat-log.ts";
import type { WaitingItem } from "./item.ts";
import { nameOfStep, waitingItems, without } from "./list.ts";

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

/** The panel shows these too, but it may be folded, or lie under a sheet. */
export function alertToTold(lines: string[]): void {
  if (!isChatShown()) for (const line of lines) notify("info", line);
}
