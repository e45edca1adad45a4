// Criticals and cool moments are recorded as they happen, so that they outlive the chat log.
import { attackOf } from "../../../data/card/attacks.ts";
import { audienceOf, isBlind, isPrivate } from "../../../data/card/audience.ts";
import type { CardData } from "../../../data/card/roll-card.ts";
import { chosenOn, criticalOf, voteOn } from "../../../data/card/verdict.ts";
import { attemptTitle } from "../../../data/card/words.ts";
import { publicName } from "../../../data/gate.ts";
import { allCards } from "../../../data/lookups.ts";
import type { Card } from "../../../data/types.ts";
import { t } from "../../../i18n.ts";
import { notifyOnRefusal } from "../../../refusal.ts";
import { setting, type Highlight } from "../../../settings.ts";
import { changeSetting } from "../../core/writes.ts";
import { sessionToRecord } from "./moments.ts";

const KEPT = 300;
/** They are saved in a lull, so that a click stays one write. */
const LULL = 30_000;

/** The changes to the record that have yet to be saved, oldest first. */
const unsaved: ((recorded: Highlight[]) => Highlight[])[] = [];

type Seen = Omit<Highlight, "session" | "card">;

function momentsOf(facts: CardData): Seen[] {
  if (audienceOf(facts) !== "all") return [];
  return facts.attempts.flatMap((attempt): Seen[] => {
    const title = (!attempt.cause && attackOf(facts, attempt).use?.name) || attemptTitle(attempt);
    const moment = { attempt: attempt.id, name: publicName(attempt.actor), title, pitch: "" };
    const critical = criticalOf(facts, attempt);
    const pitch = voteOn(facts, attempt)?.pitch ?? "";
    return [
      ...(critical ? [{ ...moment, kind: critical }] : []),
      ...(chosenOn(facts, attempt) ? [{ ...moment, kind: "cool" as const, pitch }] : []),
    ];
  });
}

/** What the whole table has seen on the card. */
export const highlightsOf = (card: Card, facts: CardData = card.system): Seen[] =>
  isPrivate(card) || isBlind(card, facts) ? [] : momentsOf(facts);

const isAmong = (moments: Seen[], { attempt, kind }: Seen): boolean =>
  moments.some((each) => each.attempt === attempt && each.kind === kind);

export async function saveHighlights(): Promise<void> {
  const changes = [...unsaved];
  await changeSetting("highlights", (recorded) => changes.reduce((all, change) => change(all), recorded));
  // Those that were refused are tried again with the next.
  unsaved.splice(0, unsaved.filter((change) => changes.includes(change)).length);
}

const saveSoon = foundry.utils.debounce(() => void notifyOnRefusal(saveHighlights), LULL);

/** Brings the record into line with the card. What was `known` before is no news, even if the record has let it go. */
export function recordHighlights(card: Card, known: Seen[] = []): void {
  const [moments, session] = [highlightsOf(card), sessionToRecord()];
  unsaved.push((recorded) => {
    const standing = recorded.filter((each) => each.card !== card.id || isAmong(moments, each));
    const old = [...known, ...standing.filter((each) => each.card === card.id)];
    const news = moments.filter((moment) => !isAmong(old, moment));
    return [...standing, ...news.map((moment) => ({ ...moment, card: card.id, session }))].slice(-KEPT);
  });
  saveSoon();
}

/** For a new referee: what was rolled while there was none, or what the last one had not saved. */
export function catchUpOnHighlights(): void {
  const { start } = setting("session");
  for (const card of allCards()) if (card.timestamp >= start && highlightsOf(card).length) recordHighlights(card);
}

export const highlightText = ({ kind, name, title, pitch }: Highlight): string =>
  t(kind === "cool" ? "Session.coolMoment" : `Session.critical.${kind}`, { name, title, pitch: pitch || title });

export const recapOf = (session: number): string[] =>
  setting("highlights")
    .filter((highlight) => highlight.session === session)
    .map(highlightText);
