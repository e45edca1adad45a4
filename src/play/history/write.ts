// The one update that stores a history together with the values that it leads to.
import { asCreateData } from "../../casts.ts";
import { deletions } from "../../compat.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { slotOf } from "../../data/card/change.ts";
import { newCause, newEntry, nextOrder, type Entry, type Keeper } from "../../data/history/entry.ts";
import {
  asKey,
  count,
  foldedIn,
  hasOwnHistory,
  historyFlagOf,
  inOrder,
  numbersOf,
  ownerKeyOf,
  stateOf,
  storedHistoryOf,
  type History,
  type StoredHistory,
} from "../../data/history/history.ts";
import { kindOf } from "../../data/history/kinds/index.ts";
import { withoutOlderRecords } from "../../data/migrations/older-history.ts";
import { isSameJson } from "../../json.ts";
import { enqueue, queueFor } from "../core/queues.ts";
import { TAB, type UpdateOptions } from "../core/update-options.ts";
import { written } from "../core/writes.ts";
import { historyOf, startOfNewest, UNDOABLE } from "./read.ts";

/** A few more are kept than can be undone, so that one seat never changes an entry that another is folding. */
const KEPT = UNDOABLE + 10;

/** The history, with a base for each account that is new: the state that the document has. */
function withBases(document: Keeper, history: History): History {
  const bases = { ...history.bases };
  count(history, (entry, account) => {
    const kind = kindOf(entry);
    const base = kind.field ? stateOf(document, kind, entry.subject) : kind.read(document, entry.subject);
    return base === undefined ? base : (bases[account] = base);
  });
  return { ...history, bases };
}

/** Only the fields that differ, so that a write overwrites nothing of another seat's. */
function entriesUpdate(stored: StoredHistory["entries"] = {}, entries: Entry[]): object {
  const changed = entries.flatMap(({ key, ...entry }) => {
    const old: Record<string, unknown> = stored[key] ?? {};
    const now: Record<string, unknown> = JSON.parse(JSON.stringify(entry));
    const fields = {
      ...deletions(Object.keys(old).filter((name) => !(name in now))),
      ...Object.fromEntries(Object.entries(now).filter(([name, value]) => !isSameJson(old[name], value))),
    };
    return Object.keys(fields).length ? [[key, fields]] : [];
  });
  const gone = Object.keys(stored).filter((key) => !entries.some((entry) => entry.key === key));
  return { ...deletions(gone), ...Object.fromEntries(changed) };
}

/** The entries that are kept, and the bases that are new or that older entries fold into. */
function foldedUpdate(stored: StoredHistory, { bases, entries }: History): { bases: object; entries: object } {
  const start = startOfNewest(entries, KEPT);
  const [old, kept] = [entries.filter(({ order }) => order < start), entries.filter(({ order }) => order >= start)];
  const { states, steps } = count({ bases, entries: old });
  const inUse = count({ bases, entries: kept }).steps.map(({ account }) => account);
  const changes = Object.keys(bases).map((account) => {
    const [folded, had] = [steps.filter((step) => step.account === account), stored.bases?.[account]];
    const kind = folded[0] && kindOf(folded[0]);
    if (had && !kind) return {};
    if (kind?.isFleeting && !inUse.includes(account)) return deletions([account]);
    const base: unknown = JSON.parse(JSON.stringify(kind?.folded?.(states[account]) ?? states[account]));
    return { [account]: { ...deletions(Object.keys(had ?? {})), [foldedIn(had) + folded.length]: base } };
  });
  return { bases: Object.assign({}, ...changes), entries: entriesUpdate(stored.entries, kept) };
}

/** Every number that has an account, and any other state that differs from `before`. */
function valuesOf(document: Keeper, history: History, before: Entry[]): Record<string, unknown> {
  const { states, steps } = count(history);
  const was = count({ ...history, entries: before }).states;
  const numbers = numbersOf(document).filter(({ account }) => account in states);
  const others = steps.filter((step) => !kindOf(step).field && !isSameJson(was[step.account], states[step.account]));
  const all = [...numbers, ...others.map((step) => ({ ...step, kind: kindOf(step) }))];
  return Object.assign(
    {},
    ...all.map(({ kind, subject, account }) => kind.write?.(document, subject, states[account])),
  );
}

/** The histories that a copy came with. A token cannot delete what its base actor holds. */
function foreignHistories(document: Keeper): string[] {
  const base = document instanceof Actor ? document.token?.baseActor : undefined;
  const kept = [ownerKeyOf(document), ...Object.keys((base && historyFlagOf(base)?.of) ?? {})];
  return Object.keys(historyFlagOf(document)?.of ?? {}).filter((key) => !kept.includes(key));
}

