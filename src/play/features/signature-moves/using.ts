// Using a signature move. Its roll waits on a card, and the referee gives it a vote that the table has passed already.
import type { Attempt } from "../../../data/card/attempt.ts";
import { coolOptionsOf } from "../../../data/card/damage.ts";
import { openCards } from "../../../data/card/log.ts";
import { pendingMove } from "../../../data/card/pending-changes.ts";
import type { CardData } from "../../../data/card/roll-card.ts";
import { mainAttempt } from "../../../data/card/verdict.ts";
import { newVote, type Vote } from "../../../data/card/vote.ts";
import { seesCard } from "../../../data/gate.ts";
import { characterAt, charactersAmong, type Card, type Character, type SignatureMove } from "../../../data/world.ts";
import { orProblem, Refusal } from "../../../refusal.ts";
import { needing, type ActionContext } from "../../core/card-action.ts";
import { mustHaveReferee } from "../../core/intents.ts";
import { mustBeSwitchedOn } from "../../core/preconditions.ts";
import { enqueue, queueFor } from "../../core/queues.ts";
import { applyChange } from "../../history/apply-change.ts";
import type { RollConfig } from "../../roll/config.ts";
import { costsOfUsing } from "../../roll/costs.ts";
import { readOwnDice, sendWithDice } from "../../roll/own-dice.ts";
import { mayRoll, ownRolls } from "../../roll/waiting-rolls.ts";
import { chargeAction } from "../attempts.ts";
import { isOfThisSession } from "../chronicle/lines.ts";
import { isOpenToCool } from "../cool/cool.ts";
import { deedOf, keptMoves, readyMoves, rollOfMove } from "./moves.ts";

function isItsRoll(facts: CardData, attempt: Attempt, actor: Character, move: SignatureMove): boolean {
  const [own, { kind, attribute, stat, skills, used }] = [move.system.signature.deed, deedOf(facts, attempt)];
  if (kind !== own.kind) return false;
  if (kind !== "use")
    return (
      attribute === own.attribute && stat === own.stat && skills.toSorted().join() === own.skills.toSorted().join()
    );
  const { item, reach } = orProblem(() => rollOfMove(actor, move));
  return used.key === (item?.id ?? reach);
}

const hasItsOption = (facts: CardData, attempt: Attempt, move: SignatureMove): boolean =>
  isOpenToCool(facts, attempt) && coolOptionsOf(facts, attempt, false).includes(move.system.signature.option);

/** The moves with which a roll that waits could be made. */
export function movesFor(facts: CardData, attempt: Attempt): SignatureMove[] {
  const actor = characterAt(attempt.actor.uuid);
  if (!actor) return [];
  return readyMoves(actor).filter(
    (move) => hasItsOption(facts, attempt, move) && isItsRoll(facts, attempt, actor, move),
  );
}

/** Whatever would make the referee turn the move down is refused before its roll has cost anything. */
export function mustBeReady({ actor, move, pitch }: RollConfig, facts: CardData): void {
  const attempt = mainAttempt(facts);
  if (!move) return;
  mustBeSwitchedOn("ruleOfCool");
  mustBeSwitchedOn("signatureMoves");
  if (!keptMoves(actor).includes(move)) throw new Refusal("moveRetired", { move: move.name });
  costsOfUsing(actor, move);
  if (!attempt || pitch !== undefined || !hasItsOption(facts, attempt, move)) throw new Refusal("noCool");
  mustHaveReferee();
}

export const sendMove = (card: Card, attempt: Attempt | undefined, move: SignatureMove): Promise<void> =>
  sendWithDice(card, { action: "useMove", card: card.id, attempt: attempt?.id, item: move.id });

/** The newest roll that waits for this user and is of the move's kind. One from an earlier game session may be forgotten. */
export function rollAwaiting(move: SignatureMove): { card: Card; attempt: Attempt } | undefined {
  return openCards()
    .filter((card) => seesCard(card) && isOfThisSession(card))
    .flatMap((card) => ownRolls(card).map((attempt) => ({ card, attempt })))
    .findLast(({ card, attempt }) => movesFor(card.system, attempt).includes(move));
}

/** A move that is used from a sheet makes that roll, if there is one, and resolves to its card. */
export async function answerWithMove(move: SignatureMove): Promise<Card | undefined> {
  const { card, attempt } = rollAwaiting(move) ?? {};
  if (card) await sendMove(card, attempt, move);
  return card;
}

/** The vote that the table has passed already. */
export function voteFor(attempt: Attempt, { name, system }: SignatureMove): Vote {
  const { option, stunt } = system.signature;
  return { ...newVote(attempt), pitch: name, state: "chosen", option, stunt };
}

function waitingRoll(context: ActionContext): { attempt: Attempt; moves: SignatureMove[] } | undefined {
  const { facts, attempt } = context;
  return attempt && mayRoll(context, attempt) ? { attempt, moves: movesFor(facts, attempt) } : undefined;
}

export const useMove = needing(waitingRoll, {
  icon: "signature",
  look: "cool",
  ownDice: "attempt",
  canUse: ({ moves }) => moves.length > 0,
  async run(context) {
    const { card, facts, intent, attempt, moves, user, roller } = context;
    const move = moves.find(({ id }) => id === intent.item);
    const [actor] = charactersAmong([move?.actor]);
    if (!move || !actor) throw new Refusal("notNow");
    const dice = readOwnDice(context, attempt, intent.dice);
    const vote = { ...voteFor(attempt, move), proposer: user.id ?? "" };
    await chargeAction(context, attempt);
    // Two cards must not both spend its one use.
    await enqueue(queueFor(actor, "costs"), () => {
      vote.move = { costs: costsOfUsing(actor, move) };
      return applyChange(card, facts, pendingMove(vote), "full");
    });
    facts.votes.push(vote);
    await roller.rollWaiting(attempt, dice);
  },
});
