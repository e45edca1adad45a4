// Any module's hook may refuse a write. Foundry then resolves to nothing, and tells nobody.
import { notifyOnRefusal, Refusal } from "../refusal.ts";

/** An update that changes nothing resolves to nothing too, so one that may needs `diff: false`. */
export async function written<Result>(write: Promise<Result | undefined>): Promise<Result> {
  const result = await write;
  if (result === undefined) throw new Refusal("notSaved");
  return result;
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
