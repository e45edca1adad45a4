import { isPending, isRolled } from "../../../data/card/verdict.ts";
import type { Vote } from "../../../data/card/vote.ts";
import { allCards, typeOf, type Card } from "../../../data/world.ts";
import { tallyVote, type Tally } from "../../../rules/index.ts";
import { enqueue, queueForCard } from "../../core/writes.ts";
import { commit } from "../../referee/commit.ts";
import { onCardChanged } from "../../referee/referee.ts";
import { CardRoller } from "../../roll/card-roller.ts";
import { hasLapsed } from "../../roll/waiting-rolls.ts";

/** Each player who is connected, or has been while the vote was open. */
const playersOf = ({ voters }: Vote): string[] =>
  game.users.filter(({ id, active, isGM }) => !isGM && (active || voters.includes(id))).map(({ id }) => id);

export const tally = (vote: Vote): Tally => tallyVote({ ballots: vote.ballots, players: playersOf(vote) });

export function cast(vote: Vote, user: User.Implementation, ballot: Vote["ballots"][number]["vote"]): void {
  const others = vote.ballots.filter((each) => each.user !== user.id);
  vote.ballots = [...others, { user: user.id ?? "", name: user.name, vote: ballot, gm: user.isGM }];
}

export const hasPendingVote = (card: Card): boolean => card.system.votes.some(isPending);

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
      if (vote.state === "vetoed" && !isRolled(attempt)) await roller.rollWaiting(attempt);
    }
  }
}

export async function cancelVotes(isClosed: (vote: Vote) => boolean): Promise<void> {
  const cancelOn = (card: Card): Promise<void> =>
    enqueue(queueForCard(card.id), () => {
      const facts = card.system.copyOfFacts();
      for (const vote of facts.votes.filter(isClosed)) vote.state = "cancelled";
      return commit(card, new CardRoller(facts));
    });
  await Promise.all(allCards().filter(hasPendingVote).map(cancelOn));
}

function countAllVotes(): void {
  if (game.ready && game.user.isGM) for (const card of allCards().filter(hasPendingVote)) void onCardChanged(card);
}

/** A vote depends on who is at the table, and a private roll's vote on its public card. */
export function watchVoters(): void {
  Hooks.on("userConnected", (user, connected) => {
    if (!user.isGM && connected) countAllVotes();
  });
  Hooks.on("deleteUser", countAllVotes);
  Hooks.on("updateUser", (_user, changed) => {
    if ("role" in changed) countAllVotes();
  });
  // The count waits until the deleted card has left the log.
  Hooks.on("deleteChatMessage", (message) => {
    if (typeOf(message) === "vote") setTimeout(countAllVotes);
  });
}
