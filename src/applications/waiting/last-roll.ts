// The user's last roll. Its card floats for five seconds, and deciding to call the rule of cool takes longer.
// A ruling or a group's verdict takes the same place.
import type { Attempt } from "../../data/card/attempt.ts";
import { stampOf } from "../../data/card/change.ts";
import { titleOf } from "../../data/card/kinds/index.ts";
import { isRolled, liveTargets, voteOn } from "../../data/card/verdict.ts";
import { attemptTitle } from "../../data/card/words.ts";
import { nameOf, seesCard, seesResult } from "../../data/gate.ts";
import { cardAt, owns, type Card } from "../../data/world.ts";
import { captioned, t } from "../../i18n.ts";
import { isFlying } from "../../integrations/dice-so-nice.ts";
import { hasPendingVote } from "../../play/features/cool/votes.ts";
import { saveSetting, setting, type LastRoll } from "../../settings.ts";
import { statusOf } from "../cards/attempt-view.ts";
import { offer } from "../cards/buttons.ts";
import { ballotsView, coinedText, voteStatus, type CoolView } from "../cards/cool-view.ts";
import { traitNotes } from "../cards/hit-view.ts";
import { groupVerdict } from "../cards/kind-views.ts";
import { leadWithFirst, offersOn } from "../cards/offers.ts";
import { toldOn, type Told } from "../cards/roll-view.ts";
import { showsResult, verdictOf } from "../cards/verdicts.ts";
import { alertToTold } from "./alerts.ts";

/** The lines told that are remembered. An older one would be told again, if its card is of this game session. */
const HEARD = 200;

/** The rolls of this user's that this page has met. */
const noted = new Set<string>();
let memory: LastRoll | undefined;

const recall = (): LastRoll => (memory ??= setting("lastRoll"));

const remember = foundry.utils.debounce(() => void saveSetting("lastRoll", recall()), 0);

const keyOf = (card: Card, attempt?: Attempt): string => `${card.id}-${attempt?.id ?? ""}`;

const isCurrent = (card: Card): boolean => stampOf(card) >= setting("session").start || hasPendingVote(card);

/** A GM owns every actor, and two players may share one, so it also counts who made the card. */
function isOwn(card: Card, attempt: Attempt): boolean {
  const { actor, cause } = attempt;
  // That a save was called for would give a blind roll's hit away.
  if (cause && !seesResult(card, attempt)) return false;
  if (game.user.isGM) return card.isAuthor && !cause && actor.uuid === card.system.actor.uuid;
  return (card.isAuthor || card.author?.isGM === true || cause !== "") && owns(game.user, actor.uuid);
}

/** How the card as a whole has ended: with a ruling that asks for nothing, or with a group's verdict. */
function endOf(card: Card): Told[] {
  const { declaration } = card.system;
  const group = groupVerdict(card);
  if (group) return [{ label: t("Told.group"), text: group.text }];
  const isFinal = declaration?.ruling === "done" || declaration?.ruling === "impossible";
  return isFinal ? [{ label: declaration.words, text: t(`Ruling.given.${declaration.ruling}`) }] : [];
}

/** What the GM tells is no news to the GM. */
const newsOn = (card: Card, attempt?: Attempt): Told[] => [
  ...endOf(card),
  ...(game.user.isGM ? [] : toldOn(card, attempt)),
];

/** This user's rolls on the card. `undefined` stands for the card itself, where it has news for one who has made none. */
function rollsOn(card: Card): (Attempt | undefined)[] {
  if (!seesCard(card)) return [];
  const { attempts, declaration, request } = card.system;
  const own = attempts.filter((each) => (isRolled(each) || voteOn(card.system, each)) && isOwn(card, each));
  const isConcerned = declaration ? card.isAuthor && !game.user.isGM : Boolean(request?.groupMode);
  return !own.length && isConcerned && newsOn(card).length ? [undefined] : own;
}

/**
 * A roll that is told something new is the last one again, even if that happened while its user was away. `hasChanged`
 * is false for a card that is only being read again. Returns whether the last roll may look different now.
 */
export function readRolls(card: Card, hasChanged: boolean): boolean {
  for (const attempt of rollsOn(card)) {
    const [key, { newest, heard }] = [keyOf(card, attempt), recall()];
    const isNew = !noted.has(key) && (hasChanged || card.timestamp > newest);
    noted.add(key);
    const told = isCurrent(card) ? newsOn(card, attempt).map(({ label, text }) => captioned(label, text)) : [];
    const news = told.filter((line) => !heard.includes(`${key} ${line}`));
    if (!isNew && !news.length) continue;
    memory = {
      key,
      newest: Math.max(newest, card.timestamp),
      heard: [...heard, ...news.map((line) => `${key} ${line}`)].slice(-HEARD),
    };
    remember();
    // Whoever has just rolled is looking at the result.
    if (!isNew || !attempt) alertToTold(news);
  }
  return recall().key.startsWith(card.id);
}

/** How the roll's vote stands, unless the list already asks this user to act on it. */
function voteView(card: Card, attempt: Attempt): CoolView | undefined {
  const vote = voteOn(card.system, attempt);
  const isListed = (["markAway", "voteYes", "chooseCool"] as const).some(
    (each) => offer(card, each, { attempt }).length,
  );
  if (!vote || isListed) return undefined;
  const ballots = vote.state === "open" ? ballotsView(card, attempt, vote)?.ballots : [];
  return { state: vote.state, status: voteStatus(attempt, vote), coined: coinedText(vote), ballots };
}

/** With the chat closed, this is where a player learns what a foe resists. The GM reads it beside Apply. */
function lessonsOf(card: Card, attempt: Attempt): Told[] {
  if (game.user.isGM || attempt.cause || !showsResult(card, attempt) || isFlying(card)) return [];
  return liveTargets(card.system).flatMap((target) =>
    traitNotes(card.system, target).map((text) => ({ label: nameOf(target), text })),
  );
}

function rollView(card: Card, attempt: Attempt): object {
  return {
    heading: t("Waiting.lastRoll"),
    name: nameOf(attempt.actor),
    ...((attempt.cause || !card.system.actor.uuid) && { title: attemptTitle(attempt) }),
    ...(showsResult(card, attempt)
      ? { verdict: verdictOf(card.system, attempt) }
      : { status: statusOf(card, attempt) }),
    offers: leadWithFirst(offersOn(card, attempt)),
    cool: voteView(card, attempt),
    propose: isRolled(attempt) ? offer(card, "proposeCool", { attempt }) : [],
  };
}

export function lastRollView(): ({ key: string } & Record<string, unknown>) | undefined {
  const { key } = recall();
  const card = cardAt(key.split("-")[0] ?? "");
  const rolls = card && isCurrent(card) ? rollsOn(card).filter((each) => keyOf(card, each) === key) : [];
  const [attempt] = rolls;
  if (!card || !rolls.length || attempt?.dropped) return undefined;
  return {
    key: [key, ...newsOn(card, attempt).map(({ text }) => text)].join(" "),
    message: card.id,
    heading: t("Waiting.news"),
    name: nameOf(card.system.actor),
    title: titleOf(card.system),
    told: [...endOf(card), ...toldOn(card, attempt), ...(attempt ? lessonsOf(card, attempt) : [])],
    ...(attempt && rollView(card, attempt)),
  };
}
