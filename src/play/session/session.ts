// The game session, and the once-a-session use that goes with it.
import { audienceOf, isBlind, isPrivate } from "../../data/card/audience.ts";
import { coolOf, criticalOf, isPending, voteOn } from "../../data/card/verdict.ts";
import type { Vote } from "../../data/card/vote.ts";
import { attemptTitle } from "../../data/card/words.ts";
import { publicName } from "../../data/gate.ts";
import { allCards, cardAt } from "../../data/lookups.ts";
import type { Card } from "../../data/types.ts";
import { t } from "../../i18n.ts";
import { Refusal } from "../../refusal.ts";
import { isOncePerSession } from "../../rules/index.ts";
import { saveSetting, setting } from "../../settings.ts";
import { announce } from "../hooks.ts";
import { postNote } from "../post.ts";
import { hasPendingVote } from "../referee/automation.ts";
import { commit } from "../referee/commit.ts";
import { send } from "../referee/intents.ts";
import { CardRoller } from "../roll/card-roller.ts";

export const hasSessionUse = (user: { id: string | null }, roll = ""): boolean =>
  !setting("session").spent.some((spent) => spent.user === user.id && spent.roll !== roll);

export const rollName = (card: Card, vote: Vote): string => `${card.id}-${vote.attempt}`;

export async function chargeSessionUse(roll: string, user: User.Implementation): Promise<void> {
  if (!hasSessionUse(user, roll)) throw new Refusal("sessionUseSpent", { name: user.name });
  const session = setting("session");
  if (hasSessionUse(user))
    await saveSetting("session", { ...session, spent: [...session.spent, { user: user.id ?? "", roll }] });
}

/** A use is charged before its card is written and refunded after, so a GM who drops between the two gives none away. */
export async function refundSessionUses(): Promise<void> {
  const session = setting("session");
  const spent = session.spent.filter(({ roll }) => {
    const card = cardAt(roll.split("-")[0] ?? "");
    const stands = (vote: Vote): boolean =>
      vote.state === "chosen" && vote.option !== "" && isOncePerSession(vote.option);
    // Deleting a card refunds nothing.
    return !card || card.system._source.votes.some((vote) => rollName(card, vote) === roll && stands(vote));
  });
  if (spent.length < session.spent.length) await saveSetting("session", { ...session, spent });
}

/** `current` is the session that the GM saw when clicking, so two clicks start one session. */
export async function startSession(current: unknown): Promise<void> {
  const { number } = setting("session");
  if (current !== number) return;
  const session = { number: number + 1, start: Date.now(), ended: false, spent: [] };
  await saveSetting("session", session);
  await postNote({ title: t("Session.started", { number: session.number }), lines: [t("Session.fresh")] });
  announce("startSession", session);
}

function highlights(card: Card): string[] {
  const facts = card.system;
  if (isPrivate(card) || isBlind(card) || audienceOf(facts) !== "all") return [];
  return facts.attempts.flatMap((attempt) => {
    const words = {
      name: publicName(attempt.actor),
      title: (!attempt.cause && facts.use?.name) || attemptTitle(attempt),
    };
    const [critical, cool] = [criticalOf(facts, attempt), coolOf(facts, attempt)];
    const pitch = voteOn(facts, attempt)?.pitch || words.title;
    return [
      ...(critical ? [t(`Session.critical.${critical}`, words)] : []),
      ...(cool ? [t("Session.coolMoment", { ...words, pitch })] : []),
    ];
  });
}

export async function endSession(current: unknown): Promise<void> {
  const session = setting("session");
  if (current !== session.number || session.ended) return;
  const cards = allCards();
  for (const card of cards.filter(hasPendingVote)) {
    const facts = card.system.draft();
    for (const vote of facts.votes.filter(isPending)) vote.state = "cancelled";
    await commit(card, new CardRoller(facts));
  }
  const lines = cards.filter(({ timestamp }) => timestamp >= session.start).flatMap(highlights);
  await saveSetting("session", { ...session, ended: true });
  await postNote({
    title: t("Session.recap", { number: session.number }),
    lines: lines.length ? lines : [t("Session.quiet")],
  });
  announce("endSession", setting("session"));
}

/** Asks the referee, from any GM's client. */
export const changeSession = (action: "startSession" | "endSession"): Promise<void> =>
  send({ action, session: setting("session").number });
