import { t } from "../i18n.ts";
import { pause } from "../waits.ts";
import { ADVENTURE_CHECKS } from "./adventure.ts";
import { Bench, clearUp, leftovers, POLL, same, Skip, whisperOwnCards, type Check } from "./bench.ts";
import { CANVAS_CHECKS } from "./canvas.ts";
import { CARD_CHECKS } from "./cards.ts";
import { DATA_CHECKS } from "./data.ts";
import { EFFECT_CHECKS } from "./effects.ts";
import { MANNER_CHECKS } from "./manners.ts";
import { MOVING_CHECKS } from "./moving.ts";
import { WAITING_CHECKS } from "./waiting.ts";
import { WINDOW_CHECKS } from "./windows.ts";

export interface Finding {
  name: string;
  outcome: "passed" | "failed" | "skipped";
  detail: string;
}

const TIME_FOR_ONE = 15_000;
/** The rest of the minute is for clearing up. */
const TIME_FOR_ALL = 50_000;
const TIME_FOR_STRAGGLERS = 3000;

export const CHECKS = Object.entries<Check>({
  ...DATA_CHECKS,
  ...EFFECT_CHECKS,
  ...CARD_CHECKS,
  ...MOVING_CHECKS,
  ...MANNER_CHECKS,
  ...WINDOW_CHECKS,
  ...WAITING_CHECKS,
  ...CANVAS_CHECKS,
  ...ADVENTURE_CHECKS,
});

const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

async function attempt(name: string, work: () => unknown): Promise<Finding> {
  // Much of the system runs unawaited, and there a fault would show only as a change that never came.
  const uncaught: string[] = [];
  const note = ({ reason }: PromiseRejectionEvent): unknown => uncaught.push(messageOf(reason));
  addEventListener("unhandledrejection", note);
  try {
    await work();
    return { name, outcome: "passed", detail: "" };
  } catch (error) {
    const detail = [...new Set([messageOf(error), ...uncaught])].join(" · ");
    return { name, outcome: error instanceof Skip ? "skipped" : "failed", detail };
  } finally {
    removeEventListener("unhandledrejection", note);
  }
}

/** A check that uses up its own time has failed. One that finds the run's time used up says nothing of the system. */
async function before(endOfRun: number, work: () => unknown): Promise<void> {
  const end = Math.min(endOfRun, performance.now() + TIME_FOR_ONE);
  let finished: Promise<boolean> | undefined;
  while (performance.now() < end) {
    finished ??= Promise.resolve(work()).then(() => true);
    if (await Promise.race([finished, pause(POLL)])) return;
  }
  throw end < endOfRun ? new Error(t("SelfCheck.outOfTime")) : new Skip(t("SelfCheck.notRun"));
}

export async function runChecks(tell: (finding: Finding) => void): Promise<void> {
  const end = performance.now() + TIME_FOR_ALL;
  const begun: unknown[] = [];
  let bench = new Bench();
  const stopWhispering = whisperOwnCards(() => bench.keepsRolls);
  for (const [name, check] of CHECKS) {
    const own = (bench = new Bench());
    const work = (): unknown => (begun[begun.length] = check(own));
    tell(await attempt(name, () => before(end, work)));
    await own.end();
  }
  // A check that ran out of time may have a document on its way.
  await Promise.race([Promise.allSettled(begun), pause(TIME_FOR_STRAGGLERS)]);
  tell(await attempt("cleanUp", () => clearUp().then(() => same("selfCheck", leftovers(), []))));
  stopWhispering();
}
