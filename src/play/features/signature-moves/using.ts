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
import { enqueue, queueFor } from "../../core/writes.ts";
import { applyChange } from "../../history/apply-change.ts";
import type { RollConfig } from "../../roll/config.ts";
import { costsOfUsing } from "../../roll/costs.ts";
import { readOwnDice, sendWithDice } from "../../roll/own-dice.ts";
import { mayRoll, ownRolls } from "../../roll/waiting-rolls.ts";
import { chargeAction } from "../attempts.ts";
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

/** A move that is used from a sheet makes the newest roll of its kind that waits. Resolves to that card, if there is one. */
export async function answerWithMove(move: SignatureMove): Promise<Card | undefined> {
  const attemptOn = (card: Card): Attempt | undefined =>
    ownRolls(card).find((attempt) => movesFor(card.system, attempt).includes(move));
  const card = openCards().findLast((each) => seesCard(each) && attemptOn(each));
  if (card) await sendMove(card, attemptOn(card), move);
  return card;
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
    const [{ option, stunt }, dice] = [move.system.signature, readOwnDice(context, attempt, intent.dice)];
    const vote: Vote = {
      ...newVote(attempt),
      proposer: user.id ?? "",
      pitch: move.name,
      state: "chosen",
      option,
      stunt,
    };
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
