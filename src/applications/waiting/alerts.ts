// Tells the user of each new thing that waits on them, once.
import { isRolled } from "../../data/card/verdict.ts";
import type { Card } from "../../data/world.ts";
import { captioned, notify, t } from "../../i18n.ts";
import { readAloud } from "../cards/alerts.ts";
import { isChatShown } from "../cards/chat-log.ts";
import { toldOn } from "../cards/roll-view.ts";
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
    what: newest.name ? captioned(newest.name, newest.title) : newest.title,
  });
  if (isFolded) notify("info", line);
  else readAloud([line]);
}

/** What each of this user's declarations has been told so far. */
const heard = new Map<string, string[]>();

/** A ruling that asks for nothing makes no item, nor does a consequence with no roll, and the card does not float again. */
export function alertToRuling(card: Card): void {
  const { declaration, attempts } = card.system;
  if (!declaration || !card.isAuthor || game.user.isGM) return;
  const { ruling, words } = declaration;
  const isFinal = ruling === "done" || ruling === "impossible";
  const lines = [
    ...(isFinal ? [{ label: words, text: t(`Ruling.given.${ruling}`) }] : []),
    ...(attempts.some(isRolled) ? [] : toldOn(card)),
  ].map(({ label, text }) => captioned(label, text));
  // What a card held at load is no news.
  const before = heard.get(card.id) ?? lines;
  heard.set(card.id, lines);
  alertToTold(lines.filter((line) => !before.includes(line)));
}

/** The panel shows these too, but it may be folded, or lie under a sheet. */
export function alertToTold(lines: string[]): void {
  if (!isChatShown()) for (const line of lines) notify("info", line);
}
