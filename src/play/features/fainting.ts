// A fainting save is made only while its pain lasts. A card calls for the save of its own pain, and this for typed pain.
import type { Attempt } from "../../data/card/attempt.ts";
import { slotOf } from "../../data/card/change.ts";
import type { Step } from "../../data/history/entry.ts";
import type { Card, Character } from "../../data/world.ts";
import { mustSaveAgainstFainting } from "../../rules/index.ts";
import { setting } from "../../settings.ts";
import type { Alignment, Feature } from "../core/feature.ts";
import { TAB } from "../core/update-options.ts";
import { stepsOf } from "../history/read.ts";
import { amending, writeHistory } from "../history/write.ts";
import { holdToPain } from "../roll/attempts.ts";
import { plan } from "../roll/plan.ts";
import { postCard } from "../roll/post.ts";

/** Whether the pain calls for a save, has not been rested on, and has not fallen short of calling for one since. */
function isSaveDue(pain: Step, steps: Step[]): boolean {
  const eases = ({ cause, account, undone, before, actual }: Step): boolean =>
    (cause.type === "rest" && !undone) ||
    (account === pain.account && actual < 0 && !mustSaveAgainstFainting(pain.before, before + actual));
  return setting("surpassing") && pain.calls === true && !steps.slice(steps.indexOf(pain) + 1).some(eases);
}

function hasLapsed(card: Card, attempt: Attempt, actor: Character): boolean {
  if (attempt.kind !== "faint") return false;
  const [steps, slot] = [stepsOf(actor), slotOf("faint", attempt.cause || attempt.id)];
  const pain = steps.find(({ save }) => save?.id === card.id && save.slot === slot);
  // Pain that is older than the history can be judged only by what is left of it.
  return pain
    ? !isSaveDue(pain, steps)
    : !setting("surpassing") || !mustSaveAgainstFainting(0, actor.system.pain.value);
}

/** The tab that typed the pain asks, or the one whose undo has made the save due. After a reload, the next to load does. */
async function askForSaves(actor: Character, why: Alignment): Promise<void> {
  const steps = actor.pack ? [] : stepsOf(actor);
  for (const pain of steps.filter((step) => step.unasked && isSaveDue(step, steps))) {
    if (!pain.cause.id.startsWith(TAB) && why !== "record" && why !== "load") continue;
    const facts = plan({ actor, kind: "faint" });
    for (const attempt of facts.attempts) holdToPain(attempt, pain.before + pain.actual);
    await postCard(facts, { id: pain.save?.id, actor });
    await writeHistory(
      actor,
      amending(({ key }) => key === pain.key, { unasked: false }),
    );
  }
}

export const FAINTING = { hasLapsed, afterAlign: askForSaves } satisfies Feature;
