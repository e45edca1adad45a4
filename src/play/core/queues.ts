// Jobs that read and then write one thing wait in its queue. Jobs in different queues run side by side.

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
  | "advances";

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
