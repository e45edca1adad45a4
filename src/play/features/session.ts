// The game session: its start, and its end with a recap.
import { isPending } from "../../data/card/verdict.ts";
import type { Vote } from "../../data/card/vote.ts";
import { t } from "../../i18n.ts";
import { notifyOnRefusal } from "../../refusal.ts";
import { setting, type GameSession } from "../../settings.ts";
import type { Feature } from "../core/feature.ts";
import { announce } from "../core/hooks.ts";
import { send, type Intent } from "../core/intents.ts";
import { mustBeGM } from "../core/preconditions.ts";
import { allOrNothing, changeSetting, type OnFailure } from "../core/writes.ts";
import { mustPostNote, type Note } from "../roll/post.ts";
import { linkToPage, pageOrLink, previously, writePage } from "./chronicle/chronicle.ts";
import { linesOfSession, recapOf, recordThisSessionsCards } from "./chronicle/lines.ts";
import { cancelVotes } from "./cool/votes.ts";

declare module "../core/hooks.ts" {
  interface Announcements {
    startSession: [session: GameSession];
    endSession: [session: GameSession];
  }
}

async function announceInChat(note: Note, onFailure: OnFailure): Promise<void> {
  const card = await mustPostNote(note);
  onFailure(() => card.delete());
}

const saveSession = (change: Partial<GameSession>): Promise<void> =>
  changeSetting("session", (session) => ({ ...session, ...change }));

/** `current` is the session that the GM saw when clicking, so two clicks start one session. */
async function startSession(current: unknown): Promise<void> {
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

/** `isUnasked` is for a session that ends because the next one starts. */
async function endSession(current: unknown, { isUnasked = false } = {}): Promise<void> {
  const { number, ended } = setting("session");
  if (current !== number || ended) return;
  // A vote that has passed keeps its choice, which may be waiting for just the next session's use.
  const isClosed = (vote: Vote): boolean => (isUnasked ? vote.state === "open" : isPending(vote));
  await cancelVotes(isClosed);
  await recordThisSessionsCards();
  const recap = recapOf(number);
  await allOrNothing(async (onFailure) => {
    // A module that refuses the journal must not keep the session from ending.
    const page = (!isUnasked || linesOfSession(number).length > 0) && (await notifyOnRefusal(() => writePage(number)));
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

const byGM = (change: (current: unknown) => Promise<void>) => (intent: Intent, sender: User.Implementation) => {
  mustBeGM(sender);
  return change(intent.session);
};

export const SESSIONS = {
  intents: { startSession: byGM(startSession), endSession: byGM(endSession) },
} satisfies Feature;
