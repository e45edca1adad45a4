// A fainting save that has waited is made only while its pain lasts.
import type { Attempt } from "../../data/card/attempt.ts";
import { slotOf } from "../../data/card/change.ts";
import type { Step } from "../../data/history/entry.ts";
import type { Card, Character } from "../../data/world.ts";
import { mustSaveAgainstFainting } from "../../rules/index.ts";
import { setting } from "../../settings.ts";
import type { Feature } from "../core/feature.ts";
import { stepsOf } from "../history/read.ts";

/** Whether the pain is gone, has been rested on, or has since fallen short of calling for a save. */
function hasPainEased(card: Card, attempt: Attempt, actor: Character): boolean {
  if (!setting("surpassing")) return true;
  const slot = slotOf("faint", attempt.cause || attempt.id);
  const steps = stepsOf(actor);
  const step = steps.find(({ save }) => save?.id === card.id && save.slot === slot);
  // Pain that is older than the history can be judged only by what is left of it.
  if (!step) return !mustSaveAgainstFainting(0, actor.system.pain.value);
  const eases = ({ cause, kind, undone, before, actual }: Step): boolean =>
    !undone &&
    (cause.type === "rest" ||
      (kind === step.kind && !mustSaveAgainstFainting(step.before, before + actual) && actual < 0));
  return !step.calls || steps.slice(steps.indexOf(step) + 1).some(eases);
}

export const FAINTING = {
  hasLapsed: (card, attempt, actor) => attempt.kind === "faint" && hasPainEased(card, attempt, actor),
} satisfies Feature;
