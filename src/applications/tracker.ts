// Each combatant's actions, in Foundry's own combat tracker.
import { isCharacter } from "../data/guards.ts";
import { characterAt } from "../data/lookups.ts";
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

async function addPips(row: HTMLElement): Promise<void> {
  const actor = game.combats.contents
    .map(({ combatants }) => combatants.get(row.dataset.combatantId ?? "")?.actor)
    .find(isCharacter);
  const actions = actor && actionPips(actor);
  const html = actions && (await renderTemplate("parts/pips", actions));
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
