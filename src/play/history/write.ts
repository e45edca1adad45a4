// The one update that stores a history together with the values that it leads to.
import { asCreateData } from "../../casts.ts";
import { deletions } from "../../compat.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { slotOf } from "../../data/card/change.ts";
import { newEntry, type Cause, type Entry, type Keeper } from "../../data/history/entry.ts";
import {
  accountOf,
  count,
  foldedIn,
  hasOwnHistory,
  historyFlagOf,
  inOrder,
  numbersOf,
  ownerKeyOf,
  stateOf,
  storedHistoryOf,
  type Count,
  type History,
  type States,
  type StoredHistory,
} from "../../data/history/history.ts";
import { kindOf } from "../../data/history/kinds/index.ts";
import { withoutOlderRecords } from "../../data/migrations/older-history.ts";
import { isCharacter } from "../../data/world.ts";
import { enqueue, queueFor, TAB, written } from "../core/writes.ts";
import { foundEffects } from "./gifts.ts";
import { historyOf, nextOrder, startOfNewest, UNDOABLE } from "./read.ts";

/** A few more are kept than can be undone, so that one seat never changes an entry that another is folding. */
const KEPT = UNDOABLE + 10;

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** The history with all that is found, effects too. */
export function wholeHistoryOf(document: Keeper): History {
  const { bases, entries } = historyOf(document);
  const found = isCharacter(document) ? foundEffects(document, { bases, entries }, nextOrder(entries)) : [];
  const isReplaced = ({ key }: Entry): boolean => found.some(({ entry }) => entry.key === key);
  return { bases, entries: [...entries.filter((each) => !isReplaced(each)), ...found.map(({ entry }) => entry)] };
}

/** Counts the history, and adds a base to it for each account that is new. */
function countAndOpen(document: Keeper, history: History): Count {
  return count(history, (entry) => {
    const kind = kindOf(entry);
    const base = kind.field ? stateOf(document, kind, entry.subject) : kind.read(document, entry.subject);
    if (base !== undefined) history.bases[accountOf(kind, entry.subject)] = base;
    return base;
  });
}

/** Only the fields that differ, so that a write overwrites nothing of another seat's. */
function entriesUpdate(stored: StoredHistory["entries"], entries: Entry[]): object {
  const changed = entries.flatMap(({ key, ...entry }) => {
    const [old, now]: Record<string, unknown>[] = [stored[key] ?? {}, JSON.parse(JSON.stringify(entry))];
    const fields = {
      ...deletions(Object.keys(old ?? {}).filter((name) => now?.[name] === undefined)),
      ...Object.fromEntries(Object.entries(now ?? {}).filter(([name, value]) => !isSame(old?.[name], value))),
    };
    return Object.keys(fields).length ? [[key, fields]] : [];
  });
  const gone = Object.keys(stored).filter((key) => !entries.some((entry) => entry.key === key));
  return { ...deletions(gone), ...Object.fromEntries(changed) };
}

/** The bases that are new, or that the `old` entries fold into. */
function basesUpdate(stored: StoredHistory["bases"], bases: States, old: Entry[], forgotten: string[]): object {
  const { states, steps } = count({ bases, entries: old });
  const changed = Object.keys(bases).flatMap((account) => {
    const added = steps.filter((step) => accountOf(kindOf(step), step.subject) === account).length;
    if (forgotten.includes(account) || (stored[account] && !added)) return [];
    const base: unknown = JSON.parse(JSON.stringify(states[account]));
    return [[account, { ...deletions(Object.keys(stored[account] ?? {})), [foldedIn(stored[account]) + added]: base }]];
  });
  return { ...deletions(forgotten), ...Object.fromEntries(changed) };
}

/** The histories that a copy came with. A token cannot delete what its base actor holds. */
function foreignHistories(document: Keeper): string[] {
  const base = document instanceof Actor ? document.token?.baseActor : undefined;
  const kept = [ownerKeyOf(document), ...Object.keys((base && historyFlagOf(base)?.of) ?? {})];
  return Object.keys(historyFlagOf(document)?.of ?? {}).filter((key) => !kept.includes(key));
}

