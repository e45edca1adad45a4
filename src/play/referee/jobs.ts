/*
 * A job is an intent of several writes, such as a party's level. Its plan is stored before the first of them, under the
 * intent's id, in a setting that only a GM can write. It is removed after the last. So whichever referee finds it open
 * finishes it, and nobody starts it twice. core/feature.ts says what a feature's `Job` must do for that.
 */
import { asPlan } from "../../casts.ts";
import { notifyOnRefusal, Refusal } from "../../refusal.ts";
import { setting, type OpenJob } from "../../settings.ts";
import { jobNamed, type Feature, type Job } from "../core/feature.ts";
import { answer, type SentIntent } from "../core/intents.ts";
import { changeSetting } from "../core/writes.ts";

/** This tab's, whether or not they are stored yet. */
const underWay = new Map<string, OpenJob>();
/** The ids of those that are over, and still stored. */
const over = new Set<string>();

const leftOpen = (stored = setting("openJobs")): OpenJob[] =>
  stored.filter(({ id }) => !underWay.has(id) && !over.has(id));

/** Jobs that start or end during one write share the next. */
async function saveJobs(): Promise<void> {
  const saved = [...over];
  await changeSetting("openJobs", (stored) => [...leftOpen(stored), ...underWay.values()]);
  for (const id of saved) over.delete(id);
}

/** The plans of the open jobs that this function carries out. A new plan must allow for what they have yet to write. */
export const openPlans = <Plan>(carryOut: Job<Plan>["carryOut"]): Plan[] =>
  [...leftOpen(), ...underWay.values()]
    .filter(({ action }) => jobNamed(action)?.carryOut === carryOut)
    .map(({ plan }) => asPlan<Plan>(plan));

/**
 * If taking back is refused too, the job stays open. Its sender hears before it is closed, whoever finishes it: one who
 * has given up waiting would otherwise take the same intent for a retry.
 */
async function finish(open: OpenJob): Promise<void> {
  const { id, action, plan } = open;
  const job = jobNamed(action);
  underWay.set(id, open);
  try {
    await job?.carryOut(plan, id).catch(async (error: unknown) => {
      await job.takeBack?.(plan);
      over.add(id);
      answer(open, error instanceof Refusal ? error : new Refusal("failed"));
      throw error;
    });
    answer(open);
    await notifyOnRefusal(() => job?.afterwards?.(plan));
    over.add(id);
  } finally {
    underWay.delete(id);
    void notifyOnRefusal(saveJobs);
  }
}

async function finishLeftOpen(fits: (open: OpenJob) => boolean): Promise<void> {
  for (const open of leftOpen().filter(fits))
    if (leftOpen().some(({ id }) => id === open.id)) await notifyOnRefusal(() => finish(open));
}

export const finishJobsOf = ({ jobs = {} }: Feature): Promise<void> => finishLeftOpen(({ action }) => action in jobs);

export async function startJob(job: Job<unknown>, intent: SentIntent, sender: User.Implementation): Promise<void> {
  const { id, action } = intent;
  await finishLeftOpen((open) => jobNamed(open.action)?.carryOut === job.carryOut);
  if (leftOpen().some((open) => open.id === id)) throw new Refusal("notSaved");
  const plan = job.plan(intent, sender);
  if (plan === undefined) return;
  const open = { id, action, plan };
  underWay.set(id, open);
  await saveJobs().catch((error: unknown) => {
    underWay.delete(id);
    throw error;
  });
  await finish(open);
}

/** The id of one of a job's cards, so that posting it again is harmless. A job has up to ten. */
export const cardIdOf = (job: string, place = 0): string => `${job.slice(0, -1)}${place}`;
