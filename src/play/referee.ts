// One tab of the active GM writes all shared state, one job at a time.
import { Refusal } from "../refusal.ts";
import { saveSetting, setting } from "../settings.ts";
import { allCards, cardAt, type Card } from "../models/kinds.ts";
import { landed, pause } from "./dice-so-nice.ts";
import { answer, listenForIntents, replyTo, type Intent } from "./intents.ts";
import { carryOut } from "./carry-out.ts";
import { recover } from "./recover.ts";
import { reportSalvage } from "./salvage.ts";
import { TAB } from "./save.ts";
import { adoptStandingFind, isSearch } from "./search.ts";
import { hasPendingVote, isUntended, needsTending, tend } from "./tend.ts";

/** How long the GM's other tab waits for the referee's before it takes over. */
const TAKEOVER = 3000;
/** How long a new referee waits for the last one to finish the job in hand. */
const HANDOVER = 1500;
/** A player who is back within this time has only reloaded, and has not left the vote. */
const RELOAD_GRACE = 3000;

const queue = new foundry.utils.Semaphore(1);
/** The ids of cards with a pending vote, so that nobody searches the chat log for them. */
const voting = new Set<string>();

export const isReferee = (): boolean => setting("refereeTab") === TAB;

export const cardsWithVotes = (): Card[] => [...voting].flatMap((id) => cardAt(id) ?? []);

/** Runs a job in its turn, unless this tab has stopped being the referee by then. */
export async function asReferee(job: () => Promise<void>): Promise<void> {
  if (game.user.isGM) await queue.add(async () => isReferee() && job());
}

const tendLater = (card: Card): Promise<void> => landed(card).then(() => asReferee(() => tend(card)));

/** Both tabs of one GM pass `isActiveGM`, so a world setting names the one that referees. */
function takeOver(): Promise<void> {
  return queue.add(async () => {
    const last = setting("refereeTab");
    if (!game.user.isActiveGM || last === TAB) return;
    await Promise.all([last && replyTo(last, HANDOVER), saveSetting("refereeTab", TAB)]);
    if (!isReferee()) return;
    await reportSalvage();
    await recover();
    for (const card of allCards().filter(needsTending)) void tendLater(card);
  });
}

let wasReferee = false;

/** Called when the setting changes: a tab that has lost the role says when its last job is done. */
export function handOver(): void {
  if (wasReferee && !isReferee()) void queue.add(() => answer({ id: TAB }));
  wasReferee = isReferee();
}

async function hear(intent: Intent, sender: User.Implementation): Promise<void> {
  if (!isReferee()) {
    if (!game.user.isActiveGM || (await replyTo(intent.id, TAKEOVER))) return;
    await takeOver();
  }
  await asReferee(async () => {
    try {
      await carryOut(intent, sender);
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
  if (isNew && isSearch(card.system)) await asReferee(() => adoptStandingFind(card));
  if (!(isReferee() || game.user.isActiveGM) || !needsTending(card)) return;
  await landed(card);
  if (isReferee()) return tendLater(card);
  await pause(TAKEOVER);
  if (game.messages.has(card.id) && isUntended(card)) await takeOver();
}

export async function recountVotes(): Promise<void> {
  await Promise.all(cardsWithVotes().map(tendLater));
}

export function startReferee(): Promise<void> {
  allCards().forEach(noteVotes);
  listenForIntents((intent, sender) => void hear(intent, sender));
  Hooks.on("userConnected", (user, connected) => {
    if (user.isGM && !connected) void takeOver();
    if (!connected) void pause(RELOAD_GRACE).then(recountVotes);
  });
  return takeOver();
}
