// Reading an actor's own history, and the one update that writes it together with health and pain.
import { asCreateData } from "../../casts.ts";
import { deletions } from "../../compat.ts";
import { SYSTEM_ID } from "../../constants.ts";
import {
  hurtOf,
  inOrder,
  isRest,
  isUnrecorded,
  leadingTo,
  nextOrder,
  readHistory,
  storedHealth,
  type Entry,
  type History,
  type HistoryStep,
} from "../../data/actor/history.ts";
import { faintKey, type Receipt } from "../../data/card/change.ts";
import { isCharacter } from "../../data/guards.ts";
import { historyFromReceipts } from "../../data/migrations/format-1-health.ts";
import type { Character } from "../../data/types.ts";
import { healthLeft, replay } from "../../rules/history.ts";
import { enqueue, queueFor } from "../core/queues.ts";
import { TAB } from "../core/update-options.ts";
import { written } from "../core/writes.ts";
import { receiptsOf } from "./receipts.ts";

/** How many of the newest entries can be undone or corrected. */
const UNDOABLE = 40;
/** A few more are kept, so that one seat never changes the entry that another is folding into the base. */
const KEPT = UNDOABLE + 10;

const isOfTrack = ({ what }: Receipt): boolean => what === "track";

/** Format 1's. A copied actor, or an unlinked token, comes with receipts that are not its own. */
const oldReceipts = (actor: Character): Receipt[] =>
  receiptsOf(actor).filter((receipt) => receipt.uuid === actor.uuid && !isOfTrack(receipt));

const hasOwnHistory = (actor: Character): boolean => actor.system._source.history.owner === actor.uuid;

/** Inherited entries count too, so that a key made from it is new to the actor. */
const nextOrderOf = (actor: Character, { entries }: History): number =>
  nextOrder([...entries, ...Object.values(actor.system._source.history.entries)]);

/** The actor's own history, which leads to the health and pain that it has. Nothing inherited is in it. */
export function historyOf(actor: Character): History {
  const { _source: stored, health } = actor.system;
  const now = hurtOf(stored, health.max);
  const history = hasOwnHistory(actor)
    ? readHistory(stored.history)
    : historyFromReceipts(oldReceipts(actor), now, health.max);
  const order = nextOrderOf(actor, history);
  const found = { cause: `unknown-${order}`, source: "unknown", order, max: health.max } as const;
  return leadingTo(history, { health: healthLeft(now.wounds, health.max), pain: now.pain }, found);
}

/** The entries that can still be undone, oldest first, each with what it did. */
export function stepsOf(actor: Character): HistoryStep[] {
  const { base, entries } = historyOf(actor);
  return replay(base, entries).steps.slice(-UNDOABLE);
}

/** A rest ends any faint that came before it, also one that falls due later. Undoing the rest does not change that. */
export const isRestedOn = (step: HistoryStep, steps: HistoryStep[]): boolean =>
  steps.slice(steps.indexOf(step) + 1).some(({ source }) => isRest(source));

/** Whether the stored numbers are what the history and the maximum now make them. */
export function isCurrent(actor: Character): boolean {
  const { _source: stored, health } = actor.system;
  if (isUnrecorded(stored) || (!hasOwnHistory(actor) && oldReceipts(actor).length)) return false;
  const { wounds, pain } = hurtOf(stored, health.max);
  return stored.health.value === storedHealth(wounds, health.max) && stored.pain.value === pain;
}

