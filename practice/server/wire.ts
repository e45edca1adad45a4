export type Delay = number | { min: number; max: number; seed: number };

export function delaySequence(delay: Delay): () => number {
  if (typeof delay === "number") return () => delay;
  let state = delay.seed >>> 0;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return delay.min + (state / 2 ** 32) * (delay.max - delay.min);
  };
}

/** One direction of a connection. A message may be late, but never overtakes another. */
export class Wire {
  private tail = Promise.resolve();
  inFlight = 0;

  constructor(private readonly nextDelay: () => number) {}

  /** Delivers after the delay, and not before `ready` has resolved. */
  carry(deliver: () => void, ready?: Promise<void>): void {
    const delay = this.nextDelay();
    const due = delay > 0 ? new Promise((resolve) => setTimeout(resolve, delay)) : undefined;
    this.inFlight++;
    this.tail = this.tail.then(async () => {
      await due;
      if (ready) await ready;
      this.inFlight--;
      queueMicrotask(deliver);
    });
  }

  drained(): Promise<void> {
    return this.tail;
  }
}
