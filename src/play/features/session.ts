// The game session: its start, and its end with a recap.
import { t } from "../../i18n.ts";
import { notifyOnRefusal } from "../../refusal.ts";
import { setting, type GameSession } from "../../settings.ts";
import type { Feature, Job } from "../core/feature.ts";
import { announce } from "../core/hooks.ts";
import { send, type SentIntent } from "../core/intents.ts";
import { actorsInPlay } from "../core/party.ts";
import { mustBeGM } from "../core/preconditions.ts";
import { allOrNothing, changeSetting, type OnFailure } from "../core/writes.ts";
import { cardIdOf } from "../referee/jobs.ts";
import { isUsedThisSession } from "../roll/uses.ts";
import { mustPostNote, type Note } from "../roll/post.ts";
import { pageOrLink, previously, writePage } from "./chronicle/chronicle.ts";
import { linesOfSession, recapOf, recordThisSessionsCards } from "./chronicle/lines.ts";
import { linesWritten } from "./chronicle/store.ts";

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

/** Levels and loot are how a party gets ready. Any other line, or a use that a start would renew, comes of play. */
function isUnplayed(): boolean {
  const { number, start, ended, spent } = setting("session");
  if (start || ended || spent.length) return false;
  const isPreparation = linesOfSession(number).every(({ kind }) => kind === "level" || kind === "loot");
  return isPreparation && !actorsInPlay().some(({ items }) => items.some(isUsedThisSession));
}

/** The number of the session that the action leaves behind. A new world's first start leaves none, which is 0. */
const sessionLeftBy = (action: string): number =>
  action === "startSession" && isUnplayed() ? 0 : setting("session").number;

/** The session that the GM saw when clicking, and whether it had ended by then. */
type Plan = Pick<GameSession, "number" | "ended">;

async function startSession({ number, ended }: Plan, job: string): Promise<void> {
  if (setting("session").start && setting("session").number > number) return;
  if (!ended) await endSession(number, job, { isUnasked: true });
  const session = { number: number + 1, start: Date.now(), ended: false, spent: [] };
  // No later referee looks at a card from before this start.
  await recordThisSessionsCards();
  const description = await previously(number);
  await allOrNothing(async (onFailure) => {
    if (description)
      await announceInChat({ title: t("Chronicle.previously"), description }, cardIdOf(job, 1), onFailure);
    await announceInChat(
      { title: t("Session.started", { number: session.number }), lines: [t("Session.fresh")] },
      cardIdOf(job, 2),
      onFailure,
    );
    await saveSession(session);
  });
  announce("startSession", session);
}

/** Whatever waits goes on waiting, a vote too. `isUnasked` is for a session that ends because the next one starts. */
async function endSession(number: number, job: string, { isUnasked = false } = {}): Promise<void> {
  if (!setting("session").ended) await recordThisSessionsCards();
  await allOrNothing(async (onFailure) => {
    // From here on a line belongs to the next page, so none is left off this one.
    await saveSession({ ended: true });
    onFailure(() => saveSession({ ended: false }));
    await linesWritten();
    const recap = recapOf(number);
    // A module that refuses the journal must not keep the session from ending.
    const isDue = !isUnasked || linesOfSession(number).length > 0;
    const page = isDue && (await notifyOnRefusal(() => writePage(number, job)));
    if (page) onFailure(() => page.delete());
    const [lines, description] = [recap.length ? recap : [t("Session.quiet")], await pageOrLink(number)];
    await announceInChat({ title: t("Session.recap", { number }), lines, description }, cardIdOf(job), onFailure);
  });
  announce("endSession", setting("session"));
}

/** Asks the referee, from any GM's client. */
export const changeSession = (action: "startSession" | "endSession"): Promise<void> =>
  send({ action, session: sessionLeftBy(action) });

/** Two clicks name one session, so the second finds nothing to do. */
function planOf({ action, session }: SentIntent, sender: User.Implementation): Plan | undefined {
  mustBeGM(sender);
  const number = sessionLeftBy(action);
  const ended = setting("session").ended || number === 0;
  return session !== number || (ended && action === "endSession") ? undefined : { number, ended };
}

const STARTING: Job<Plan> = { plan: planOf, carryOut: startSession };
const ENDING: Job<Plan> = { plan: planOf, carryOut: ({ number }, job) => endSession(number, job) };

export const SESSIONS = { jobs: { startSession: STARTING, endSession: ENDING } } satisfies Feature;
