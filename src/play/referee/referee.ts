// One tab of the active GM writes all shared state. Each card has a queue of its own, so a slow job holds up no other.
import { appliedTo } from "../../data/card/change.ts";
import { pendingAt } from "../../data/card/pending-changes.ts";
import { isRefereed, type CardData } from "../../data/card/roll-card.ts";
import { allCards, cardAt, type Card } from "../../data/world.ts";
import { landed } from "../../integrations/dice-so-nice.ts";
import { notifyOnRefusal, Refusal } from "../../refusal.ts";
import { saveSetting, setting } from "../../settings.ts";
import { cardActionNamed, features, intentNamed, jobNamed } from "../core/feature.ts";
import { announceCardAction } from "../core/hooks.ts";
import { answer, askForPatience, listenForIntents, ping, PING, replyTo, type SentIntent } from "../core/intents.ts";
import { isNewerWorld } from "../core/preconditions.ts";
import { enqueue, queuedWorkDone, queueFor, queueForCard, type Queue } from "../core/queues.ts";
import { TAB } from "../core/update-options.ts";
import { allOrNothing, saveChanges } from "../core/writes.ts";
import { isGone, recoverCard } from "../history/apply-change.ts";
import { CardRoller } from "../roll/card-roller.ts";
import { commit, needsAutomation, runAutomation } from "./commit.ts";
import { finishJobsOf, startJob } from "./jobs.ts";

/** A retry comes within seconds, but a whole table may click in between. */
const REMEMBERED_INTENTS = 50;

/** An action that names no slot, such as a refund, stands for the slot of its own name. */
function whyNot(facts: CardData, slot: string): Refusal {
  const pending = pendingAt(facts, slot);
  return new Refusal(pending && !appliedTo(facts, slot) && isGone(pending) ? "gone" : "notNow");
}

/** The referee's answer to one intent: check the sender's right, change a copy of the facts, and write it back. */
async function handleIntent(intent: SentIntent, user: User.Implementation): Promise<void> {
  const [name, action] = [intent.action, cardActionNamed(intent.action)];
  const [handle, job] = [intentNamed(name), jobNamed(name)];
  if (job) return startJob(job, intent, user);
  if (handle) return handle(intent, user);
  if (!action) throw new Refusal("notNow");
  const card = cardAt(String(intent.card));
  if (!card) throw new Refusal("cardGone");
  if (card.system.intents.includes(intent.id)) return;

  const facts = card.system.copyOfFacts();
  const attempt = facts.attempts.find(({ id }) => id === intent.attempt);
  const slot = typeof intent.slot === "string" ? intent.slot : "";
  const context = { card, facts, user, attempt, slot };
  if ((intent.attempt && !attempt) || !action.canUse(context)) throw whyNot(facts, slot || name);

  const roller = new CardRoller(facts);
  const partlyRefused = await allOrNothing(async (onFailure) => {
    onFailure(() => recoverCard(card));
    const refusal = await action.run({ ...context, intent, roller, onFailure });
    facts.intents = [...facts.intents, intent.id].slice(-REMEMBERED_INTENTS);
    await commit(card, roller, { user });
    return refusal;
  });
  try {
    await runAutomation(card);
  } finally {
    announceCardAction(name, card, { user, attempt, slot });
  }
  if (partlyRefused) throw partlyRefused;
}

/** How long the GM's other tab waits for a sign of life from the referee's before it takes over. */
const TAKEOVER = 2000;
/** How long a new referee waits for the last one to finish the job in hand. */
const HANDOVER = 1500;

/** The queue of the jobs that belong to no card. */
const TABLE = Symbol("table");
const TAKING_OVER = Symbol("taking over");

/** No job starts while this tab is taking over. */
let takingOver: Promise<unknown> = Promise.resolve();
/** The ids of the intents that have been heard and not yet answered. */
const unanswered = new Set<string>();

const isReferee = (): boolean => setting("refereeTab") === TAB;

/** Runs a job from its queue, unless this tab has stopped being the referee by then. The GM is told if it is refused. */
export async function asReferee(job: () => Promise<void>, queue: Queue = TABLE): Promise<void> {
  if (!game.user.isGM) return;
  await takingOver;
  await enqueue(queue, () => (isReferee() ? notifyOnRefusal(job) : undefined));
}

