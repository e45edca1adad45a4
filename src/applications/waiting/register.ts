// Keeps the waiting list true, and shows it.
import { asWindow, targetOf } from "../../casts.ts";
import { SYSTEM_ID } from "../../constants.ts";
import type { Attempt } from "../../data/card/attempt.ts";
import { cardsAbout, openCards } from "../../data/card/log.ts";
import { isRolled } from "../../data/card/verdict.ts";
import { allCards, asCard, isItem, type Card } from "../../data/world.ts";
import { isFlying, landed } from "../../integrations/dice-so-nice.ts";
import { setting } from "../../settings.ts";
import { onAnyChange, onOwnershipChange } from "../watch.ts";
import type { FoundryWindow } from "../window.ts";
import { alertTo, alertToTurn, isTurnNew, takeNewItems } from "./alerts.ts";
import { closeUserConfig } from "./hero-item.ts";
import { readRolls } from "./last-roll.ts";
import { listedCards, readCard, readChoices, readTasks } from "./list.ts";
import { ownTurn } from "./own-turn.ts";
import { WaitingPanel } from "./panel.ts";
import { readStory } from "./story-item.ts";

/** After so many more messages, a fight's story is old news. */
const STORY_WITHIN = 50;

let panel: WaitingPanel | undefined;

/** Shows the list as it is now, everywhere. Six goblins hit at once are one redraw. */
export const showWaiting = foundry.utils.debounce(() => {
  const arrivals = takeNewItems();
  const hasNewTurn = alertToTurn(setting("waitingPanel").folded);
  alertTo(arrivals, setting("waitingPanel").folded);
  const arrival = arrivals.findLast(({ isQuiet }) => !isQuiet) ?? arrivals.at(-1);
  void (panel ??= new WaitingPanel()).refresh(arrival, hasNewTurn);
  // The GM screen shows the list too.
  void foundry.applications.instances.get("roc-gm-screen")?.render();
}, 0);

function recheckCard(card: Card, hasChanged = false): void {
  if ([readCard(card.id), readRolls(card, hasChanged)].includes(true)) showWaiting();
}

async function onCardChanged(message: unknown): Promise<void> {
  if (readStory(message) && game.ready) showWaiting();
  const card = asCard(message);
  if (!card || !game.ready) return;
  // Once a deleted card has left the log.
  await Promise.resolve();
  recheckCard(card, true);
  if (!isFlying(card)) return;
  await landed(card);
  recheckCard(card, true);
}

/** For a change that can bring any card into the list: a new role, or who owns an actor. */
function readLog(): void {
  if (!game.ready) return;
  readTasks();
  game.messages.contents.slice(-STORY_WITHIN).forEach(readStory);
  recheckListed(allCards());
}

/** For a change that can only alter or end what is listed. */
export function recheckListed(cards = listedCards()): void {
  for (const card of cards) recheckCard(card);
  showWaiting();
}

/**
 * The odds of a roll that is still to come follow its actor, and the roll may cease to be due, or fall due again. A fumbled
 * trap can be sprung only while it is armed.
 */
export function recheckRolls(uuids: Set<string>): void {
  const isTheirs = (attempt: Attempt): boolean => !isRolled(attempt) && uuids.has(attempt.actor.uuid);
  const cards = openCards().filter(({ system }) => system.attempts.some(isTheirs));
  const atTraps = [...uuids].flatMap(cardsAbout).filter(({ system }) => system.trap);
  if (cards.length || atTraps.length) recheckListed([...cards, ...atTraps]);
}

export const recheckChoices = foundry.utils.debounce(async () => {
  if (game.ready && (await readChoices())) showWaiting();
}, 0);

const recheckTasks = foundry.utils.debounce(() => {
  if (!game.ready) return;
  readTasks();
  showWaiting();
}, 0);

/** Votes and rolls that wait offer what can be used once a game session. */
export const recheckSession = (): void => recheckListed(openCards());

/** A turn shows health, chances and distances, so nearly any change can alter it. Between turns, none is drawn. */
const recheckTurn = foundry.utils.debounce(() => {
  if (!game.ready) return;
  if (isTurnNew()) showWaiting();
  else if (ownTurn()) void panel?.render();
}, 0);

function watchTurns(): void {
  onAnyChange(["Combat", "Combatant", "Actor", "Item", "ActiveEffect", "Token", "Wall"], recheckTurn);
  for (const hook of ["targetToken", "canvasReady", "updateScene"] as const) Hooks.on(hook, recheckTurn);
}

export function registerWaiting(): void {
  closeUserConfig();
  watchTurns();
  onAnyChange(["ChatMessage"], onCardChanged);
  Hooks.once("ready", () => void setTimeout(readLog));
  // Who is connected decides only whose a roll or a vote is.
  Hooks.on("userConnected", () => void setTimeout(() => game.ready && recheckListed(openCards())));
  onAnyChange(["Item"], (item) => isItem(item, "task") && recheckTasks());
  onOwnershipChange(readLog);
  Hooks.on("updateUser", (_user, changed) => {
    if ("role" in changed) readLog();
  });
  Hooks.once("ready", recheckChoices);
  onAnyChange(["User", "Actor", "Item", "ActiveEffect"], recheckChoices);
  const recheckSoon = foundry.utils.debounce(() => recheckListed(), 0);
  for (const hook of ["deleteActor", "deleteToken", "deleteUser"] as const) Hooks.on(hook, recheckSoon);
  Hooks.on("renderApplicationV2", (window, element, _context, { isFirstRender }) => {
    if (!window.hasFrame || !isFirstRender) return;
    panel?.raise(false);
    // By then Foundry has given it its place, and has not yet painted it.
    if (element.matches(".roc-sheet")) requestAnimationFrame(() => panel?.makeRoom(asWindow<FoundryWindow>(window)));
  });
  document.addEventListener("pointerdown", (event) => panel?.raise(panel.element?.contains(targetOf(event))), {
    capture: true,
  });
  game.keybindings.register(SYSTEM_ID, "waiting", {
    name: "ROC.Waiting.goTo",
    editable: [{ key: "KeyN" }],
    onDown: () => panel?.takeFocus() ?? false,
  });
}
