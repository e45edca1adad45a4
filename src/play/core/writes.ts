// Any module's hook may refuse a write. Foundry then resolves to nothing, and tells nobody.
import { notifyOnRefusal, Refusal } from "../../refusal.ts";
import { saveSetting, setting, type SettingName } from "../../settings.ts";
import { enqueue, queueFor } from "./queues.ts";

/** An update that changes nothing resolves to nothing too, so one that may is `saveChanges`. */
export async function written<Write extends Promise<unknown>>(write: Write): Promise<NonNullable<Awaited<Write>>> {
  const result = await write;
  if (!result) throw new Refusal("notSaved");
  return result;
}

interface Updatable {
  update(changes: object, options: { diff: boolean }): Promise<unknown>;
}

export const saveChanges = (document: Updatable, changes: object): Promise<unknown> =>
  written(document.update(changes, { diff: false }));

/** For a write of several documents, which resolves to those that were let through. */
export async function allWritten(write: Promise<unknown[] | undefined>, count: number): Promise<void> {
  if ((await written(write)).length < count) throw new Refusal("notSaved");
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
    if (JSON.stringify(changed) !== JSON.stringify(setting(name))) await saveSetting(name, changed);
  });
}
