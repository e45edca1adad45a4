// Writing safely. Jobs that read and then write one thing wait in its queue. Any module's hook may refuse a write, and
// Foundry then tells nobody, so each write is checked. Options ride along with a write, to every client.
import type { Cause } from "../../data/history/entry.ts";
import { overdraftsOf } from "../../data/history/history.ts";
import type { LateDice } from "../../integrations/dice-so-nice.ts";
import { isSameJson } from "../../json.ts";
import { notifyOnRefusal, Refusal } from "../../refusal.ts";
import { saveSetting, setting, type SettingName } from "../../settings.ts";

/** The part of a document that a job reads and then writes. */
type Topic =
  | "system"
  | "flags"
  | "items"
  | "origins"
  | "effects"
  | "conditions"
  | "history"
  | "health"
  | "bars"
  | "costs"
  | "actions"
  | "advances"
  | "jobs";

/** Work that belongs to no document has a symbol of its own for a queue. */
export type Queue = `${string} ${Topic}` | symbol;

export const queueFor = ({ uuid }: { uuid: string | null }, topic: Topic): Queue => `${uuid} ${topic}`;

/** A card's facts are read, changed and written by one job at a time. It goes by id, as the card may not exist yet. */
export const queueForCard = (id: string): Queue => queueFor({ uuid: `ChatMessage.${id}` }, "system");

/** The last job of each queue that has one. */
const lastJobs = new Map<Queue, Promise<unknown>>();

/** A job must not wait for a later job of its own queue. */
export function enqueue<Result>(queue: Queue, job: () => Result | Promise<Result>): Promise<Result> {
  const result = (lastJobs.get(queue) ?? Promise.resolve()).then(job);
  const end: Promise<unknown> = Promise.allSettled([result]).then(
    () => lastJobs.get(queue) === end && lastJobs.delete(queue),
  );
  lastJobs.set(queue, end);
  return result;
}

/** Resolves once every job that is queued now has ended. */
export const queuedJobsDone = (): Promise<unknown> => Promise.all(lastJobs.values());

/** An update that changes nothing resolves to nothing too, so one that may is `saveChanges`. */
export async function written<Write extends Promise<unknown>>(write: Write): Promise<NonNullable<Awaited<Write>>> {
  const result = await write;
  if (!result) throw new Refusal("notSaved");
  return result;
}

interface Updatable {
  update(changes: object, options: { diff: boolean } & SystemOperation): Promise<unknown>;
}

export const saveChanges = (document: Updatable, changes: object, ruleOfCool?: UpdateOptions): Promise<unknown> =>
  written(document.update(changes, { diff: false, ...(ruleOfCool && { ruleOfCool }) }));

/** For a write of several documents, which resolves to those that were let through. */
export async function allWritten(write: Promise<unknown[] | undefined>, count: number): Promise<void> {
  if ((await written(write)).length < count) throw new Refusal("notSaved");
}

/** The same, for a write of each of these. With none, nothing is sent. */
export async function writeAll<Each>(
  list: Each[],
  write: (all: Each[]) => Promise<unknown[] | undefined>,
): Promise<void> {
  if (list.length) await allWritten(write(list), list.length);
}

/** Deletes the document, unless somebody else has done so, or does meanwhile. */
export async function deleted(document: Item.Implementation | ActiveEffect.Implementation): Promise<void> {
  const isThere = (): boolean => Boolean(document.pack ?? fromUuidSync(document.uuid ?? ""));
  if (isThere() && !(await document.delete()) && isThere()) throw new Refusal("notSaved");
}

/** For jobs that do not belong together. One that is refused holds up no other, and has no result. */
export async function sideBySide<Result>(
  jobs: Promise<Result>[],
): Promise<{ done: (Result | undefined)[]; refusal: Refusal | undefined }> {
  const results = await Promise.allSettled(jobs);
  const errors = results.flatMap((result): unknown[] => (result.status === "rejected" ? [result.reason] : []));
  for (const error of errors) if (!(error instanceof Refusal)) throw error;
  return {
    done: results.map((result) => (result.status === "fulfilled" ? result.value : undefined)),
    refusal: errors.find((error) => error instanceof Refusal),
  };
}

