import { openCards } from "../../../data/card/log.ts";
import { isPending, isRolled } from "../../../data/card/verdict.ts";
import type { Vote } from "../../../data/card/vote.ts";
import { typeOf, type Card } from "../../../data/world.ts";
import { tallyVote, type Tally } from "../../../rules/index.ts";
import { queueForCard } from "../../core/queues.ts";
import { commit } from "../../referee/commit.ts";
import { leaveToReferee, onCardChanged } from "../../referee/referee.ts";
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

const isAway = ({ ballots }: Vote, id: string): boolean =>
  ballots.some(({ user, vote }) => user === id && vote === "away");

/** A player who is marked as away leaves `voters` on disconnecting. So one who is connected and not in it has come back. */
export function noteVoters(vote: Vote): void {
  const isHere = (id: string): boolean => game.users.get(id)?.active === true;
  vote.ballots = vote.ballots.filter(({ user }) => !isAway(vote, user) || !isHere(user) || vote.voters.includes(user));
  vote.voters = playersOf(vote).filter((id) => isHere(id) || !isAway(vote, id));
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
      noteVoters(vote);
      vote.state = tally(vote).state;
      // One "no" ends it, and the plain roll stands.
      if (vote.state === "vetoed" && !isRolled(attempt)) await roller.rollWaiting(attempt);
    }
  }
}

function changeVotes(card: Card, change: (vote: Vote) => void): Promise<void> {
  const facts = card.system.copyOfFacts();
  facts.votes.filter(isPending).forEach(change);
  return commit(card, new CardRoller(facts));
}

/** The player may be back before the referee has come to note their leaving. */
function welcomeBack({ id }: User.Implementation): void {
  const asNewcomer = (vote: Vote): void => {
    if (vote.state === "open" && isAway(vote, id ?? "")) vote.voters = vote.voters.filter((each) => each !== id);
  };
  for (const card of game.ready ? openCards().filter(hasPendingVote) : [])
    void leaveToReferee(() => changeVotes(card, asNewcomer), queueForCard(card.id));
}

function countAllVotes(): void {
  if (game.ready && game.user.isGM) for (const card of openCards().filter(hasPendingVote)) void onCardChanged(card);
}

/** A vote depends on who is at the table, and a private roll's vote on its public card. */
export function watchVoters(): void {
  Hooks.on("userConnected", (user, connected) => {
    if (user.isGM) return;
    if (connected) welcomeBack(user);
    countAllVotes();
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