/** `updated` is the document as the rest of the same update leaves it. */
function historyUpdate(document: Keeper, before: History, entries: Entry[], updated = document): object {
  const isOwn = hasOwnHistory(document);
  const stored: StoredHistory = isOwn ? storedHistoryOf(document) : { bases: {}, entries: {}, stored: {} };
  const history = { bases: { ...before.bases }, entries };
  const { states, steps } = countAndOpen(document, history);
  const start = startOfNewest(entries, KEPT);
  const lastSteps = new Map(steps.map((step) => [accountOf(kindOf(step), step.subject), step]));
  const forgotten = [...lastSteps].flatMap(([account, step]) =>
    kindOf(step).isFleeting && step.order < start ? account : [],
  );

  const values: Record<string, unknown> = {};
  const storedValues: Record<string, unknown> = {};
  for (const { kind, subject, account, path } of numbersOf(updated).filter((each) => each.account in states)) {
    Object.assign(values, kind.write?.(updated, subject, states[account]));
    if (!forgotten.includes(account)) storedValues[account] = values[path];
  }
  const was = count({ bases: history.bases, entries: before.entries }).states;
  for (const [account, step] of lastSteps)
    if (!kindOf(step).field && !isSame(was[account], states[account]))
      Object.assign(values, kindOf(step).write?.(updated, step.subject, states[account]));

  const owner = ownerKeyOf(document);
  const own = {
    bases: basesUpdate(
      stored.bases,
      history.bases,
      entries.filter(({ order }) => order < start),
      forgotten,
    ),
    entries: entriesUpdate(
      stored.entries,
      entries.filter(({ order }) => order >= start),
    ),
    stored: { ...deletions(forgotten), ...storedValues },
  };
  const flags = { [SYSTEM_ID]: { history: { owner, of: { ...deletions(foreignHistories(document)), [owner]: own } } } };
  return foundry.utils.mergeObject({ flags }, { ...values, ...(!isOwn && withoutOlderRecords(document)) });
}

/** `order` is that of an entry made now. An entry that does not change is returned as it is. */
export type EntryChange = (entries: Entry[], order: number) => Entry[];

export const amending =
  (fits: (entry: Entry) => boolean, change: Partial<Entry>): EntryChange =>
  (entries) =>
    entries.map((entry) => (fits(entry) ? { ...entry, ...change } : entry));

/** Writes what `change` makes of the entries. If that is no change, it writes only while `isDue` says so. */
export function writeHistory(document: Keeper, change: EntryChange, isDue = (): boolean => false): Promise<void> {
  return enqueue(queueFor(document, "history"), async () => {
    const history = wholeHistoryOf(document);
    const entries = inOrder(change(history.entries, nextOrder(history.entries)));
    const amends = history.entries.some((entry) => !entries.includes(entry));
    if (!amends && entries.length === history.entries.length && !isDue()) return;
    // Without a diff, a token's delta gets even the values that equal its base actor's.
    const operation = { diff: false, ruleOfCool: { recorded: true, amends } };
    const updatable: { update(data: object, operation: object): Promise<unknown> } = document;
    await written(updatable.update(historyUpdate(document, history, entries), operation));
  });
}

/** Makes each number that an update writes an entry, in that same update: the difference that it makes. */
export function recordTyped(
  document: Actor.Implementation | Item.Implementation,
  changes: object,
  cause?: Cause,
): void {
  // A macro may write back all that it read, but the history is not its to write.
  Reflect.deleteProperty(foundry.utils.getProperty(changes, `flags.${SYSTEM_ID}`) ?? {}, "history");
  const isTyped = ({ path }: { path: string }): boolean => foundry.utils.getProperty(changes, path) !== undefined;
  if (!numbersOf(document).some(isTyped)) return;
  // The copy cleans what 13 has not, and knows the maximum that the same update may change.
  const updated = document.clone(asCreateData({ system: foundry.utils.getProperty(changes, "system") }), {
    keepId: true,
  });
  const history = wholeHistoryOf(document);
  const order = nextOrder(history.entries);
  // A second write from this tab, made before the first is back, has the same keys and so replaces it.
  const id = `${TAB}${history.entries.findLast((entry) => entry.cause.id.startsWith(TAB))?.order ?? 0}`;
  const entries = [...history.entries];
  for (const { name, kind, field, subject, account } of numbersOf(updated).filter(isTyped)) {
    const max = field.max(updated, subject);
    const state = (history.bases[account] ??= stateOf(document, kind, subject));
    const before = count(history).states[account] ?? state;
    const amount = field.shown(kind.read(updated, subject), max) - field.shown(before, max);
    if (!amount) continue;
    const own = cause ?? { type: "hand", id, slot: account };
    const deed = { kind: name, subject, amount, max };
    const save = { type: "card", id: foundry.utils.randomID(), slot: slotOf("faint", "a0") } as const;
    const entry = newEntry(own, order, { ...deed, ...kind.details?.(document, deed, { cause: own, save }) });
    const asks = entry.save && kind.step(before, entry).calls;
    entries.push({ ...entry, ...(asks && { unasked: true }) });
  }
  foundry.utils.mergeObject(changes, historyUpdate(document, history, inOrder(entries), updated));
}
