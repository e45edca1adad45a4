// Criticals and cool moments are recorded as they happen, so that they outlive the chat log.
import { audienceOf, isBlind, isPrivate } from "../../data/card/audience.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { coolOf, criticalOf, voteOn } from "../../data/card/verdict.ts";
import { attemptTitle } from "../../data/card/words.ts";
import { publicName } from "../../data/gate.ts";
import type { Card } from "../../data/types.ts";
import { t } from "../../i18n.ts";
import { setting, type Highlight } from "../../settings.ts";
import { changeSetting } from "../writes.ts";

const KEPT = 300;

type Moment = Omit<Highlight, "session" | "card">;

export function momentsOf(facts: CardData): Moment[] {
  if (audienceOf(facts) !== "all") return [];
  return facts.attempts.flatMap((attempt): Moment[] => {
    const title = (!attempt.cause && facts.use?.name) || attemptTitle(attempt);
    const moment = { attempt: attempt.id, name: publicName(attempt.actor), title, pitch: "" };
    const critical = criticalOf(facts, attempt);
    const pitch = voteOn(facts, attempt)?.pitch ?? "";
    return [
      ...(critical ? [{ ...moment, kind: critical }] : []),
      ...(coolOf(facts, attempt) ? [{ ...moment, kind: "cool" as const, pitch }] : []),
    ];
  });
}

/** What the whole table has seen on the card. */
export const highlightsOf = (card: Card): Moment[] => (isPrivate(card) || isBlind(card) ? [] : momentsOf(card.system));

const isAmong = (moments: Moment[], { attempt, kind }: Moment): boolean =>
  moments.some((each) => each.attempt === attempt && each.kind === kind);

/** Brings the record into line with the card. What was `known` before is no news, even if the record has let it go. */
export async function recordHighlights(card: Card, known: Moment[] = []): Promise<void> {
  const moments = highlightsOf(card);
  const ownOf = (all: Highlight[]): Highlight[] => all.filter((each) => each.card === card.id);
  // Most cards have none, and need not wait for the setting.
  if (!moments.length && !ownOf(setting("highlights")).length) return;
  await changeSetting("highlights", (recorded) => {
    const standing = recorded.filter((each) => each.card !== card.id || isAmong(moments, each));
    const news = moments
      .filter((moment) => !isAmong([...known, ...ownOf(standing)], moment))
      .map((moment) => ({ ...moment, card: card.id, session: setting("session").number }));
    return [...standing, ...news].slice(-KEPT);
  });
}

export function recapOf(session: number): string[] {
  return setting("highlights")
    .filter((highlight) => highlight.session === session)
    .map(({ kind, name, title, pitch }) =>
      t(kind === "cool" ? "Session.coolMoment" : `Session.critical.${kind}`, { name, title, pitch: pitch || title }),
    );
}
