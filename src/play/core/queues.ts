// Work that reads and then writes one thing waits in the queue of that thing.

/** The part of a document that is read and then written. */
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

/** A card's facts are read, changed and written by one piece of work at a time. It goes by id, as the card may not exist yet. */
export const queueForCard = (id: string): Queue => queueFor({ uuid: `ChatMessage.${id}` }, "system");

/** The last work of each queue that has one. */
const lastInQueue = new Map<Queue, Promise<unknown>>();

/** Work must not wait for later work in its own queue. */
export function enqueue<Result>(queue: Queue, work: () => Result | Promise<Result>): Promise<Result> {
  const result = (lastInQueue.get(queue) ?? Promise.resolve()).then(work);
  const end: Promise<unknown> = Promise.allSettled([result]).then(
    () => lastInQueue.get(queue) === end && lastInQueue.delete(queue),
  );
  lastInQueue.set(queue, end);
  return result;
}

/** Resolves once all the work that is queued now has ended. */
export const queuedWorkDone = (): Promise<unknown> => Promise.all(lastInQueue.values());
