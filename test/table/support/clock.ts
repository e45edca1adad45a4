// The table's time. It passes only while a test waits for something, and then jumps from one timer to the next.
import { setImmediate as turn } from "node:timers/promises";
import { vi } from "vitest";

const PATIENCE = 120_000;
const RETRIES = [0, 20, 100, 400, 1000, 1000, 2500, 5000, 5000];

export const startClock = () =>
  vi.useFakeTimers({ now: Date.UTC(2030, 0), toFake: ["setTimeout", "clearTimeout", "Date", "performance"] });

export const stopClock = () => vi.useRealTimers();

export async function until<Result>(work: Promise<Result> | Result, patience = PATIENCE): Promise<Result> {
  let done = false;
  const end = Date.now() + patience;
  const result = Promise.resolve(work);
  result.finally(() => (done = true)).catch(() => {});
  for (await turn(); ; await turn()) {
    if (done) return result;
    if (!vi.getTimerCount() || Date.now() > end) throw new Error("The table waits for something that never comes.");
    vi.advanceTimersToNextTimer();
  }
}

/** Lets this much of the table's time go by. */
export const wait = (milliseconds: number) =>
  until(new Promise((done) => setTimeout(done, milliseconds)), milliseconds);

/** Tries for 15 seconds of the table's time, as Playwright does in real ones. */
export async function eventually<Result>(attempt: () => Promise<Result> | Result): Promise<Result> {
  for (const milliseconds of RETRIES) {
    try {
      return await attempt();
    } catch {
      await wait(milliseconds);
    }
  }
  return attempt();
}
