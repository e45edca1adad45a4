// Each combatant's actions, in Foundry's own combat tracker.
import { conditionLabel } from "../config.ts";
import { isCharacter } from "../data/guards.ts";
import { characterAt } from "../data/lookups.ts";
import type { Character } from "../data/types.ts";
import { giveActionBack } from "../play/rounds/rounds.ts";
import { press, showBusy } from "./busy.ts";
import { releaseFocus } from "./focus.ts";
import { actionPips } from "./sheets/character-view.ts";
import { renderTemplate } from "./templates.ts";

/** The `giveBack` action. */
export async function giveBack({ dataset }: HTMLElement): Promise<void> {
  const actor = characterAt(dataset.actor ?? "");
  if (actor && game.user.isGM) await giveActionBack(actor, dataset.kind === "attack");
}

/** Whoever cannot act has a mark in place of pips. */
function viewOf(actor: Character): object | undefined {
  const { isAwake, isDown } = actor.system;
  return isAwake ? actionPips(actor) : { mark: conditionLabel(isDown ? "down" : "fainted") };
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
      void press(button, event, () => giveBack(button));
    });
    releaseFocus(button);
  }
  showBusy(row);
}

export function showActionsInTracker(tracker: HTMLElement): void {
  for (const row of tracker.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")) void addPips(row);
}
