// Keeps what is on screen true when something changes that its own document does not report.
import { isItem } from "../data/guards.ts";
import { settleEveryone } from "../play/health/health.ts";
import { handOver, leaveToReferee } from "../play/referee/referee.ts";
import { RULE_OPTIONS, type SettingName } from "../settings.ts";
import { redrawFor } from "./cards/redraw.ts";
import { showActionsInTracker } from "./tracker.ts";
import { followSettingInList } from "./waiting/register.ts";
import { refreshWindows } from "./window.ts";

/** Health and defense depend on `majorActions`, so every actor works them out afresh. */
function prepareActorsAgain(): void {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));
  for (const actor of [...game.actors.contents, ...tokens.map((token) => token.actor)]) actor?.reset();
  void leaveToReferee(settleEveryone);
}

export function followSetting(name: SettingName): void {
  if (name === "refereeTab") return handOver();
  if (!game.ready) return;
  followSettingInList(name);
  if (name === "majorActions") prepareActorsAgain();
  if (name === "actionLimit") void ui.combat.render();
  if (name === "session") redrawFor("votes");
  if (name === "finds") redrawFor("finds");
  if (name === "hideNumbers" || RULE_OPTIONS.some((option) => option === name)) redrawFor("table");
  refreshWindows();
}

export function registerLiveUpdates(): void {
  Hooks.on("renderCombatTracker", (_tracker, html) => showActionsInTracker(html));
  Hooks.on("userConnected", () => void setTimeout(() => redrawFor("votes")));
  Hooks.on("updateActor", (_actor, changed) => {
    if (foundry.utils.hasProperty(changed, "system.turn")) void ui.combat.render();
  });
  for (const hook of ["updateItem", "deleteItem"] as const) {
    Hooks.on(hook, (item: Item.Implementation) => {
      if (isItem(item, "task")) setTimeout(() => redrawFor(item.uuid));
    });
  }
  for (const hook of [
    "updateCombat",
    "deleteCombat",
    "createCombatant",
    "deleteCombatant",
    "updateWorldTime",
  ] as const) {
    Hooks.on(hook, refreshWindows);
  }
}
