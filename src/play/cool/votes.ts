import type { Attempt, Vote } from "../../data/card/schema.ts";
import { isPending, isRolled } from "../../data/card/verdict.ts";
import { characterAt } from "../../data/lookups.ts";
import { pause } from "../../pause.ts";
import { tallyVote, type Tally } from "../../rules/index.ts";
import { collectModifiers } from "../roll/attempts.ts";
import type { CardRoller } from "../roll/card-roller.ts";

/** A player who is back within this time has only reloaded, and has not left the vote. */
export const RELOAD_GRACE = 3000;

const leaving = new Set<string | null>();

export async function waitForReturn({ id }: User.Implementation): Promise<void> {
  leaving.add(id);
  await pause(RELOAD_GRACE);
  leaving.delete(id);
}

/** The table is whoever is connected right now. */
export function tally({ ballots }: Vote): Tally {
  const players = game.users
    .filter((user) => (user.active || leaving.has(user.id)) && !user.isGM)
    .map((user) => user.id);
  return tallyVote({ ballots, players });
}

export function cast(vote: Vote, user: User.Implementation, ballot: Vote["ballots"][number]["vote"]): void {
  const others = vote.ballots.filter((each) => each.user !== user.id);
  vote.ballots = [...others, { user: user.id ?? "", name: user.name, vote: ballot, gm: user.isGM }];
}

/** Rolls an attempt that has been waiting, with what its actor brings to it now. */
export async function rollNow(roller: CardRoller, attempt: Attempt): Promise<void> {
  const actor = characterAt(attempt.actor.uuid);
  if (actor) collectModifiers(roller.facts, attempt, actor);
  await roller.rollAttempt(attempt);
}

export async function countVotes(roller: CardRoller): Promise<void> {
  for (const vote of roller.facts.votes.filter(isPending)) {
    const attempt = roller.facts.attempts.find(({ id }) => id === vote.attempt);
    if (!attempt || attempt.dropped || (vote.publicCard && !game.messages.has(vote.publicCard)))
      vote.state = "cancelled";
    else if (vote.state === "open") {
      vote.state = tally(vote).state;
      // One "no" ends it, and the plain roll stands.
      if (vote.state === "vetoed" && !isRolled(attempt)) await rollNow(roller, attempt);
    }
  }
}
