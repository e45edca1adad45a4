let running = 0;

/** Renders by name since the seat loaded: a window's id, `ChatMessage.<id>` or `combat`. */
export const renders: Record<string, number> = {};

export const countRender = (name: string): void => void (renders[name] = (renders[name] ?? 0) + 1);

export const isDrawing = (): boolean => running > 0;

/** Marks the seat as busy until the work ends, so that a test can wait for the screen to be still. */
export function drawing<Result>(work: Promise<Result>): Promise<Result> {
  running++;
  return work.finally(() => running--);
}

/** Returns a function that runs its tasks one at a time, in order. */
export function queue(): <Result>(task: () => Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => {});
    return drawing(result);
  };
}

/** Returns a function that asks for a redraw. Requests made in the same turn, or during `wait`, share one. */
export function batched(draw: () => void, wait = (): Promise<unknown> => Promise.resolve()): () => Promise<void> {
  let due: Promise<void> | undefined;
  return () =>
    (due ??= drawing(
      wait().then(() => {
        due = undefined;
        draw();
      }),
    ));
}

/** As Foundry's canvas refreshes its tokens (foundryvtt#9026). It waits on a timer, since a seat out of sight gets no frames. */
export const onceAFrame = (draw: () => void): (() => Promise<void>) =>
  batched(draw, () => new Promise((done) => setTimeout(done, 16)));
