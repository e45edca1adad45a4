// The user's last roll. Its card floats for five seconds, and deciding to call the rule of cool takes longer.
import type { Attempt } from "../../data/card/attempt.ts";
import { titleOf } from "../../data/card/kinds/index.ts";
import { isRolled, voteOn } from "../../data/card/verdict.ts";
import { attemptTitle } from "../../data/card/words.ts";
import { nameOf, seesCard, seesResult } from "../../data/gate.ts";
import { cardAt, owns, type Card } from "../../data/world.ts";
import { captioned } from "../../i18n.ts";
import { isOfThisSession } from "../../play/features/chronicle/lines.ts";
import { statusOf } from "../cards/attempt-view.ts";
import { offer } from "../cards/buttons.ts";
import { ballotsView, voteStatus, type CoolView } from "../cards/cool-view.ts";
import { toldOn } from "../cards/roll-view.ts";
import { stakesOf } from "../cards/stakes.ts";
import { showsResult, verdictOf } from "../cards/verdicts.ts";
import { alertToTold } from "./alerts.ts";

/** This user's rolls, and what they had been told beside each. */
const noted = new Map<string, string[]>();
let last: { key: string; card: string; attempt: string } | undefined;

/** A GM owns every actor, and two players may share one, so it also counts who made the card. */
function isOwn(card: Card, attempt: Attempt): boolean {
  const { actor, cause } = attempt;
  // That a save was called for would give a blind roll's hit away.
  if (cause && !seesResult(card, attempt)) return false;
  if (game.user.isGM) return card.isAuthor && !cause && actor.uuid === card.system.actor.uuid;
  return (card.isAuthor || card.author?.isGM === true || cause !== "") && owns(game.user, actor.uuid);
}

/** A roll that is told something new is the last one again. Returns whether the last roll may look different now. */
export function readRolls(card: Card): boolean {
  for (const attempt of seesCard(card) && isOfThisSession(card) ? card.system.attempts : []) {
    const key = `${card.id}-${attempt.id}`;
    const isUnderWay = isRolled(attempt) || voteOn(card.system, attempt);
    if (!isUnderWay || !isOwn(card, attempt)) continue;
    const known = noted.get(key);
    const told = game.user.isGM ? [] : toldOn(card, attempt);
    const news = told.map(({ label, text }) => captioned(label, text)).filter((line) => !known?.includes(line));
    if (known && !news.length) continue;
    noted.set(key, [...(known ?? []), ...news]);
    last = { key: [key, ...told.map(({ text }) => text)].join(" "), card: card.id, attempt: attempt.id };
    if (known) alertToTold(news);
  }
  return last?.card === card.id;
}

/** How the roll's vote stands, unless the list already asks this user to act on it. */
function voteView(card: Card, attempt: Attempt): CoolView | undefined {
  const vote = voteOn(card.system, attempt);
  const isListed = (["markAway", "voteYes", "chooseCool"] as const).some(
    (each) => offer(card, each, { attempt }).length,
  );
  if (!vote || isListed) return undefined;
  const ballots = vote.state === "open" ? ballotsView(card, attempt, vote)?.ballots : [];
  return { state: vote.state, status: voteStatus(attempt, vote), ballots };
}

export function lastRollView(): ({ key: string } & Record<string, unknown>) | undefined {
  const card = last && cardAt(last.card);
  const attempt = card?.system.attempts.find(({ id }) => id === last?.attempt);
  if (!last || !card || !attempt || attempt.dropped || !seesCard(card) || !isOfThisSession(card)) return undefined;
  return {
    key: last.key,
    message: card.id,
    name: nameOf(attempt.actor),
    title: attempt.cause || !card.system.actor.uuid ? attemptTitle(attempt) : titleOf(card.system),
    ...(showsResult(card, attempt)
      ? { verdict: verdictOf(card.system, attempt) }
      : { status: statusOf(card, attempt) }),
    told: toldOn(card, attempt),
    cool: voteView(card, attempt),
    stakes: isRolled(attempt) && stakesOf(card, attempt),
    propose: isRolled(attempt) ? offer(card, "proposeCool", { attempt }) : [],
  };
}
