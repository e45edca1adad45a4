// Waiting for a time, and for edits. A document changes only once the server has answered, so what was typed a moment
// ago may still be on its way.
export const pause = (milliseconds: number): Promise<void> => new Promise((done) => setTimeout(done, milliseconds));

const unsaved = new Set<Promise<unknown>>();

/** Has rolls and buttons wait for this write. */
export function trackEdit<T>(write: Promise<T>): Promise<T> {
  unsaved.add(write);
  return write.finally(() => unsaved.delete(write));
}

/** Resolves once every edit has been saved or has failed, with the writes that follow from it. No edit may wait for this. */
export async function editsSaved(): Promise<void> {
  do await Promise.allSettled(unsaved);
  while (unsaved.size);
}
