// What this user can usefully do now. The panel, the GM screen and the alerts all show this list.
import { cardAt, type Card } from "../../data/world.ts";
import { party } from "../../play/core/party.ts";
import { enqueue } from "../../play/core/writes.ts";
import { cardItem } from "./card-item.ts";
import { heroItems } from "./hero-item.ts";
import type { WaitingItem } from "./item.ts";
import { levelItems } from "./level-item.ts";

/** By card. The log is read once, and from then on each card reports its own changes. */
const onCards = new Map<string, WaitingItem>();

let onLevels: WaitingItem[] = [];
const READING_LEVELS = Symbol("reading levels");

/** Reads the choices of this player's characters, which takes the compendia. Returns whether they have changed. */
export const readLevels = (): Promise<boolean> =>
  enqueue(READING_LEVELS, async () => {
    const own = game.user.isGM ? [] : party().filter(({ isOwner }) => isOwner);
    const before = JSON.stringify(onLevels);
    onLevels = (await Promise.all(own.map(levelItems))).flat();
    return JSON.stringify(onLevels) !== before;
  });

/** A new kind of item is one more function here. When its answer may have changed, call `showWaiting`. */
const SOURCES: (() => Iterable<WaitingItem>)[] = [heroItems, () => onLevels, () => onCards.values()];

/** Oldest first, so that a new arrival moves no button from under the pointer. */
export const waitingItems = (): WaitingItem[] => SOURCES.flatMap((source) => [...source()]);

/** Returns whether the list may look different now. */
export function readCard(id: string): boolean {
  const card = cardAt(id);
  const item = card && cardItem(card);
  if (!item) return onCards.delete(id);
  onCards.set(id, item);
  return true;
}

export const listedCards = (): Card[] => [...onCards.keys()].flatMap((id) => cardAt(id) ?? []);

/** A table that never applies its hits must not pay for drawing them all. */
const SHOWN = 20;

export function listView(): { items: WaitingItem[]; count: number; older: number } {
  const all = waitingItems();
  const items = all.filter(({ steps }, index) => index >= all.length - SHOWN || steps.some(({ cool }) => cool));
  return { items, count: all.length, older: all.length - items.length };
}
