// A fainting save that has waited is made only while the pain that called for it lasts.
import { isRest, type HistoryStep } from "../../data/actor/history.ts";
import type { Attempt } from "../../data/card/attempt.ts";
import { faintKey } from "../../data/card/change.ts";
import { isRolled } from "../../data/card/verdict.ts";
import { characterAt } from "../../data/lookups.ts";
import type { Card } from "../../data/types.ts";
import { faintingAt, mustSaveAgainstFainting } from "../../rules/index.ts";
import { setting } from "../../settings.ts";
import { stepsOf } from "../health/history.ts";

/** Whether the pain is gone, has been rested on, or has since fallen short of calling for a save. */
function isEased(step: HistoryStep, later: HistoryStep[]): boolean {
  const fallsShort = ({ what, before, actual }: HistoryStep): boolean =>
    what === "pain" && !mustSaveAgainstFainting(step.before, before + actual);
  return faintingAt(step) !== "save" || later.some((each) => !each.undone && (isRest(each.source) || fallsShort(each)));
}

export function hasLapsed(card: Card, attempt: Attempt): boolean {
  const actor = attempt.kind === "faint" && !isRolled(attempt) ? characterAt(attempt.actor.uuid) : undefined;
  if (!actor) return false;
  if (!setting("surpassing")) return true;
  const steps = stepsOf(actor);
  const place = steps.findIndex(({ faint }) => faint === faintKey(card.id, attempt.cause || attempt.id));
  const step = steps[place];
  // Pain that is older than the history can be judged only by what is left of it.
  return step ? isEased(step, steps.slice(place + 1)) : !mustSaveAgainstFainting(0, actor.system.pain.value);
}
