// The game session, and the once-a-session use that goes with it.
import { isPending } from "../../../data/card/verdict.ts";
import type { Vote } from "../../../data/card/vote.ts";
import { allCards, cardAt } from "../../../data/lookups.ts";
import type { Card } from "../../../data/types.ts";
import { t } from "../../../i18n.ts";
import { notifyOnRefusal, Refusal } from "../../../refusal.ts";
import { setting, type GameSession } from "../../../settings.ts";
import { announce } from "../../core/hooks.ts";
import { send } from "../../core/intents.ts";
import { enqueue, queueForCard } from "../../core/queues.ts";
import { allOrNothing, changeSetting, type OnFailure } from "../../core/writes.ts";
import { hasPendingVote } from "../../referee/automation.ts";
import { commit } from "../../referee/commit.ts";
import { CardRoller } from "../../roll/card-roller.ts";
import { mustPostNote, type Note } from "../../roll/post.ts";
import { hasHappened, linkToPage, pageOrLink, previously, writePage } from "../chronicle/chronicle.ts";
import { recapOf, saveHighlights } from "../chronicle/highlights.ts";

export const hasSessionUse = (user: { id: string | null }, roll = ""): boolean =>
  !setting("session").spent.some((spent) => spent.user === user.id && spent.roll !== roll);

export const isOfThisSession = (card: Card): boolean => card.timestamp >= setting("session").start;

export const rollName = (card: Card, vote: Vote): string => `${card.id}-${vote.attempt}`;

type Spent = GameSession["spent"];

const changeSpent = (change: (spent: Spent) => Spent): Promise<void> =>
  changeSetting("session", (session) => ({ ...session, spent: change(session.spent) }));

/** A use is charged before its card is written, so a GM who drops between the two gives none away. */
export function chargeSessionUse(roll: string, user: User.Implementation): Promise<void> {
  return changeSpent((spent) => {
    if (!hasSessionUse(user, roll)) throw new Refusal("sessionUseSpent", { name: user.name });
    return hasSessionUse(user) ? [...spent, { user: user.id ?? "", roll, unfinished: true }] : spent;
  });
}

const cardOf = (roll: string): string => roll.split("-")[0] ?? "";

/** A use comes back only if its choice was never written, or the GM took it back. Deleting a card refunds nothing. */
function isRefunded({ roll, unfinished }: Spent[number]): boolean {
  const card = cardAt(cardOf(roll));
  const vote = card?.system.votes.find((each) => rollName(card, each) === roll);
  return vote?.state === "takenBack" || (unfinished === true && vote?.state === "passed");
}

/** Once a job on this card has ended. Without a card, it is for all that the last referee left. */
export async function finishSessionUses(card?: Card): Promise<void> {
  const isOpen = (use: Spent[number]): boolean =>
    (!card || cardOf(use.roll) === card.id) && (use.unfinished === true || isRefunded(use));
  if (!setting("session").spent.some(isOpen)) return;
  await changeSpent((spent) =>
    spent.flatMap((use) => (!isOpen(use) ? use : isRefunded(use) ? [] : { user: use.user, roll: use.roll })),
  );
}

async function announceInChat(note: Note, onFailure: OnFailure): Promise<void> {
  const card = await mustPostNote(note);
  onFailure(() => card.delete());
}

const saveSession = (change: Partial<GameSession>): Promise<void> =>
  changeSetting("session", (session) => ({ ...session, ...change }));

/** `current` is the session that the GM saw when clicking, so two clicks start one session. */
export async function startSession(current: unknown): Promise<void> {
  const { number } = setting("session");
  if (current !== number) return;
  await endSession(number, { isUnasked: true });
  const session = { number: number + 1, start: Date.now(), ended: false, spent: [] };
  const [lines, description] = [await previously(number), await linkToPage(number)];
  await allOrNothing(async (onFailure) => {
    if (lines.length) await announceInChat({ title: t("Chronicle.previously"), lines, description }, onFailure);
    await announceInChat(
      { title: t("Session.started", { number: session.number }), lines: [t("Session.fresh")] },
      onFailure,
    );
    await saveSession(session);
  });
  announce("startSession", session);
}

function cancelVotes(card: Card, isClosed: (vote: Vote) => boolean): Promise<void> {
  return enqueue(queueForCard(card.id), () => {
    const facts = card.system.draft();
    for (const vote of facts.votes.filter(isClosed)) vote.state = "cancelled";
    return commit(card, new CardRoller(facts));
  });
}

/** `isUnasked` is for a session that ends because the next one starts. */
export async function endSession(current: unknown, { isUnasked = false } = {}): Promise<void> {
  const { number, ended } = setting("session");
  if (current !== number || ended) return;
  // A vote that has passed keeps its choice, which may be waiting for just the next session's use.
  const isClosed = (vote: Vote): boolean => (isUnasked ? vote.state === "open" : isPending(vote));
  await Promise.all(
    allCards()
      .filter(hasPendingVote)
      .map((card) => cancelVotes(card, isClosed)),
  );
  await saveHighlights();
  const recap = recapOf(number);
  await allOrNothing(async (onFailure) => {
    // A module that refuses the journal must not keep the session from ending.
    const page = (!isUnasked || hasHappened(number)) && (await notifyOnRefusal(() => writePage(number)));
    if (page) onFailure(() => page.delete());
    const [lines, description] = [recap.length ? recap : [t("Session.quiet")], await pageOrLink(number)];
    await announceInChat({ title: t("Session.recap", { number }), lines, description }, onFailure);
    await saveSession({ ended: true });
  });
  announce("endSession", setting("session"));
}

/** Asks the referee, from any GM's client. */
export const changeSession = (action: "startSession" | "endSession"): Promise<void> =>
  send({ action, session: setting("session").number });
