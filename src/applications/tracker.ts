// Each combatant's actions and conditions, in Foundry's own combat tracker.
import { conditionLabel } from "../config.ts";
import { idsOf, isCharacter, type Character } from "../data/world.ts";
import { actingIn } from "../play/core/fight.ts";
import { press, showBusy } from "./busy.ts";
import { conditionsOn, conditionText } from "./conditions.ts";
import { releaseFocus } from "./focus.ts";
import { actionPips, pressPip } from "./pips.ts";
import { renderTemplate } from "./templates.ts";

/** Whoever cannot act has a mark in place of pips. */
function viewOf(actor: Character): object | undefined {
  const { isAwake, isDown, isDead } = actor.system;
  const borne = conditionsOn(actor);
  if (isAwake) return borne.length ? { ...actionPips(actor), borne } : actionPips(actor);
  const out = isDead ? "dead" : isDown ? "down" : "fainted";
  return { mark: conditionLabel(out), does: conditionText(out), borne: borne.filter(({ id }) => id !== out) };
}

async function addPips(row: HTMLElement): Promise<void> {
  const actor = game.combats.contents
    .map(({ combatants }) => combatants.get(row.dataset.combatantId ?? "")?.actor)
    .find(isCharacter);
  const view = actor && viewOf(actor);
  const html = view && (await renderTemplate("parts/pips", view));
  row.querySelector(".roc-pips")?.remove();
  if (!html) return;
  row.querySelector(".token-name")?.insertAdjacentHTML("beforeend", html);
  for (const button of row.querySelectorAll<HTMLElement>(".roc-pips button")) {
    button.addEventListener("click", (event) => {
      // The row itself would select the token.
      event.stopPropagation();
      void press(button, event, () => pressPip(button));
    });
    releaseFocus(button);
  }
  showBusy(row);
}

function markRows(tracker: HTMLElement): void {
  const acting = idsOf(game.combats.filter(({ started }) => started).flatMap(actingIn));
  for (const row of tracker.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")) {
    // Foundry marks only one of a group whose turn it is.
    if (acting.includes(row.dataset.combatantId ?? "")) row.classList.add("active");
    void addPips(row);
  }
}

const due = new WeakSet<HTMLElement>();

/** A tracker may be drawn once for each of many effects that end together. Only the drawing that is painted needs marks. */
export function showActionsInTracker(tracker: HTMLElement): void {
  if (due.has(tracker)) return;
  due.add(tracker);
  // A detached window has frames of its own.
  tracker.ownerDocument.defaultView?.requestAnimationFrame(() => {
    due.delete(tracker);
    markRows(tracker);
  });
}
