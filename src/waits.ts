// Waiting for a time, and for edits. A document changes only once the server has answered, so what was typed a moment
// ago may still be on its way.
export const pause = (milliseconds: number): Promise<void> => new Promise((done) => setTimeout(done, milliseconds));

/** Lets the page paint and take input. A timer would too, but after a few in a row a browser holds each back by 4 ms. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((done) => {
    port1.addEventListener("message", () => done(port1.close()));
    port1.start();
    port2.postMessage(null);
  });
}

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
