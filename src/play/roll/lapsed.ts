// A save that has waited is made only while what called for it lasts: pain, an effect, or being Down.
import type { HistoryStep } from "../../data/actor/history.ts";
import type { Attempt } from "../../data/card/attempt.ts";
import { faintKey } from "../../data/card/change.ts";
import { isRolled } from "../../data/card/verdict.ts";
import { characterAt } from "../../data/lookups.ts";
import type { Card, Character } from "../../data/types.ts";
import { faintingAt, mustSaveAgainstFainting } from "../../rules/index.ts";
import { setting } from "../../settings.ts";
import { hasLastStand } from "../features/turns/last-stand.ts";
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

const isStillDown = (actor: Character, since: number): boolean =>
  actor.system.health.value === 0 &&
  !stepsOf(actor).some(({ what, order, actual }) => what === "health" && order > since && actual > 0);

export function hasLapsed(card: Card, attempt: Attempt): boolean {
  const actor = isRolled(attempt) ? undefined : characterAt(attempt.actor.uuid);
  if (!actor) return false;
  if (attempt.kind === "faint") return hasPainEased(card, attempt, actor);
  const { ending, lastStand } = card.system;
  const called = ending ?? lastStand;
  if (!called || attempt.cause) return false;
  const fights = game.combats.get(called.fight)?.combatants.some((each) => each.actor?.uuid === actor.uuid);
  if (!fights || actor.system.isDead) return true;
  if (lastStand) return !hasLastStand(actor) || !isStillDown(actor, lastStand.order);
  // It could only fail.
  if (!actor.system.isAwake && attempt.attribute !== "luck") return true;
  return !actor.appliedEffects.some(({ uuid }) => ending?.effects.includes(uuid ?? ""));
}
