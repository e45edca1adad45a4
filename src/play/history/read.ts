// A document's own history as it stands now: what is stored, and what has been changed without it.
import { newEntry, nextOrder, type Entry, type Keeper, type Step } from "../../data/history/entry.ts";
import {
  count,
  hasOwnHistory,
  isCurrent,
  isRecorded,
  numbersOf,
  readHistory,
  stateOf,
  storedAt,
  storedHistoryOf,
  type History,
  type NumberOf,
} from "../../data/history/history.ts";
import { kindOf } from "../../data/history/kinds/index.ts";
import { olderHurtOf } from "../../data/migrations/format-2-roles.ts";
import { historyOfOlderFormat } from "../../data/migrations/older-history.ts";
import { isCharacter } from "../../data/world.ts";
import { foundEffects, giftFrom } from "./gifts.ts";

/** The one cap: how many of the newest causes can be undone. A card is one cause, however many hits it has. */
export const UNDOABLE = 40;

/** Such an entry only keeps the history true, as when a hand toggles a condition. The History tab does not list it. */
export const isBookkeeping = (entry: Entry): boolean => entry.cause.type === "found" && !kindOf(entry).field;

/** The order from which on the entries have no more than so many causes. Bookkeeping counts as a tenth of one. */
export function startOfNewest(entries: Entry[], causes: number): number {
  const seen = new Set<string>();
  let tenths = 0;
  const tooOld = entries.findLast((entry) => {
    if (!seen.has(entry.cause.id)) tenths += isBookkeeping(entry) ? 1 : 10;
    seen.add(entry.cause.id);
    return tenths > 10 * causes;
  });
  return tooOld ? Math.floor(tooOld.order) + 1 : 0;
}

/** Brings the history to `state`, which is the number as the document has it. */
function addFoundNumber(history: History, document: Keeper, number: NumberOf, state: unknown): void {
  const { name: kind, field, subject, account } = number;
  const { states, steps } = count(history);
  history.bases[account] ??= state;
  const max = field.max(document, subject);
  const amount = field.shown(state, max) - field.shown(states[account] ?? state, max);
  // Two seats that find the same difference give it the same key.
  const id = `found${steps.findLast((step) => step.account === account)?.order ?? 0}`;
  const cause = { type: "found", id, slot: account } as const;
  if (amount) history.entries.push(newEntry(cause, nextOrder(history.entries), { kind, subject, amount, max }));
}

/** Nothing inherited is in it, but it leads to the numbers that the document has. */
function historyOfNumbers(document: Keeper): History {
  const isOwn = hasOwnHistory(document);
  const older = historyOfOlderFormat(document, giftFrom);
  const history = older ?? readHistory(isOwn ? storedHistoryOf(document) : {});
  for (const number of numbersOf(document)) {
    const { kind, field, subject, account, path } = number;
    const isInherited = document instanceof Actor && document.isToken && isCurrent(document, number);
    const isMissing =
      account in history.bases
        ? !isOwn || !isRecorded(document, number)
        : field.isDerived && storedAt(document, path) !== null && !isInherited;
    if (!isMissing) continue;
    const state = older
      ? (account === "health" && olderHurtOf(document)) || kind.read(document, subject)
      : stateOf(document, kind, subject);
    addFoundNumber(history, document, number, state);
  }
  return history;
}

/** The history with all that is found: numbers, and effects too. */
export function historyOf(document: Keeper): History {
  const { bases, entries } = historyOfNumbers(document);
  const found = isCharacter(document) ? foundEffects(document, { bases, entries }, nextOrder(entries)) : [];
  return { bases, entries: [...entries.filter(({ key }) => !found.some((each) => each.key === key)), ...found] };
}

/** The entries that can still be undone, oldest first, each with what it did and followed by what it brought. */
export function stepsOf(document: Keeper): Step[] {
  const history = historyOfNumbers(document);
  const start = startOfNewest(history.entries, UNDOABLE);
  return count(history).steps.filter(({ order }) => order >= start);
}
