/*
 * Each actor, item and token has one history. Whatever can be undone on it is an entry there, and its numbers,
 * conditions and effects are counted from those entries.
 *
 * 1. An entry moves one *account*: health, a track, the effects that stand. `count` starts each account at its *base*,
 *    and has each entry's kind `step` it, in order. Undo only marks an entry, so all since is counted again without it.
 * 2. `record` (play/history) adds or amends entries, and stores them in one update with the values that they lead to.
 *    Entries are keyed, so two seats' updates merge. Each tab then runs `align`, which corrects the stored values and
 *    brings the effects into line.
 * 3. A write to a number's own path, such as `system.money`, becomes an entry in `_preUpdate`: the amount that its
 *    writer names, or else the difference that it makes. A value that got past that differs from the one `stored` with
 *    the history. It stands, and `historyOf` makes it a `found` entry at the next write. Effects that a hand has made or
 *    edited are found in the same way.
 * 4. Past the one cap, the oldest entries fold into the bases, and can no longer be undone.
 *
 * For a new kind of change, write a `ChangeKind` (for a plain number, with `counter`), and list it in `CHANGE_KINDS`.
 */
import { asState } from "../../casts.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { entryKey, type ChangeKind, type Entry, type Field, type Keeper, type Step } from "./entry.ts";
import { CHANGE_KINDS, isKindOfChange, kindOf } from "./kinds/index.ts";

export interface StoredHistory {
  /** By account, and then by how many entries each stands for. If two seats fold at once, the higher number counts. */
  bases?: Record<string, Record<string, unknown>>;
  entries?: Record<string, Omit<Entry, "key">>;
  /** By path: the value that was last stored there together with the history. */
  stored?: Record<string, unknown>;
}

/** The flag `history`. A copy or an unlinked token goes by another document's history until it has one of its own. */
export interface HistoryFlag {
  owner: string;
  of: Record<string, StoredHistory>;
}

export interface History {
  /** A state for each account. */
  bases: Record<string, unknown>;
  entries: Entry[];
}

/** A dot in a key would nest it. */
export const asKey = (text: string): string => text.replaceAll(".", "_");

export const ownerKeyOf = (document: Keeper): string => asKey(document.uuid ?? "");

export const accountOf = (kind: ChangeKind, subject = ""): string => asKey(kind.account(subject));

export const historyFlagOf = ({ _source }: Keeper): HistoryFlag | undefined => _source.flags[SYSTEM_ID]?.history;

export const hasOwnHistory = (document: Keeper): boolean => historyFlagOf(document)?.owner === ownerKeyOf(document);

export function storedHistoryOf(document: Keeper): StoredHistory {
  const flag = historyFlagOf(document);
  return flag?.of[flag.owner] ?? {};
}

/** An unlinked token goes by its base actor's history for each account that its own lacks. */
const historyWith = (document: Keeper, account: string): StoredHistory =>
  [storedHistoryOf(document), ...Object.values(historyFlagOf(document)?.of ?? {})].find(
    ({ bases }) => bases?.[account],
  ) ?? {};

/** An entry that needs another comes straight after it, wherever that has moved. */
export function inOrder(entries: Entry[]): Entry[] {
  const placed = entries.map((entry) => {
    const needed = entry.needs && entries.find(({ key }) => key === entry.needs);
    return needed && entry.order !== needed.order + 0.5 ? { ...entry, order: needed.order + 0.5 } : entry;
  });
  return placed.toSorted((one, other) => one.order - other.order || (one.key < other.key ? -1 : 1));
}

export const foldedIn = (bases: Record<string, unknown> = {}): number => Math.max(0, ...Object.keys(bases).map(Number));

export function readHistory({ bases = {}, entries = {} }: StoredHistory): History {
  const all = Object.entries(entries).map(([key, entry]) => ({ ...entry, key }));
  return {
    bases: Object.fromEntries(Object.entries(bases).map(([account, each]) => [account, each[foldedIn(each)]])),
    // A late write to an entry that has been folded leaves only a part of one.
    entries: inOrder(all.filter(({ kind }) => isKindOfChange(kind))),
  };
}

