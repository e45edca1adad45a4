// One tab of the active GM writes all shared state, one job at a time.
import { FORMAT } from "../../constants.ts";
import { allCards, cardAt } from "../../data/lookups.ts";
import type { Card } from "../../data/types.ts";
import { landed } from "../../integrations/dice-so-nice.ts";
import { Refusal } from "../../refusal.ts";
import { saveSetting, setting } from "../../settings.ts";
import { isNewerWorld } from "../migration/newer-format.ts";
import { reportSalvage } from "../migration/salvage.ts";
import { adoptStandingFind } from "../search/search.ts";
import { TAB } from "../update-options.ts";
import { hasPendingVote, needsAutomation, runAutomation } from "./automation.ts";
import { handleIntent } from "./handle-intent.ts";
import { answer, listenForIntents, ping, PING, replyTo, type SentIntent } from "./intents.ts";
import { recover } from "./recover.ts";

/** How long the GM's other tab waits for a sign of life from the referee's before it takes over. */
const TAKEOVER = 2000;
/** How long a new referee waits for the last one to finish the job in hand. */
const HANDOVER = 1500;

const queue = new foundry.utils.Semaphore(1);
/** The ids of cards with a pending vote, so that nobody searches the chat log for them. */
const voting = new Set<string>();

const isReferee = (): boolean => setting("refereeTab") === TAB;

const cardsWithVotes = (): Card[] => [...voting].flatMap((id) => cardAt(id) ?? []);

/** Runs a job in its turn, unless this tab has stopped being the referee by then. */
export async function asReferee(job: () => Promise<void>): Promise<void> {
  if (game.user.isGM) await queue.add(async () => isReferee() && job());
}

const automateLater = (card: Card): Promise<void> => landed(card).then(() => leaveToReferee(() => runAutomation(card)));

/** Both tabs of one GM pass `isActiveGM`, so a world setting names the one that referees. */
function takeOver(): Promise<void> {
  return queue.add(async () => {
    const last = setting("refereeTab");
    if (!game.user.isActiveGM || last === TAB || isNewerWorld()) return;
    await Promise.all([last && replyTo(last, HANDOVER), saveSetting("refereeTab", TAB)]);
    if (!isReferee()) return;
    if (setting("format") < FORMAT) await saveSetting("format", FORMAT);
    await reportSalvage();
    await recover();
    // Searches rolled while nobody refereed. One without a number may be older than the find.
    if (setting("standingFind").concealment !== null) for (const card of allCards()) await adoptStandingFind(card);
    for (const card of allCards().filter(needsAutomation)) void automateLater(card);
  });
}

let wasReferee = false;

/** Called when the setting changes: a tab that has lost the role says when its last job is done. */
export function handOver(): void {
  if (wasReferee && !isReferee()) void queue.add(() => answer({ id: TAB }));
  wasReferee = isReferee();
}

let standingBy: Promise<void> | undefined;

/** A slow referee is left alone: it answers a ping at once, however long its queue. */
function takeOverIfSilent(): Promise<void> {
  standingBy ??= ping(TAKEOVER)
    .then((alive) => (alive ? undefined : takeOver()))
    .finally(() => (standingBy = undefined));
  return standingBy;
}

/** For a job that every client hears of: the referee does it, and if there is none, the active GM becomes it. */
export async function leaveToReferee(job: () => Promise<void>): Promise<void> {
  if (!isReferee() && game.user.isActiveGM) await takeOverIfSilent();
  await asReferee(job);
}

async function hear(intent: SentIntent, sender: User.Implementation): Promise<void> {
  if (intent.action === PING) return isReferee() ? answer(intent) : undefined;
  await leaveToReferee(async () => {
    try {
      await handleIntent(intent, sender);
      answer(intent);
    } catch (error) {
      answer(intent, error instanceof Refusal ? error : new Refusal("failed"));
      if (!(error instanceof Refusal)) throw error;
    }
  });
}

function noteVotes(card: Card): void {
  if (hasPendingVote(card)) voting.add(card.id);
  else voting.delete(card.id);
}

/** Called on every client for each new or changed card. */
export async function watch(card: Card, isNew: boolean): Promise<void> {
  noteVotes(card);
  if (isNew && card.system.search) await leaveToReferee(() => adoptStandingFind(card));
  if (game.user.isGM && needsAutomation(card)) await automateLater(card);
}

export async function recountVotes(): Promise<void> {
  await Promise.all(cardsWithVotes().map(automateLater));
}

export function startReferee(): Promise<void> {
  allCards().forEach(noteVotes);
  listenForIntents((intent, sender) => void hear(intent, sender));
  Hooks.on("userConnected", (user, connected) => {
    if (user.isGM && !connected) void leaveToReferee(async () => {});
    if (!user.isGM && connected) void recountVotes();
  });
  Hooks.on("deleteUser", () => void recountVotes());
  return takeOver();
}