/** `updated` is the document as the rest of the same update leaves it. */
function historyUpdate(document: Keeper, before: History, entries: Entry[], updated = document): object {
  const [owner, isOwn] = [ownerKeyOf(document), hasOwnHistory(document)];
  const history = withBases(document, { ...before, entries });
  const values = valuesOf(updated, history, before.entries);
  const stored = numbersOf(updated).flatMap(({ path }) => (path in values ? [[asKey(path), values[path]]] : []));
  const own = { ...foldedUpdate(isOwn ? storedHistoryOf(document) : {}, history), stored: Object.fromEntries(stored) };
  const flags = { [SYSTEM_ID]: { history: { owner, of: { ...deletions(foreignHistories(document)), [owner]: own } } } };
  return foundry.utils.mergeObject({ flags }, { ...values, ...(!isOwn && withoutOlderRecords(document)) });
}

/** `order` is that of an entry made now. An entry that does not change is returned as it is. */
export type EntryChange = (entries: Entry[], order: number) => Entry[];

export const amending =
  (fits: (entry: Entry) => boolean, change: Partial<Entry>): EntryChange =>
  (entries) =>
    entries.map((entry) => (fits(entry) ? { ...entry, ...change } : entry));

export const unchanged: EntryChange = (entries) => entries;

/** Writes what `change` makes of the entries. If that is no change, it writes only while `isDue` says so. */
export function writeHistory(document: Keeper, change: EntryChange, isDue = (): boolean => false): Promise<void> {
  return enqueue(queueFor(document, "history"), async () => {
    const history = historyOf(document);
    const entries = inOrder(change(history.entries, nextOrder(history.entries)));
    const amends = history.entries.some((entry) => !entries.includes(entry));
    const made = entries.filter((entry) => !history.entries.includes(entry));
    if (!made.length && !isDue()) return;
    // Without a diff, a token's delta gets even the values that equal its base actor's.
    const operation = { diff: false, ruleOfCool: { recorded: true, amends, entries: made.map(({ key }) => key) } };
    const updatable: { update(data: object, operation: object): Promise<unknown> } = document;
    await written(updatable.update(historyUpdate(document, history, entries), operation));
  });
}

/** The key of the entry that this tab has last sent for each document. */
const lastTyped = new WeakMap<Keeper, string>();

/** Makes each number that an update writes an entry, in that same update: its `amounts`, or the difference that it makes. */
export function recordTyped(document: Exclude<Keeper, TokenDocument>, changes: object, options: UpdateOptions): void {
  // A macro may write back all that it read, but the history is not its to write.
  Reflect.deleteProperty(foundry.utils.getProperty(changes, `flags.${SYSTEM_ID}`) ?? {}, "history");
  const isTyped = ({ path }: { path: string }): boolean => foundry.utils.getProperty(changes, path) !== undefined;
  if (!numbersOf(document).some(isTyped)) return;
  // The copy cleans what 13 has not, and knows the maximum that the same update may change.
  const system = foundry.utils.getProperty(changes, "system");
  const updated = document.clone(asCreateData({ system }), { keepId: true });
  const history = historyOf(document);
  // The update may move a number to another account, as a new period does uses. The old one keeps its count.
  for (const { kind, subject, account } of [document, updated].flatMap(numbersOf).filter(isTyped))
    history.bases[account] ??= stateOf(document, kind, subject);
  const [{ states }, order] = [count(history), nextOrder(history.entries)];
  // A second write from this tab, made before the first is back, has the same keys and so replaces it.
  const id = `${TAB}${history.entries.findLast(({ cause }) => cause.id.startsWith(TAB))?.order ?? 0}`;
  const typed = numbersOf(updated)
    .filter(isTyped)
    .flatMap(({ name, kind, field, subject, account }) => {
      const max = field.max(updated, subject);
      const difference = field.shown(kind.read(updated, subject), max) - field.shown(states[account], max);
      const amount = options.amounts?.[name] ?? difference;
      const [cause, gist] = [
        options.cause ?? ({ type: "hand", id, slot: account } as const),
        { kind: name, subject, amount, max },
      ];
      const save = newCause("card", slotOf("faint", "a0"));
      const entry = newEntry(cause, order, { ...gist, ...kind.details?.(document, gist, { cause, save }) });
      const replaces = lastTyped.get(document) === entry.key || history.entries.some(({ key }) => key === entry.key);
      return amount || replaces ? entry : [];
    });
  options.entries = typed.map(({ key }) => key);
  for (const key of options.entries) lastTyped.set(document, key);
  const others = history.entries.filter(({ key }) => !options.entries?.includes(key));
  foundry.utils.mergeObject(changes, historyUpdate(document, history, inOrder([...others, ...typed]), updated));
}