/** Each step is an entry with what it did, and is followed by what it brought. `open` gives the base of an account that has none yet. */
export function count(
  { bases, entries }: History,
  open?: (entry: Entry, account: string) => unknown,
): { states: History["bases"]; steps: Step[] } {
  const states = { ...bases };
  const steps: Step[] = [];
  const take = (entry: Entry): void => {
    const kind = kindOf(entry);
    const account = accountOf(kind, entry.subject);
    if (states[account] === undefined) states[account] = open?.(entry, account);
    if (states[account] === undefined) return;
    const needed = entry.needs ? steps.findLast(({ key }) => key === entry.needs) : undefined;
    const counts = !entry.undone && (!needed || needed.calls);
    const { state, brings = [], ...moved } = kind.step(states[account], counts ? entry : { ...entry, amount: 0 });
    states[account] = state;
    steps.push({ ...entry, ...moved, account });
    const { cause, order, undone } = entry;
    for (const gist of brings)
      take({ max: 0, ...gist, cause, order, undone, key: entryKey({ id: entry.key, slot: "" }, gist.kind) });
  };
  entries.forEach(take);
  return { states, steps };
}

export const countedState = <State>(history: History, kind: ChangeKind<State>, subject = ""): State | undefined =>
  asState<State>(count(history).states[accountOf(kind, subject)]);

/** One of a document's numbers. */
export interface NumberOf {
  name: string;
  kind: ChangeKind;
  field: Field<unknown>;
  subject: string;
  account: string;
  path: string;
}

export function numbersOf(document: Keeper): NumberOf[] {
  return Object.keys(CHANGE_KINDS).flatMap((name) => {
    const kind = kindOf({ kind: name });
    const { field } = kind;
    if (!field) return [];
    return field
      .subjects(document)
      .map((subject) => ({ name, kind, field, subject, account: accountOf(kind, subject), path: field.path(subject) }));
  });
}

export const storedAt = ({ _source }: Keeper, path: string): unknown =>
  foundry.utils.getProperty(_source, path) ?? null;

/** Whether the value at the path is the one that was stored with the history. */
export const isRecorded = (document: Keeper, { account, path }: Pick<NumberOf, "account" | "path">): boolean =>
  historyWith(document, account).stored?.[asKey(path)] === storedAt(document, path);

/** The history's count of a number, unless a value was stored without it. Then that value stands. */
export function stateOf<State>(document: Keeper, kind: ChangeKind<State>, subject = ""): State | undefined {
  const [account, path = ""] = [accountOf(kind, subject), kind.field?.path(subject)];
  const isCounted = !kind.field?.subjects(document).includes(subject) || isRecorded(document, { account, path });
  const counted = isCounted ? countedState(readHistory(historyWith(document, account)), kind, subject) : undefined;
  return counted ?? kind.read(document, subject);
}

/** The value that the count would store. */
const countedValue = (document: Keeper, { kind, subject, path }: NumberOf): unknown =>
  kind.write?.(document, subject, stateOf(document, kind, subject))[path];

/** Whether the stored value is what the history and the maximum now make it. */
export function isCurrent(document: Keeper, number: NumberOf): boolean {
  const value = storedAt(document, number.path);
  if (isRecorded(document, number)) return countedValue(document, number) === value;
  const hasAccount = hasOwnHistory(document) && storedHistoryOf(document).bases?.[number.account] !== undefined;
  return !hasAccount && (!number.field.isDerived || value === null);
}

/** When two seats write at once, the stored value is only the last one's. Until it is corrected, the count is shown. */
export function showCounts(document: Keeper): void {
  for (const number of historyFlagOf(document) ? numbersOf(document) : [])
    if (!number.field.isDerived && isRecorded(document, number) && !isCurrent(document, number))
      foundry.utils.setProperty(document, number.path, countedValue(document, number));
}

/** How many of its entries have taken more than was there. */
export const overdraftsOf = (document: Keeper): number =>
  count(readHistory(storedHistoryOf(document))).steps.filter(({ undone, amount, actual }) => !undone && actual > amount)
    .length;

export const HISTORY_PATH = `flags.${SYSTEM_ID}.history`;
