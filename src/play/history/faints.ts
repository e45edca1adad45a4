// A faint lasts while its pain calls for it. A card sees to its own; this sees to typed pain, and pain whose card is gone.
import type { Entry, HistoryStep } from "../../data/actor/history.ts";
import { cardIdIn } from "../../data/card/change.ts";
import { OUTRIGHT } from "../../data/card/pending-changes.ts";
import { cardAt } from "../../data/lookups.ts";
import type { Character } from "../../data/types.ts";
import { faintingAt } from "../../rules/index.ts";
import { setting } from "../../settings.ts";
import { plan } from "../roll/plan.ts";
import { postCard } from "../roll/post.ts";
import { addReason, hasReason, removeReasons } from "./conditions.ts";
import { amending, isRestedOn, stepsOf, writeHistory } from "./history.ts";

export const isOutright = (step: HistoryStep): boolean => step.what === "pain" && faintingAt(step) === "outright";

const isCardlessPain = ({ what, cause }: HistoryStep): boolean => what === "pain" && !cardAt(cardIdIn(cause));

/** The reasons for Fainted that this pain no longer gives. */
function lapsedReasons(step: HistoryStep, steps: HistoryStep[]): string[] {
  if (step.what !== "pain" || isOutright(step)) return [];
  const wasOutright = steps.some(({ key, amount }) => key === step.faint && amount === OUTRIGHT);
  return faintingAt(step) && !wasOutright ? [step.key] : [step.key, step.faint];
}

/** Whether this is the faint of a failed save, and ends only because that save is no longer due. */
export const isLapsing = (actor: Character, { key, amount }: Pick<Entry, "key" | "amount">): boolean =>
  amount !== OUTRIGHT &&
  hasReason(actor, key) &&
  stepsOf(actor).some((step) => step.faint === key && !faintingAt(step));

async function amend(actor: Character, keys: string[], change: (entry: Entry) => Partial<Entry>): Promise<void> {
  const isNamed = ({ key }: Entry): boolean => keys.includes(key);
  if (keys.length) await writeHistory(actor, amending(isNamed, change));
}

async function endLapsedFaints(actor: Character): Promise<void> {
  const steps = stepsOf(actor);
  const lapsedAmong = (some: HistoryStep[]): string[] => some.flatMap((step) => lapsedReasons(step, steps));
  const orphans = lapsedAmong(steps.filter(isCardlessPain));
  const standing = steps.filter(({ key, what, undone }) => what === "condition" && !undone && orphans.includes(key));
  const keys = standing.map(({ key }) => key);
  await amend(actor, keys, (entry) => ({ undone: true, lapsed: isLapsing(actor, entry) }));
  // Without a GM, no card is written.
  const lapsed = game.users.activeGM ? orphans : lapsedAmong(steps);
  await removeReasons(actor, (reason) => lapsed.includes(reason));
}

async function renewDueFaints(actor: Character): Promise<void> {
  const steps = stepsOf(actor);
  const keys = steps
    .filter((step) => isCardlessPain(step) && faintingAt(step) && !isRestedOn(step, steps))
    .map(({ faint }) => faint)
    .filter((faint) => steps.some(({ key, lapsed }) => key === faint && lapsed));
  for (const key of keys) await addReason(actor, "fainted", key);
  await amend(actor, keys, () => ({ undone: false, lapsed: false }));
}

/** Follows pain that has been counted anew. It writes nothing if the faints are right. */
export async function syncFaints(actor: Character): Promise<void> {
  await renewDueFaints(actor);
  await endLapsedFaints(actor);
}

async function askForSave(actor: Character, { faint }: HistoryStep): Promise<void> {
  await postCard(plan({ actor, kind: "faint" }), { id: cardIdIn(faint), actor });
}

export async function followNewPain(actor: Character, steps: HistoryStep[]): Promise<void> {
  if (!setting("surpassing")) return;
  for (const step of steps.filter(isCardlessPain)) {
    if (isOutright(step)) await addReason(actor, "fainted", step.key);
    else if (faintingAt(step) && actor.system.isAwake && !actor.pack) await askForSave(actor, step);
  }
}
