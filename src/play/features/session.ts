// The game session: its start, and its end with a recap.
import { t } from "../../i18n.ts";
import { notifyOnRefusal } from "../../refusal.ts";
import { setting, type GameSession } from "../../settings.ts";
import type { Feature, Job } from "../core/feature.ts";
import { announce } from "../core/hooks.ts";
import { send, type SentIntent } from "../core/intents.ts";
import { mustBeGM } from "../core/preconditions.ts";
import { allOrNothing, changeSetting, type OnFailure } from "../core/writes.ts";
import { cardIdOf } from "../referee/jobs.ts";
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

async function announceInChat(note: Note, id: string, onFailure: OnFailure): Promise<void> {
  const card = await mustPostNote(note, { id });
  onFailure(() => card.delete());
}

const saveSession = (change: Partial<GameSession>): Promise<void> =>
  changeSetting("session", (session) => ({ ...session, ...change }));

/** The session that the GM saw when clicking, and whether it had ended by then. */
type Plan = Pick<GameSession, "number" | "ended">;

async function startSession({ number, ended }: Plan, job: string): Promise<void> {
  if (setting("session").number !== number) return;
  if (!ended) await endSession(number, job, { isUnasked: true });
  const session = { number: number + 1, start: Date.now(), ended: false, spent: [] };
  const [lines, description] = [await previously(number), await linkToPage(number)];
  await allOrNothing(async (onFailure) => {
    if (lines.length)
      await announceInChat({ title: t("Chronicle.previously"), lines, description }, cardIdOf(job, 1), onFailure);
    await announceInChat(
      { title: t("Session.started", { number: session.number }), lines: [t("Session.fresh")] },
      cardIdOf(job, 2),
      onFailure,
    );
    await saveSession(session);
  });
  announce("startSession", session);
}

/** `isUnasked` is for a session that ends because the next one starts. */
async function endSession(number: number, job: string, { isUnasked = false } = {}): Promise<void> {
  if (!isUnasked) await cancelVotes();
  if (!setting("session").ended) await recordThisSessionsCards();
  const recap = recapOf(number);
  await allOrNothing(async (onFailure) => {
    // From here on a line belongs to the next page, so none is left off this one.
    await saveSession({ ended: true });
    onFailure(() => saveSession({ ended: false }));
    // A module that refuses the journal must not keep the session from ending.
    const page = (!isUnasked || linesOfSession(number).length > 0) && (await notifyOnRefusal(() => writePage(number)));
    if (page) onFailure(() => page.delete());
    const [lines, description] = [recap.length ? recap : [t("Session.quiet")], await pageOrLink(number)];
    await announceInChat({ title: t("Session.recap", { number }), lines, description }, cardIdOf(job), onFailure);
  });
  announce("endSession", setting("session"));
}

/** Asks the referee, from any GM's client. */
export const changeSession = (action: "startSession" | "endSession"): Promise<void> =>
  send({ action, session: setting("session").number });

/** Two clicks name one session, so the second finds nothing to do. */
function planOf({ action, session }: SentIntent, sender: User.Implementation): Plan | undefined {
  mustBeGM(sender);
  const { number, ended } = setting("session");
  return session !== number || (ended && action === "endSession") ? undefined : { number, ended };
}

const STARTING: Job<Plan> = { plan: planOf, carryOut: startSession };
const ENDING: Job<Plan> = { plan: planOf, carryOut: ({ number }, job) => endSession(number, job) };

export const SESSIONS = { jobs: { startSession: STARTING, endSession: ENDING } } satisfies Feature;
