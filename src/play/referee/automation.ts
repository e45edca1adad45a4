// What follows from a card's facts without anybody asking: counted votes, saves called for, dice, automatic changes.
import { isBlind } from "../../data/card/audience.ts";
import { appliedTo, duesOf, faintingFrom, isOwed, type Due } from "../../data/card/pending-changes.ts";
import { lands } from "../../data/card/damage.ts";
import type { Attempt, Facts } from "../../data/card/schema.ts";
import { isPending, isRolled, leadAttempts, riskOf, saveFor } from "../../data/card/verdict.ts";
import { beingAt, owns, type Card } from "../../data/types.ts";
import { isFlying, lateDice } from "../../integrations/dice-so-nice.ts";
import { addAttempt, standingRisk, type Terms } from "../roll/attempts.ts";
import { announce } from "../hooks.ts";
import { save } from "../update-options.ts";
import { tellFind, withFind } from "../search/search.ts";
import { settle } from "../changes/apply-change.ts";
import { Cup } from "../roll/card-roller.ts";
import { countVotes } from "../cool/votes.ts";

/** A save that stops being due is dropped, not deleted, so that its dice stand if it falls due again. */
function callFor(facts: Facts, cause: { id: string }, uuid: string, terms: Terms, due: boolean): void {
  const called = saveFor(facts, cause, terms.kind);
  const actor = due && !called ? beingAt(uuid) : undefined;
  const attempt = actor ? addAttempt(facts, actor, { ...terms, cause: cause.id }) : called;
  if (!attempt) return;
  // Only somebody who was awake when the pain came makes a fainting save.
  attempt.dropped = !due || (attempt.kind === "faint" && attempt.helpless && !isRolled(attempt));
  // A soak's DL is the risk, and follows it.
  if (attempt.kind === "soak") attempt.difficulty = terms.difficulty ?? null;
}

function callForRiskSaves(facts: Facts, attempt: Attempt): void {
  const { uuid } = attempt.actor;
  const risk = riskOf(facts, attempt)?.amount ?? 0;
  const soaks = attempt.risk.to === "soak" && risk > 0 && appliedTo(facts, `risk-${attempt.id}`) !== undefined;
  callFor(facts, attempt, uuid, { kind: "soak", attribute: "str", difficulty: risk }, soaks);
  callFor(
    facts,
    attempt,
    uuid,
    { kind: "faint", attribute: "str", difficulty: 0 },
    faintingFrom(facts, attempt) === "save",
  );
}

/** Rolls the missing dice, and calls for the saves that are due. */
export async function ripen(cup: Cup): Promise<void> {
  const { facts } = cup;
  await cup.rollWhatIsMissing();
  const { attribute, difficulty } = facts.use.save;
  for (const target of attribute ? facts.targets : []) {
    const terms: Terms = { kind: "save", attribute, difficulty, risk: standingRisk() };
    callFor(facts, target, target.uuid, terms, lands(facts, target) === true);
  }
  for (const attempt of facts.attempts.filter(({ risk }) => risk.level !== null)) callForRiskSaves(facts, attempt);
  // A soak's new DL may tie.
  await cup.rollWhatIsMissing();
}

/** Writes the cup's facts to the card, with all that follows from them on the card itself. */
export async function commit(card: Card, cup: Cup, user: User.Implementation = game.user): Promise<void> {
  const { facts } = cup;
  // Deleting a card cancels whatever was under way on it.
  if (!game.messages.has(card.id)) return;
  await countVotes(cup);
  await ripen(cup);
  tellFind(card, facts);
  if (JSON.stringify(facts) === JSON.stringify(card.system.draft())) return;
  const waiting = new Set(card.system.attempts.filter((attempt) => !isRolled(attempt)).map(({ id }) => id));
  await save(card, { system: facts }, { dice: lateDice(cup, user) }).catch((error: unknown) => {
    if (game.messages.has(card.id)) throw error;
  });
  for (const attempt of facts.attempts)
    if (waiting.has(attempt.id) && isRolled(attempt)) announce("roll", card, attempt);
}

/** The referee acts with a GM's rights, so it does nothing unasked for a card that speaks for somebody else's actor. */
function isGenuine({ author, system }: Card): boolean {
  const actors = [system.actor, ...leadAttempts(system).map(({ actor }) => actor)];
  return author !== null && actors.every(({ uuid }) => owns(author, uuid));
}

function owed(card: Card, facts: Facts): Due[] {
  const dues = duesOf(facts).filter((due) => isOwed(facts, due));
  // A blind roll changes nothing by itself, or the change would give it away.
  return dues.filter((due) => appliedTo(facts, due.slot) || (!isBlind(card) && isGenuine(card)));
}

export const hasPendingVote = (card: Card): boolean => card.system.votes.some(isPending);

export function needsTending(card: Card): boolean {
  return hasPendingVote(card) || withFind(card, card.system) !== undefined || owed(card, card.system).length > 0;
}

/** Pain may call for a faint, and that for a condition: no chain is longer. */
const PASSES = 3;

export async function tend(card: Card): Promise<void> {
  for (let pass = 0; pass < PASSES && game.messages.has(card.id) && !isFlying(card) && needsTending(card); pass++) {
    const facts = card.system.draft();
    for (const due of owed(card, facts)) await settle(card, facts, due, appliedTo(facts, due.slot)?.scale ?? "full");
    await commit(card, new Cup(facts));
  }
}
