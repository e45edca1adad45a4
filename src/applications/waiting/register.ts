// Keeps the waiting list true, and shows it.
import { targetOf } from "../../casts.ts";
import { SYSTEM_ID } from "../../constants.ts";
import type { Attempt } from "../../data/card/attempt.ts";
import { cardsAbout, openCards } from "../../data/card/log.ts";
import { isRolled } from "../../data/card/verdict.ts";
import { allCards, asCard, isItem, type Card } from "../../data/world.ts";
import { isFlying, landed } from "../../integrations/dice-so-nice.ts";
import { hasPendingVote } from "../../play/features/cool/votes.ts";
import { setting } from "../../settings.ts";
import { onAnyChange, onOwnershipChange } from "../window.ts";
import { alertTo, takeNewItems } from "./alerts.ts";
import { closeUserConfig } from "./hero-item.ts";
import { readRolls } from "./last-roll.ts";
import { listedCards, readCard, readChoices, readTasks } from "./list.ts";
import { WaitingPanel } from "./panel.ts";

let panel: WaitingPanel | undefined;

/** Shows the list as it is now, everywhere. Six goblins hit at once are one redraw. */
export const showWaiting = foundry.utils.debounce(() => {
  const arrivals = takeNewItems();
  alertTo(arrivals, setting("waitingPanel").folded);
  void (panel ??= new WaitingPanel()).refresh(arrivals.findLast(({ isQuiet }) => !isQuiet) ?? arrivals.at(-1));
  // The GM screen shows the list too.
  void foundry.applications.instances.get("roc-gm-screen")?.render();
}, 0);

function recheckCard(card: Card, hasChanged = false): void {
  if ([readCard(card.id), readRolls(card, hasChanged)].includes(true)) showWaiting();
}

async function onCardChanged(message: unknown): Promise<void> {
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

/** The game session also changes with each use of a once-a-session option, which only a vote shows. */
export const recheckSession = (): void => recheckListed(openCards().filter(hasPendingVote));

export function registerWaiting(): void {
  closeUserConfig();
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
  Hooks.on("renderApplicationV2", ({ hasFrame }, _element, _context, { isFirstRender }) => {
    if (hasFrame && isFirstRender) panel?.raise(false);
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
