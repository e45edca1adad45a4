// What this user can usefully do now. The panel, the GM screen and the alerts all show this list.
import { allTasks, cardAt, type Card, type ItemOf } from "../../data/world.ts";
import { party } from "../../play/core/party.ts";
import { enqueue } from "../../play/core/queues.ts";
import { changeSetting } from "../../play/core/writes.ts";
import { setting } from "../../settings.ts";
import { cardItem } from "./card-item.ts";
import { heroItems } from "./hero-item.ts";
import type { Step, WaitingItem } from "./item.ts";
import { levelItems } from "./level-item.ts";
import { storyItems } from "./story-item.ts";
import { taskItems } from "./task-item.ts";

/** By card. The log is read once, and from then on each card reports its own changes. */
const onCards = new Map<string, WaitingItem>();

let choices: WaitingItem[] = [];
const READING_CHOICES = Symbol("reading choices");

/**
 * Reads the heroes that this player may pick, and what their characters' levels offer. That takes rich text and the
 * compendia. Returns whether they have changed.
 */
export const readChoices = (): Promise<boolean> =>
  enqueue(READING_CHOICES, async () => {
    const own = game.user.isGM ? [] : party().filter(({ isOwner }) => isOwner);
    const before = JSON.stringify(choices);
    choices = (await Promise.all([heroItems(), ...own.map(levelItems)])).flat();
    return JSON.stringify(choices) !== before;
  });

let tasks: ItemOf<"task">[] = [];

export const readTasks = (): void => void (tasks = allTasks());

/** A new kind of item is one more function here. When its answer may have changed, call `showWaiting`. */
const SOURCES: (() => Iterable<WaitingItem>)[] = [
  () => choices,
  () => tasks.flatMap(taskItems),
  () => onCards.values(),
  storyItems,
];

const allItems = (): WaitingItem[] => SOURCES.flatMap((source) => [...source()]);

export const nameOfStep = ({ id }: WaitingItem, { key }: Step): string => `${id}-${key}`;

/** The items without these steps, and so without those that have no other. */
export const without = (items: WaitingItem[], names: Set<string>): WaitingItem[] =>
  items
    .map((item) => ({ ...item, steps: item.steps.filter((step) => !names.has(nameOfStep(item, step))) }))
    .filter(({ steps }) => steps.length);

/** Oldest first, so that a new arrival moves no button from under the pointer. */
export const waitingItems = (): WaitingItem[] => without(allItems(), new Set(setting("putAway")));

/** Nothing leaves the list by growing old, so its user decides. The cards keep their buttons. */
export function putAway(ids: string[]): Promise<void> {
  return changeSetting("putAway", (before) => {
    const [known, chosen] = [new Set(before), new Set(ids)];
    return allItems().flatMap((item) =>
      item.steps
        .filter(({ isOptional }) => isOptional)
        .map((step) => nameOfStep(item, step))
        .filter((name) => chosen.has(item.id) || known.has(name)),
    );
  });
}

/** Returns whether the list may look different now. */
export function readCard(id: string): boolean {
  const card = cardAt(id);
  const item = card && cardItem(card);
  if (!item) return onCards.delete(id);
  onCards.set(id, item);
  return true;
}

export const listedCards = (): Card[] => [...onCards.keys()].flatMap((id) => cardAt(id) ?? []);

const offersReaction = ({ steps }: WaitingItem): boolean => steps.some(({ key }) => key.startsWith("react-"));

/** Those whose offer ends with the turn. */
export const cardsToReactTo = (): Card[] =>
  [...onCards.values()].filter(offersReaction).flatMap(({ id }) => cardAt(id) ?? []);

/** A table that never applies its hits must not pay for drawing them all. */
const SHOWN = 20;

const isShown = ({ steps }: WaitingItem, index: number, all: WaitingItem[]): boolean =>
  index >= all.length - SHOWN || steps.some(({ cool }) => cool);

const mayPutAway = ({ steps }: WaitingItem): boolean => steps.some(({ isOptional }) => isOptional);

export const olderItems = (all = waitingItems()): WaitingItem[] =>
  all.filter((item, index) => !isShown(item, index, all));

export function listView(): object {
  const all = waitingItems();
  const older = olderItems(all);
  return {
    items: all.filter(isShown).map((item) => ({ ...item, mayPutAway: mayPutAway(item) })),
    count: all.length,
    older: older.length,
    mayPutOlderAway: older.some(mayPutAway),
  };
}
