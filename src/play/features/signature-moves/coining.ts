// Naming a deed, which makes it a signature move.
import { asCreateData } from "../../../casts.ts";
import { iconPath, LIMITS } from "../../../constants.ts";
import type { Attempt } from "../../../data/card/attempt.ts";
import { chosenOn } from "../../../data/card/verdict.ts";
import type { Vote } from "../../../data/card/vote.ts";
import type { Signature } from "../../../data/item/signature.ts";
import { cardAt, characterAt, type Character, type SignatureMove } from "../../../data/world.ts";
import { isOneOf, readName } from "../../../input.ts";
import { Refusal } from "../../../refusal.ts";
import { asParagraphs } from "../../../rich-text.ts";
import { SIGNATURE_OPTIONS } from "../../../rules/signature-moves.ts";
import { needing, type ActionContext, type RunContext } from "../../core/card-action.ts";
import { decidesFor } from "../../core/party.ts";
import { enqueue, queueFor } from "../../core/queues.ts";
import { allOrRefusal, deleted, saveChanges, writeAll } from "../../core/writes.ts";
import { cardIdIn, rollName } from "../cool/session-use.ts";
import { areMovesOn, deedOf, hasRoomForMove, keptMoves, movesOf } from "./moves.ts";

interface Unnamed extends Pick<Signature, "option" | "session"> {
  attempt: Attempt;
  actor: Character;
  vote: Vote;
}

/** A vote that was chosen in an older format has no session, and one that a move stands for has none either. */
export function unnamedDeed({ facts, attempt }: Pick<ActionContext, "facts" | "attempt">): Unnamed | undefined {
  const vote = chosenOn(facts, attempt);
  if (!attempt || attempt.dropped || !vote || vote.coined || !areMovesOn()) return undefined;
  const [actor, { option, session }] = [characterAt(attempt.actor.uuid), vote];
  return actor && session !== null && isOneOf(option, SIGNATURE_OPTIONS)
    ? { attempt, actor, vote, option, session }
    : undefined;
}

/** The move that a referee made for this vote before it dropped, and so could not note on the card. */
export const moveBornOf = (actor: Character, roll: string): SignatureMove | undefined =>
  movesOf(actor).find(({ system }) => system.signature.roll === roll);

async function createMove(context: RunContext & Unnamed, name: string): Promise<void> {
  const { card, facts, intent, attempt, actor, vote, option, session } = context;
  const replaced = keptMoves(actor).find(({ id }) => id === intent.replaces);
  if (!replaced && !hasRoomForMove(actor)) throw new Refusal("noRoomForMove", { name: actor.name });
  const signature: Signature = {
    deed: deedOf(facts, attempt),
    option,
    stunt: vote.stunt,
    roll: rollName(card, vote),
    session,
    witnesses: vote.ballots.flatMap((ballot) => (ballot.vote === "yes" ? ballot.name : [])),
    order: (movesOf(actor)[0]?.system.signature.order ?? 0) + 1,
    replaces: replaced ? [replaced.id, ...replaced.system.signature.replaces] : [],
  };
  const system = { signature, uses: { max: 1, per: "session" }, description: asParagraphs(vote.pitch) };
  const data = asCreateData({ name, type: "ability", img: iconPath("signature"), system });
  await writeAll([data], (all) => actor.createEmbeddedDocuments("Item", all));
}

export const coinMove = needing(unnamedDeed, {
  icon: "signature",
  look: "cool",
  canUse: ({ actor, user }) => decidesFor(user, actor),
  async run(context) {
    const { card, intent, actor, vote, onFailure } = context;
    const [name, roll] = [readName(intent.name, LIMITS.moveName), rollName(card, vote)];
    // Two cards must not both take the last room.
    await enqueue(queueFor(actor, "items"), async () => {
      const born = moveBornOf(actor, roll);
      await (born ? saveChanges(born, { name }) : createMove(context, name));
    });
    onFailure(() => takeAway([actor], ({ system }) => system.signature.roll === roll));
    vote.coined = name;
  },
});

const takeAway = (actors: Character[], goes: (move: SignatureMove) => boolean): Promise<void> =>
  allOrRefusal(actors.flatMap(movesOf).filter(goes).map(deleted));

function isTakenBack({ system: { signature } }: SignatureMove): boolean {
  const card = cardAt(cardIdIn(signature.roll));
  return Boolean(
    card?.system.votes.some((vote) => rollName(card, vote) === signature.roll && vote.state === "takenBack"),
  );
}

/** Taking a vote back takes its move away. Deleting its card does not. */
export const takeAwayMoves = (actors: Character[]): Promise<void> => takeAway(actors, isTakenBack);