/** The update that stores this history. It names only what differs, so it overwrites nothing of another seat's. */
function historyUpdate(actor: Character, { base, entries }: History, max = actor.system.health.max): object {
  const { uuid: owner } = actor;
  const stored = actor.system._source.history;
  // A token cannot delete what its base actor holds.
  const baseActor = actor.token?.baseActor;
  const inherited = isCharacter(baseActor) ? baseActor.system._source.history : undefined;
  const [old, kept] = [entries.slice(0, -KEPT), entries.slice(-KEPT)];
  const keptKeys = new Set(kept.map(({ key }) => key));
  const changed = kept
    .map(({ key, ...entry }) => [key, { ...entry, owner }] as const)
    .filter(([key, entry]) => Object.entries(entry).some(([name, value]) => storedAt(key, name) !== value));
  const gone = Object.keys(stored.entries).filter((key) => !keptKeys.has(key) && !inherited?.entries[key]);

  function storedAt(key: string, name: string): unknown {
    return foundry.utils.getProperty(stored.entries, `${key}.${name}`);
  }

  function bases(): object {
    if (!old.length && hasOwnHistory(actor)) return {};
    const { wounds, pain } = replay(base, old);
    return {
      ...deletions(Object.keys(stored.bases).filter((key) => !inherited?.bases[key])),
      [foundry.utils.randomID()]: { owner, folded: base.folded + old.length, wounds, pain },
    };
  }

  const { wounds, pain } = replay(base, entries);
  const health = storedHealth(wounds, max);
  const history = {
    owner,
    health,
    pain,
    bases: bases(),
    entries: { ...deletions(gone), ...Object.fromEntries(changed) },
  };
  return {
    system: { health: { value: health }, pain: { value: pain }, history },
    ...(oldReceipts(actor).length > 0 && { flags: { [SYSTEM_ID]: { receipts: receiptsOf(actor).filter(isOfTrack) } } }),
  };
}

/** `order` is that of an entry made now. */
export type EntryChange = (entries: Entry[], order: number) => Entry[];

/** A change that no card has asked for, and so has no card's stamp. */
export const amending =
  (fits: (entry: Entry) => boolean, change: (entry: Entry) => Partial<Entry>): EntryChange =>
  (entries) =>
    entries.map((entry) => (fits(entry) ? { ...entry, ...change(entry), stamp: 0 } : entry));

/** Writes what `change` makes of the entries, with any other `system` data. Resolves to the steps before the write. */
export function writeHistory(actor: Character, change: EntryChange, system: object = {}): Promise<HistoryStep[]> {
  return enqueue(queueFor(actor, "history"), async () => {
    const [history, before] = [historyOf(actor), stepsOf(actor)];
    const entries = inOrder(change(history.entries, nextOrderOf(actor, history)));
    const amends = history.entries.some((entry) => !entries.includes(entry));
    const isSame = !amends && entries.length === history.entries.length;
    if (isSame && isCurrent(actor) && !Object.keys(system).length) return before;
    const data = foundry.utils.mergeObject(historyUpdate(actor, { ...history, entries }), { system });
    // Without a diff, an entry arrives whole, and a token's delta gets even what equals its base actor's.
    await written(actor.update(data, { diff: false, ruleOfCool: { recorded: true, amends } }));
    return before;
  });
}

/** Makes a write to `health.value` or `pain.value` an entry, in that same write. */
export function recordTyped(actor: Character, changes: object): void {
  const [health, pain] = ["health", "pain"].map(
    (name) => foundry.utils.getProperty(changes, `system.${name}.value`) !== undefined,
  );
  const system = foundry.utils.getProperty(changes, "system");
  if ((!health && !pain) || typeof system !== "object" || !system) return;
  // A macro may write back all that it read, but the history is not its to write.
  Reflect.deleteProperty(system, "history");
  // The copy cleans what 13 has not, and knows the maximum that the same update may change.
  const copy = actor.clone(asCreateData({ system }), { keepId: true });
  if (!isCharacter(copy)) return;
  const { max } = copy.system.health;
  const typed = copy.system._source;
  const values = {
    ...(health && { health: Math.min(typed.health.value ?? max, max) }),
    ...(pain && { pain: typed.pain.value }),
  };
  const history = historyOf(actor);
  const order = nextOrderOf(actor, history);
  // A second write from this tab, made before the first is back, has the same key and so replaces it.
  const entry = { cause: `${TAB}-${order}`, source: "hand", order, max } as const;
  const faint = faintKey(foundry.utils.randomID());
  foundry.utils.mergeObject(changes, historyUpdate(actor, leadingTo(history, values, { ...entry, faint }), max));
}
