// A document's own history as it stands now: what is stored, and what has been changed without it.
import { newEntry, type ChangeKind, type Entry, type Keeper, type Step } from "../../data/history/entry.ts";
import {
  accountOf,
  count,
  hasOwnHistory,
  isRecorded,
  numbersOf,
  readHistory,
  stateOf,
  storedAt,
  storedHistoryOf,
  type History,
} from "../../data/history/history.ts";
import { kindOf } from "../../data/history/kinds/index.ts";
import { historyOfOlderFormat } from "../../data/migrations/older-history.ts";
import { giftFrom } from "./gifts.ts";

/** The one cap: how many of the newest causes can be undone. A card is one cause, however many hits it has. */
export const UNDOABLE = 40;

export const nextOrder = (entries: Entry[]): number =>
  Math.floor(Math.max(0, ...entries.map(({ order }) => order))) + 1;

/** The order from which on the entries have no more than so many causes. */
export function startOfNewest(entries: Entry[], causes: number): number {
  const seen = new Set<string>();
  const tooOld = entries.findLast(({ cause }) => seen.add(cause.id).size > causes);
  return tooOld ? Math.floor(tooOld.order) + 1 : 0;
}

/** Nothing inherited is in it, but it leads to the numbers that the document has. */
export function historyOf(document: Keeper): History {
  const isOwn = hasOwnHistory(document);
  const older = isOwn ? undefined : historyOfOlderFormat(document, giftFrom);
  const history = isOwn ? readHistory(storedHistoryOf(document)) : (older ?? { bases: {}, entries: [] });
  const unrecorded = numbersOf(document).filter((number) => !isOwn || !isRecorded(document, number));
  const { states, steps } = count(history);
  const order = nextOrder(history.entries);
  for (const { name, kind, field, subject, account, path } of unrecorded) {
    if (!(account in states) && !(field.isDerived && storedAt(document, path) !== null)) continue;
    const state = older ? kind.read(document, subject) : stateOf(document, kind, subject);
    const max = field.max(document, subject);
    if (!(account in states)) history.bases[account] = state;
    const amount = field.shown(state, max) - field.shown(states[account] ?? state, max);
    // Two seats that find the same difference give it the same key.
    const last = steps.findLast((step) => accountOf(kindOf(step), step.subject) === account)?.order ?? 0;
    const cause = { type: "found", id: `found${last}`, slot: account } as const;
    if (amount) history.entries.push(newEntry(cause, order, { kind: name, subject, amount, max }));
  }
  return history;
}

/** The entries that can still be undone, oldest first, each with what it did and followed by what it brought. */
export function stepsOf(document: Keeper): Step[] {
  const history = historyOf(document);
  const start = startOfNewest(history.entries, UNDOABLE);
  return count(history).steps.filter(({ order }) => order >= start);
}

export const stepsIn = (document: Keeper, kind: ChangeKind): Step[] =>
  stepsOf(document).filter((step) => kindOf(step) === kind);
