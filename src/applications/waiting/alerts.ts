// Tells the user of each new thing that waits on them, once.
import type { Card } from "../../data/types.ts";
import { notify, t } from "../../i18n.ts";
import { readAloud } from "../cards/alerts.ts";
import { isChatShown } from "../cards/chat-log.ts";
import type { WaitingItem } from "./item.ts";
import { waitingItems } from "./list.ts";

let known = new Set<string>();

/** The items that have gained steps since the last call, with those steps alone. */
export function takeNewItems(): WaitingItem[] {
  const [items, before] = [waitingItems(), known];
  known = new Set(items.flatMap(({ id, steps }) => steps.map(({ key }) => `${id}-${key}`)));
  return items
    .map((item) => ({ ...item, steps: item.steps.filter(({ key }) => !before.has(`${item.id}-${key}`)) }))
    .filter(({ steps }) => steps.length);
}

/** With the panel folded, nothing but a notification would show a new item. */
export function alertTo(items: WaitingItem[], isFolded: boolean): void {
  const alerts = items.flatMap(({ steps }) => steps.flatMap(({ alert }) => alert ?? []));
  for (const alert of alerts) notify("info", alert);
  const newest = items.at(-1);
  if (!newest || alerts.length) return;
  const line = t("Waiting.alert", {
    what: newest.name ? t("Card.summary", { name: newest.name, title: newest.title }) : newest.title,
  });
  if (isFolded) notify("info", line);
  else readAloud([line]);
}

/** The ids of this user's declarations that have no ruling yet. */
const unruled = new Set<string>();

/** A ruling that asks for nothing makes no item, and its card does not float again. */
export function alertToRuling({ id, isAuthor, system: { declaration } }: Card): void {
  if (!declaration || !isAuthor || game.user.isGM) return;
  const { ruling, words } = declaration;
  if (!ruling) unruled.add(id);
  else if (unruled.delete(id) && (ruling === "done" || ruling === "impossible") && !isChatShown())
    notify("info", t("Card.summary", { name: words, title: t(`Ruling.given.${ruling}`) }));
}

/** The panel shows these too, but it may be folded, or lie under a sheet. */
export function alertToTold(lines: string[]): void {
  if (!isChatShown()) for (const line of lines) notify("info", line);
}
