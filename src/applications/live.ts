// Keeps what is on screen true when something changes that its own document does not report.
import { onCanvas } from "../canvas/guard.ts";
import { relight } from "../canvas/light.ts";
import { redrawBars } from "../canvas/tokens.ts";
import { asCard, characterAt, everyActor, owns } from "../data/world.ts";
import { configureCampaign } from "../documents/campaign.ts";
import { alignOwnActors } from "../play/history/align.ts";
import { handOver, leaveToReferee } from "../play/referee/referee.ts";
import type { Refresh } from "../settings.ts";
import { painOf, redrawFor, redrawForAllOf } from "./cards/redraw.ts";
import { explainStatuses } from "./conditions.ts";
import { showActionsInTracker } from "./tracker.ts";
import { cardsToReactTo } from "./waiting/list.ts";
import { recheckChoices, recheckListed, recheckRolls, recheckSession, showWaiting } from "./waiting/register.ts";
import { onAnyChange, onOwnershipChange } from "./watch.ts";
import { refreshDialogs, refreshWindows } from "./window.ts";

/** Health and defense depend on `majorActions`, and ranks and tracks on the campaign, so every actor works them out afresh. */
function prepareActorsAgain(): void {
  for (const actor of everyActor()) actor.reset();
  redrawBars();
  void leaveToReferee(() => alignOwnActors("write"));
}

const REFRESHES: Record<Refresh, () => unknown> = {
  referee: handOver,
  config: configureCampaign,
  actors: prepareActorsAgain,
  light: () => game.scenes.current?.tokens.forEach(relight),
  windows: refreshWindows,
  tracker: () => ui.combat.render(),
  cards: () => redrawFor("table"),
  votes() {
    recheckSession();
    redrawFor("votes");
  },
  finds: () => redrawFor("finds"),
  panel: showWaiting,
  waiting: recheckListed,
  levels: recheckChoices,
};

export function onSettingChanged(what: Refresh): void {
  // Nothing has been drawn before `ready`.
  if (game.ready || what === "config" || what === "referee") REFRESHES[what]();
}

/** The topics, most of them UUIDs of documents, that have changed since the last redraw. */
const changedLately = new Set<string>();

/** Six goblins hit at once are one redraw. */
const redrawChanged = foundry.utils.debounce(() => {
  changedLately.forEach(redrawFor);
  recheckRolls(changedLately);
  refreshDialogs();
  changedLately.clear();
}, 0);

/** An offer to make it anyway stands on its card, and under the last roll in the panel. */
function onPainChanged(uuid: string): void {
  changedLately.add(painOf(uuid));
  if (game.ready && characterAt(uuid)?.hasPlayerOwner && owns(game.user, uuid)) showWaiting();
}

/** A change to an item, an effect or a token is a change to its actor too. */
function onDocumentChanged(document: unknown): void {
  if (document instanceof Actor || document instanceof Item) changedLately.add(document.uuid ?? "");
  if (document instanceof Item || document instanceof ActiveEffect) onDocumentChanged(document.parent);
  if (document instanceof ActiveEffect && document.statuses.size) onPainChanged(document.parent?.uuid ?? "");
  if (document instanceof TokenDocument) onDocumentChanged(document.actor);
  redrawChanged();
}

/** A document has come, gone or changed hands. */
function onPresenceChanged({ id }: { id: string | null }): void {
  if (id) setTimeout(() => redrawForAllOf(id));
}

function watchDocuments(): void {
  onAnyChange(["Actor", "Item", "ActiveEffect"], onDocumentChanged);
  for (const hook of ["deleteActor", "deleteItem", "createToken", "deleteToken", "deleteScene"] as const)
    Hooks.on(hook, onPresenceChanged);
  onOwnershipChange(onPresenceChanged);
  // The saves that a fight's turns called for lapse with it.
  Hooks.on("deleteCombat", ({ combatants }) => combatants.forEach(({ actor }) => onDocumentChanged(actor)));
  Hooks.on("deleteCombatant", ({ actor }) => onDocumentChanged(actor));
  Hooks.on("updateToken", (token, changed) => {
    if ("disposition" in changed) onDocumentChanged(token);
  });
}

/** A line of a sheet's history goes by its card for its title and its Undo. */
function redrawHistories(message: ChatMessage.Implementation): void {
  const changes = asCard(message)?.system.applied.flatMap((applied) => applied.changes) ?? [];
  for (const uuid of new Set(changes.map((change) => change.uuid))) characterAt(uuid)?.render();
}

/** The chance to react ends as the next turn starts. */
const onTimePassed = foundry.utils.debounce(() => {
  redrawFor("turn");
  if (cardsToReactTo().length) recheckListed(cardsToReactTo());
}, 0);

export function registerLiveUpdates(): void {
  for (const hook of ["updateCombat", "deleteCombat", "updateWorldTime"] as const) Hooks.on(hook, onTimePassed);
  for (const hook of ["updateChatMessage", "deleteChatMessage"] as const) Hooks.on(hook, redrawHistories);
  Hooks.on("renderCombatTracker", (_tracker, html) => showActionsInTracker(html));
  Hooks.on("renderTokenHUD", (hud, html) => {
    explainStatuses(html);
    void onCanvas(async () => (await import("./hud.ts")).offerActions(hud, html));
  });
  Hooks.on("userConnected", ({ id }) => void setTimeout(() => ["votes", "players", id ?? ""].forEach(redrawFor)));
  watchDocuments();
  Hooks.on("updateActor", ({ uuid }, changed) => {
    if (foundry.utils.hasProperty(changed, "system.pain")) onPainChanged(uuid ?? "");
    if (foundry.utils.hasProperty(changed, "system.turn")) void ui.combat.render();
  });
  for (const hook of [
    "updateScene",
    "updateCombat",
    "deleteCombat",
    "createCombatant",
    "updateCombatant",
    "deleteCombatant",
    "updateWorldTime",
  ] as const) {
    Hooks.on(hook, refreshWindows);
  }
}
