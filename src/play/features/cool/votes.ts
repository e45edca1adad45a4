import type { Attempt } from "../../../data/card/attempt.ts";
import { isPending, isRolled } from "../../../data/card/verdict.ts";
import type { Vote } from "../../../data/card/vote.ts";
import { characterAt } from "../../../data/lookups.ts";
import type { Card } from "../../../data/types.ts";
import { tallyVote, type Tally } from "../../../rules/index.ts";
import { collectModifiers } from "../../roll/attempts.ts";
import type { CardRoller } from "../../roll/card-roller.ts";
import { hasLapsed } from "../../roll/lapsed.ts";
import type { OwnDice } from "../../roll/own-dice.ts";

/** Each player who is connected, or has been while the vote was open. */
const playersOf = ({ voters }: Vote): string[] =>
  game.users.filter(({ id, active, isGM }) => !isGM && (active || voters.includes(id))).map(({ id }) => id);

export const tally = (vote: Vote): Tally => tallyVote({ ballots: vote.ballots, players: playersOf(vote) });

export function cast(vote: Vote, user: User.Implementation, ballot: Vote["ballots"][number]["vote"]): void {
  const others = vote.ballots.filter((each) => each.user !== user.id);
  vote.ballots = [...others, { user: user.id ?? "", name: user.name, vote: ballot, gm: user.isGM }];
}

/** Rolls an attempt that has been waiting, with what its actor brings to it now. */
export async function rollNow(roller: CardRoller, attempt: Attempt, sent?: OwnDice): Promise<void> {
  const actor = characterAt(attempt.actor.uuid);
  if (actor) collectModifiers(roller.facts, attempt, actor);
  await roller.rollWaiting(attempt, sent);
}

export async function countVotes(card: Card, roller: CardRoller): Promise<void> {
  for (const vote of roller.facts.votes.filter(isPending)) {
    const attempt = roller.facts.attempts.find(({ id }) => id === vote.attempt);
    if (
      !attempt ||
      attempt.dropped ||
      hasLapsed(card, attempt) ||
      (vote.publicCard && !game.messages.has(vote.publicCard))
    )
      vote.state = "cancelled";
    else if (vote.state === "open") {
      vote.voters = playersOf(vote);
      vote.state = tally(vote).state;
      // One "no" ends it, and the plain roll stands.
      if (vote.state === "vetoed" && !isRolled(attempt)) await rollNow(roller, attempt);
    }
  }
}
