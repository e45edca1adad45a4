// Which of the latest rolls did most for the party, or against it, and what the whole table may call that roll.
import type { Attempt } from "../../../data/card/attempt.ts";
import { idIn, stampOf, type Applied } from "../../../data/card/change.ts";
import { titleOf } from "../../../data/card/kinds/index.ts";
import type { CardData } from "../../../data/card/roll-card.ts";
import { eachUse, isRolled, leadAttempts, mainAttempt, outcomeOf, voteOn } from "../../../data/card/verdict.ts";
import { attemptTitle } from "../../../data/card/words.ts";
import { audienceOf, isBlind, isPrivate, isUnseen, publicFacts, publicName } from "../../../data/gate.ts";
import { asCard, cardAt, characterAt, type Card } from "../../../data/world.ts";
import { t } from "../../../i18n.ts";
import { sum } from "../../../rules/index.ts";
import { isFriend } from "../../core/party.ts";
import type { Credit, CurvePoint } from "./points.ts";

/** How many of the log's newest messages a turn's rolls are looked for in. */
const RECENT = 100;
const LONGEST_NAME = 120;

/** In points of health. A roll that changed nothing counts only if no other did. */
const WORTH = { faint: 10, vote: 5, fall: 3, effect: 3, roll: 0.1 };

/** One actor's roll or use, or a card that has neither, such as damage each turn. */
interface Effort {
  id: string;
  facts: CardData;
  actor: CardData["actor"];
  attempt: Attempt | undefined;
  applied: Applied[];
  /** Its hits were applied, and have all been undone. */
  isTakenBack: boolean;
}

const isHit = ({ slot }: Applied): boolean => idIn(slot, "hit") !== undefined;

function effortsOn(all: CardData): Effort[] {
  const effort = (facts: CardData, attempt: Attempt | undefined): Effort => {
    const parts = [attempt, ...(facts.use?.targets ?? [])];
    const own = all.applied.filter(({ slot }) => parts.some((part) => part && slot.endsWith(`-${part.id}`)));
    const applied = own.filter(({ undone }) => !undone);
    const isTakenBack = own.some(isHit) && !applied.some(isHit);
    return { id: attempt?.id ?? "", facts, actor: attempt?.actor ?? facts.actor, attempt, applied, isTakenBack };
  };
  if (all.eachTurn) return [{ ...effort(all, undefined), applied: all.applied.filter(({ undone }) => !undone) }];
  if (eachUse(all).length) return eachUse(all).map((facts) => effort(facts, mainAttempt(facts)));
  return leadAttempts(all).flatMap((attempt) => (isRolled(attempt) ? effort(all, attempt) : []));
}

/** 1 for the party and −1 for a foe, which is also whoever has been cleared away since. */
function signOf(uuid: string): number {
  const actor = characterAt(uuid);
  return actor && isFriend(actor) ? 1 : -1;
}

/** Undefined unless a vote has passed. A signature move is such a vote, and goes by its name. */
function pitchOf({ facts, attempt }: Effort): string | undefined {
  const vote = attempt && voteOn(facts, attempt);
  return vote?.state === "passed" || vote?.state === "chosen" ? vote.coined || vote.pitch.trim() : undefined;
}

const hasFailed = ({ facts, attempt, applied }: Effort): boolean =>
  outcomeOf(facts, attempt) === "failure" && !applied.some(isHit);

/** What it did for the party, to those who `count`. */
function worthOf(effort: Effort, counts: (uuid: string) => boolean): number {
  const side = effort.actor.uuid ? signOf(effort.actor.uuid) : 0;
  const changes = effort.applied.flatMap((each) => each.changes).filter(({ uuid, actual }) => actual && counts(uuid));
  const done = changes.map(({ uuid, kind, subject, actual, before }) => {
    if (kind === "health")
      return signOf(uuid) * (actual + (before && before + actual ? 0 : Math.sign(actual) * WORTH.fall));
    // The pain of a risk, or of making it anyway, may faint the one who rolled.
    if (kind === "condition" && subject === "fainted") return -signOf(uuid) * WORTH.faint;
    return (kind === "condition" || kind === "effects") && !hasFailed(effort) ? side * WORTH.effect : 0;
  });
  const own = hasFailed(effort) ? -WORTH.roll : pitchOf(effort) === undefined ? WORTH.roll : WORTH.vote;
  return sum(done) + (counts(effort.actor.uuid) ? side * own : 0);
}

function shortened(words: string): string {
  const characters = Array.from(words);
  return characters.length > LONGEST_NAME ? `${characters.slice(0, LONGEST_NAME).join("")}…` : words;
}

/** Blank unless the whole table has seen the roll, and who made it. */
function wordsFor(card: Card, id: string): string {
  if (isPrivate(card) || isBlind(card) || audienceOf(card.system) !== "all") return "";
  const effort = effortsOn(publicFacts(card.system)).find((each) => each.id === id);
  if (!effort || isUnseen(effort.actor)) return "";
  const { facts, actor, attempt } = effort;
  const title = attempt && !facts.use && !facts.lastStand ? attemptTitle(attempt) : titleOf(facts);
  if (!actor.uuid) return title;
  const pitch = pitchOf(effort);
  const words = { name: publicName(actor), deed: shortened((!hasFailed(effort) && pitch) || title) };
  return t(`Story.roll.${hasFailed(effort) ? "failed" : pitch ? "pitched" : "plain"}`, words);
}

const recentCards = (): Card[] => game.messages.contents.slice(-RECENT).flatMap((message) => asCard(message) ?? []);

export const latestStamp = (): number => Math.max(0, ...recentCards().map(stampOf));

/**
 * Of the cards written since the curve's last point, so a hit counts in the turn in which it is applied. A roll that may
 * not be named still takes first place, or a lesser one would get its credit.
 */
export function creditsSince(
  curve: CurvePoint[],
  counts: (uuid: string) => boolean,
): Record<"up" | "down", Credit | null> {
  const credited = (card: Card, { id }: Effort): number =>
    curve.findLast(({ mover }) => mover?.card === card.id && mover.part === id)?.mover?.worth ?? 0;
  const ranked = recentCards()
    .filter((card) => stampOf(card) > (curve.at(-1)?.stamp ?? 0))
    .flatMap((card) =>
      effortsOn(card.system).flatMap((effort) => {
        const worth = worthOf(effort, counts);
        return effort.isTakenBack ? [] : { card, effort, worth, gain: worth - credited(card, effort) };
      }),
    )
    .toSorted((one, other) => other.gain - one.gain);
  const creditAt = (place: number, sign: number): Credit | null => {
    const best = ranked.at(place);
    if (!best || best.gain * sign <= 0 || !counts(best.effort.actor.uuid)) return null;
    const { card, effort, worth } = best;
    return { card: card.id, part: effort.id, text: wordsFor(card, effort.id), worth };
  };
  return { up: creditAt(0, 1), down: creditAt(-1, -1) };
}

/** The card has the last word while it is there: it may have won a vote since, or been revealed or concealed. */
export function creditText({ card: id, part, text }: Credit): string {
  const card = cardAt(id);
  return card ? wordsFor(card, part) : text;
}

/** The points without those that were taken between a credited hit and its undo. */
export function withoutUndone(curve: CurvePoint[]): CurvePoint[] {
  let undoneAt = 0;
  return curve.filter(({ mover, stamp }) => {
    const card = mover && cardAt(mover.card);
    if (card && effortsOn(card.system).some(({ id, isTakenBack }) => id === mover.part && isTakenBack))
      undoneAt = Math.max(undoneAt, stampOf(card));
    return stamp >= undoneAt;
  });
}
