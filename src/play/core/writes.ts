// Any module's hook may refuse a write, and Foundry then tells nobody, so each write is checked.
import { overdraftsOf } from "../../data/history/history.ts";
import { isSameJson } from "../../json.ts";
import { notifyOnRefusal, Refusal } from "../../refusal.ts";
import { saveSetting, setting, type SettingName } from "../../settings.ts";
import { enqueue, queueFor } from "./queues.ts";
import type { SystemOperation, UpdateOptions } from "./update-options.ts";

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

/** For a write of several documents, which resolves to those that were let through. An empty list needs none. */
export async function writeAll<Each>(
  list: Each[],
  write: (all: Each[]) => Promise<unknown[] | undefined>,
): Promise<void> {
  if (list.length && (await written(write(list))).length < list.length) throw new Refusal("notSaved");
}

/** Deletes the document, unless somebody else has done so, or does meanwhile. */
export async function deleted(document: Item.Implementation | ActiveEffect.Implementation): Promise<void> {
  const isThere = (): boolean => Boolean(document.pack ?? fromUuidSync(document.uuid ?? ""));
  if (isThere() && !(await document.delete()) && isThere()) throw new Refusal("notSaved");
}

/** For pieces of work that do not belong together. One that is refused holds up no other, and has no result. */
export async function sideBySide<Result>(
  pieces: Promise<Result>[],
): Promise<{ done: (Result | undefined)[]; refusal: Refusal | undefined }> {
  const results = await Promise.allSettled(pieces);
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

/** For a setting that the work on different cards shares. It is written only if it has changed. */
export function changeSetting<Name extends SettingName>(
  name: Name,
  change: (value: ReturnType<typeof setting<Name>>) => Parameters<typeof saveSetting<Name>>[1],
): Promise<void> {
  return enqueue(queueFor({ uuid: `Setting.${name}` }, "system"), async () => {
    const changed = change(setting(name));
    if (!isSameJson(changed, setting(name))) await saveSetting(name, changed);
  });
}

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
