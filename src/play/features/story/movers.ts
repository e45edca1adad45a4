// Which of the latest rolls did most for the party, or against it, and what the whole table may call that roll.
import type { Attempt } from "../../../data/card/attempt.ts";
import { stampOf, type Applied } from "../../../data/card/change.ts";
import { titleOf } from "../../../data/card/kinds/index.ts";
import type { CardData } from "../../../data/card/roll-card.ts";
import { eachUse, isRolled, leadAttempts, mainAttempt, outcomeOf, voteOn } from "../../../data/card/verdict.ts";
import { attemptTitle } from "../../../data/card/words.ts";
import { audienceOf, isBlind, isPrivate, isUnseen, publicFacts, publicName } from "../../../data/gate.ts";
import { asCard, cardAt, characterAt, type Card } from "../../../data/world.ts";
import { t } from "../../../i18n.ts";
import { sum } from "../../../rules/index.ts";
import { isFriend } from "../../core/party.ts";
import type { Mover } from "./points.ts";

/** How many of the log's newest messages a turn's rolls are looked for in. */
const RECENT = 100;
const LONGEST_NAME = 120;

/** In points of health. A roll that changed nothing counts only if no other did. */
const WORTH = { vote: 5, fall: 3, effect: 3, roll: 0.1 };

/** One actor's roll or use, or a card that has neither, such as damage each turn. */
interface Deed {
  id: string;
  facts: CardData;
  actor: CardData["actor"];
  attempt: Attempt | undefined;
  applied: Applied[];
}

function deedsOn(all: CardData): Deed[] {
  const standing = all.applied.filter(({ undone }) => !undone);
  const deed = (facts: CardData, attempt: Attempt | undefined): Deed => {
    const parts = [attempt, ...(facts.use?.targets ?? [])];
    const applied = standing.filter(({ slot }) => parts.some((part) => part && slot.endsWith(`-${part.id}`)));
    return { id: attempt?.id ?? "", facts, actor: attempt?.actor ?? facts.actor, attempt, applied };
  };
  if (all.eachTurn) return [{ ...deed(all, undefined), applied: standing }];
  if (eachUse(all).length) return eachUse(all).map((facts) => deed(facts, mainAttempt(facts)));
  return leadAttempts(all).flatMap((attempt) => (isRolled(attempt) ? deed(all, attempt) : []));
}

/** 1 for the party and −1 for a foe, which is also whoever has been cleared away since. */
function signOf(uuid: string): number {
  const actor = characterAt(uuid);
  return actor && isFriend(actor) ? 1 : -1;
}

/** Undefined unless a vote has passed. A signature move is such a vote, and goes by its name. */
function pitchOf({ facts, attempt }: Deed): string | undefined {
  const vote = attempt && voteOn(facts, attempt);
  return vote?.state === "passed" || vote?.state === "chosen" ? vote.coined || vote.pitch.trim() : undefined;
}

const hasFailed = ({ facts, attempt, applied }: Deed): boolean =>
  outcomeOf(facts, attempt) === "failure" && !applied.some(({ slot }) => slot.startsWith("hit-"));

/** What it did for the party, to those who `count`. */
function worthOf(deed: Deed, counts: (uuid: string) => boolean): number {
  const side = deed.actor.uuid ? signOf(deed.actor.uuid) : 0;
  const changes = deed.applied.flatMap((each) => each.changes).filter(({ uuid, actual }) => actual && counts(uuid));
  const done = changes.map(({ uuid, kind, actual, before }) => {
    if (kind === "health")
      return signOf(uuid) * (actual + (before && before + actual ? 0 : Math.sign(actual) * WORTH.fall));
    return (kind === "condition" || kind === "effects") && !hasFailed(deed) ? side * WORTH.effect : 0;
  });
  const own = hasFailed(deed) ? -WORTH.roll : pitchOf(deed) === undefined ? WORTH.roll : WORTH.vote;
  return sum(done) + (counts(deed.actor.uuid) ? side * own : 0);
}

const shortened = (words: string): string => (words.length > LONGEST_NAME ? `${words.slice(0, LONGEST_NAME)}…` : words);

/** Blank unless the whole table has seen the roll, and who made it. */
function wordsFor(card: Card, id: string): string {
  if (isPrivate(card) || isBlind(card) || audienceOf(card.system) !== "all") return "";
  const deed = deedsOn(publicFacts(card.system)).find((each) => each.id === id);
  if (!deed || isUnseen(deed.actor)) return "";
  const { facts, actor, attempt } = deed;
  const title = attempt && !facts.use && !facts.lastStand ? attemptTitle(attempt) : titleOf(facts);
  if (!actor.uuid) return title;
  const pitch = pitchOf(deed);
  const words = { name: publicName(actor), deed: shortened((!hasFailed(deed) && pitch) || title) };
  return t(`Story.roll.${hasFailed(deed) ? "failed" : pitch ? "pitched" : "plain"}`, words);
}

const recentCards = (): Card[] => game.messages.contents.slice(-RECENT).flatMap((message) => asCard(message) ?? []);

export const latestStamp = (): number => Math.max(0, ...recentCards().map(stampOf));

export interface Movers {
  up: Mover | null;
  down: Mover | null;
}

/**
 * Of the cards written after `stamp`, so a hit counts in the turn in which it is applied. A roll that may not be named
 * still takes first place, or a lesser one would get its credit.
 */
export function moversSince(stamp: number, counts: (uuid: string) => boolean): Movers {
  const ranked = recentCards()
    .filter((card) => stampOf(card) > stamp)
    .flatMap((card) => deedsOn(card.system).map((deed) => ({ card, deed, worth: worthOf(deed, counts) })))
    .toSorted((one, other) => other.worth - one.worth);
  const moverAt = (place: number, sign: number): Mover | null => {
    const { card, deed, worth = 0 } = ranked.at(place) ?? {};
    if (!card || !deed || worth * sign <= 0 || !counts(deed.actor.uuid)) return null;
    return { card: card.id, part: deed.id, text: wordsFor(card, deed.id) };
  };
  return { up: moverAt(0, 1), down: moverAt(-1, -1) };
}

/** The card has the last word while it is there: it may have won a vote since, or been revealed or concealed. */
export function nameOfMover({ card: id, part, text }: Mover): string {
  const card = cardAt(id);
  return card ? wordsFor(card, part) : text;
}