const automateLater = (card: Card): Promise<void> =>
  landed(card).then(() => leaveToReferee(() => runAutomation(card), queueForCard(card.id)));

/** Both tabs of one GM pass `isActiveGM`, so a world setting names the one that referees. */
async function becomeReferee(): Promise<void> {
  const last = setting("refereeTab");
  if (!game.user.isActiveGM || last === TAB || isNewerWorld()) return;
  await Promise.all([last && replyTo(last, HANDOVER), saveSetting("refereeTab", TAB)]);
  if (!isReferee()) return;
  for (const feature of features) {
    await feature.recover?.();
    await finishJobsOf(feature);
  }
  for (const card of allCards().filter(needsAutomation)) void automateLater(card);
}

function takeOver(): Promise<void> {
  const done = enqueue(TAKING_OVER, () => notifyOnRefusal(becomeReferee));
  takingOver = Promise.allSettled([done]);
  return done;
}

let wasReferee = false;

/** Called when the setting changes: a tab that has lost the role says when its last job is done. */
export function handOver(): void {
  if (wasReferee && !isReferee()) void queuedWorkDone().then(() => answer({ id: TAB }));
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
export async function leaveToReferee(job: () => Promise<void>, queue: Queue = TABLE): Promise<void> {
  if (!isReferee() && game.user.isActiveGM) await takeOverIfSilent();
  await asReferee(job, queue);
}

async function handleAndAnswer(intent: SentIntent, sender: User.Implementation): Promise<void> {
  try {
    await handleIntent(intent, sender);
    answer(intent);
  } catch (error) {
    answer(intent, error instanceof Refusal ? error : new Refusal("failed"));
    if (!(error instanceof Refusal)) throw error;
  }
}

/** A feature's own intent may wait for cards, so it never stands in a card's queue, whatever it names. */
function queueOf({ action, card }: SentIntent, sender: User.Implementation): Queue {
  if (cardActionNamed(action) && typeof card === "string") return queueForCard(card);
  return jobNamed(action)?.runsBesideOthers ? queueFor({ uuid: `User.${sender.id}` }, "jobs") : TABLE;
}

async function hear(intent: SentIntent, sender: User.Implementation): Promise<void> {
  if (intent.action === PING) return isReferee() ? answer(intent) : undefined;
  if (unanswered.has(intent.id)) return isReferee() ? askForPatience(intent) : undefined;
  unanswered.add(intent.id);
  await leaveToReferee(() => handleAndAnswer(intent, sender), queueOf(intent, sender)).finally(() =>
    unanswered.delete(intent.id),
  );
}

/** Called on every client for each new or changed card. */
export async function onCardChanged(card: Card): Promise<void> {
  if (game.user.isGM && needsAutomation(card)) await automateLater(card);
}

/** Foundry's own menu can reveal or conceal a card too. What a GM's reveal sets free then follows. */
export async function onVisibilityChanged(card: Card, changedBy: string): Promise<void> {
  if (game.users.get(changedBy)?.isGM)
    await leaveToReferee(() => commit(card, new CardRoller(card.system.copyOfFacts())), queueForCard(card.id));
}

/**
 * A new role would void the cards that a GM has refereed for themselves, or validate a player's own edits. Each card
 * still holds in memory the seal that counted under the old role, so the referee stores that one.
 */
async function keepSeals(): Promise<void> {
  const changed = allCards().filter((card) => isRefereed(card, card.system._source.seal) !== Boolean(card.system.seal));
  await Promise.all(changed.map((card) => saveChanges(card, { system: { seal: card.system.seal } })));
}

export function startReferee(): Promise<void> {
  listenForIntents((intent, sender) => void hear(intent, sender));
  Hooks.on("userConnected", (user, connected) => {
    if (user.isGM && !connected) void leaveToReferee(async () => {});
  });
  Hooks.on("updateUser", (_user, changed) => {
    if ("role" in changed) void leaveToReferee(keepSeals);
  });
  return takeOver();
}