/** For writes that go side by side and belong together. A refusal is thrown once none of them is under way. */
export async function allOrRefusal(writes: Promise<unknown>[]): Promise<void> {
  const { refusal } = await sideBySide(writes);
  if (refusal) throw refusal;
}

/** Names what takes back a write that has just been made. */
export type OnFailure = (takeBack: () => Promise<unknown>) => void;

/** For writes that belong together: if one fails, those before it are taken back, newest first. */
export async function allOrNothing<Result>(work: (onFailure: OnFailure) => Promise<Result>): Promise<Result> {
  const takeBacks: Parameters<OnFailure>[0][] = [];
  try {
    return await work((takeBack) => takeBacks.unshift(takeBack));
  } catch (error) {
    for (const takeBack of takeBacks) await notifyOnRefusal(takeBack);
    throw error;
  }
}

/** For a setting that jobs on different cards share. It is written only if it has changed. */
export function changeSetting<Name extends SettingName>(
  name: Name,
  change: (value: ReturnType<typeof setting<Name>>) => Parameters<typeof saveSetting<Name>>[1],
): Promise<void> {
  return enqueue(queueFor({ uuid: `Setting.${name}` }, "system"), async () => {
    const changed = change(setting(name));
    if (!isSameJson(changed, setting(name))) await saveSetting(name, changed);
  });
}

export const TAB = foundry.utils.randomID();

/** What rides along with an update, to every client. A feature declares its own options into this interface. */
export interface UpdateOptions {
  dice?: LateDice;
  /** The keys of the hits, healings and misses that it brings to a card. */
  floats?: string[];
  /** The update writes the history itself, and its writer sees to what follows. */
  recorded?: boolean;
  /** What to put down in the history for the numbers that it writes. Without it, that is a hand. */
  cause?: Cause;
  /**
   * By kind of change, what it adds to a number that it writes. Another write may land before `_preUpdate`, so a value
   * that was worked out by adding does not tell how much was added.
   */
  amounts?: Record<string, number>;
  /** The keys of the entries that it makes or changes. Those that it only converts from an older format are not among them. */
  entries?: string[];
  /** It undoes or corrects an entry, so later entries may now count for more or less. */
  amends?: boolean;
  /** The tab that wrote. A user's id would not do: both of their tabs would see to what follows. */
  tab?: string;
}

/** Foundry passes an operation's unknown options on untouched. */
export interface SystemOperation {
  ruleOfCool?: UpdateOptions;
}

export const updateOptionsOf = (operation: object & SystemOperation): UpdateOptions => (operation.ruleOfCool ??= {});

/** A second write with the same `id` replaces the entry of the first. */
export const causedBy = (
  type: Cause["type"],
  more?: UpdateOptions,
  id = foundry.utils.randomID(),
): SystemOperation => ({
  ruleOfCool: { ...more, cause: { type, id, slot: "" } },
});

/**
 * Two seats may take the last of a stack at once, and both writes land. Only the later one's seat has heard of both when
 * its own comes back, so that one is refused. So is one whose stack has been emptied and deleted meanwhile.
 * `takeBack` cancels a write that has overdrawn, which would otherwise take what an undo of the other brings back.
 */
export async function withoutOverdraft(
  stack: Item.Implementation,
  write: () => Promise<unknown>,
  takeBack?: () => Promise<unknown>,
): Promise<void> {
  const before = overdraftsOf(stack);
  const unlessGone = (error: unknown): void => {
    if (stack.actor?.items.has(stack.id ?? "")) throw error;
  };
  if (await write().catch(unlessGone)) {
    if (overdraftsOf(stack) <= before) return;
    await takeBack?.().catch(unlessGone);
  }
  throw new Refusal("noneLeft", { name: stack.name });
}
