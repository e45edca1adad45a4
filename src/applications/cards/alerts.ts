// News from a card, for those who are not looking at it.
import { isPrivate } from "../../data/gate.ts";
import type { Card } from "../../data/world.ts";
import { captioned, t } from "../../i18n.ts";
import { voteStatus } from "./cool-view.ts";
import { verdictLines } from "./verdicts.ts";

const KEPT_LINES = 5;

/** What a screen reader has been told of each card. */
const told = new WeakMap<Card, string[]>();
let reader: HTMLElement | undefined;

/** All that this viewer could be told about the card now. */
function newsOf(card: Card): string[] {
  const votes = card.system.votes.flatMap((vote) => {
    const attempt = card.system.attempts.find(({ id }) => id === vote.attempt);
    const ballots = vote.ballots.map(({ name, vote: cast }) => captioned(name, t(`Cool.ballot.${cast}`)));
    return attempt && (vote.publicCard || !isPrivate(card)) ? [...ballots, voteStatus(attempt, vote)] : [];
  });
  return [...votes, ...verdictLines(card)];
}

/** A live region must be on the page before its first words. */
export function prepareReader(): void {
  reader = Object.assign(document.createElement("div"), { className: "roc-reader", role: "log", ariaLive: "polite" });
  document.body.append(reader);
}

export function readAloud(lines: string[]): void {
  if (!reader || !lines.length) return;
  reader.append(Object.assign(document.createElement("p"), { textContent: lines.join(". ") }));
  if (reader.childElementCount > KEPT_LINES) reader.firstElementChild?.remove();
}

export function readNews(card: Card): void {
  const news = newsOf(card);
  readAloud(news.filter((line) => !told.get(card)?.includes(line)));
  told.set(card, news);
}
