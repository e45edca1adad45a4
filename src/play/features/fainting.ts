// A fainting save that has waited is made only while its pain lasts.
import type { HistoryStep } from "../../data/actor/history.ts";
import type { Attempt } from "../../data/card/attempt.ts";
import { faintKey } from "../../data/card/change.ts";
import type { Card, Character } from "../../data/types.ts";
import { faintingAt, mustSaveAgainstFainting } from "../../rules/index.ts";
import { setting } from "../../settings.ts";
import type { Feature } from "../core/feature.ts";
import { isRestedOn, stepsOf } from "../history/history.ts";

/** Whether the pain is gone, has been rested on, or has since fallen short of calling for a save. */
function isEased(step: HistoryStep, steps: HistoryStep[]): boolean {
  const later = steps.slice(steps.indexOf(step) + 1).filter(({ undone }) => !undone);
  const fallsShort = ({ what, before, actual }: HistoryStep): boolean =>
    what === "pain" && !mustSaveAgainstFainting(step.before, before + actual);
  return faintingAt(step) !== "save" || isRestedOn(step, steps) || later.some(fallsShort);
}

function hasPainEased(card: Card, attempt: Attempt, actor: Character): boolean {
  if (!setting("surpassing")) return true;
  const steps = stepsOf(actor);
  const step = steps.find(({ faint }) => faint === faintKey(card.id, attempt.cause || attempt.id));
  // Pain that is older than the history can be judged only by what is left of it.
  return step ? isEased(step, steps) : !mustSaveAgainstFainting(0, actor.system.pain.value);
}

export const FAINTING = {
  hasLapsed: (card, attempt, actor) => attempt.kind === "faint" && hasPainEased(card, attempt, actor),
} satisfies Feature;
