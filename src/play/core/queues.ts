// Jobs that read and then write one thing wait for each other. Jobs on different things run side by side.

/** The end of each line that has a job in it. */
const lines = new Map<string, Promise<unknown>>();

/** `key` names the thing, such as a document's UUID. A job must not wait for its own key. */
export function inTurn<Result>(key: string, job: () => Result | Promise<Result>): Promise<Result> {
  const result = (lines.get(key) ?? Promise.resolve()).then(job);
  const end: Promise<unknown> = Promise.allSettled([result]).then(() => lines.get(key) === end && lines.delete(key));
  lines.set(key, end);
  return result;
}

/** Resolves once every job that is in line now has ended. */
export const allTurnsTaken = (): Promise<unknown> => Promise.all(lines.values());
