// The rule of cool: propose, vote, choose, take back.
import { t } from "../../i18n.ts";
import { readChoice, readText } from "../../input.ts";
import { isPrivate } from "../../data/card/audience.ts";
import type { Attempt, Facts, Vote } from "../../data/card/schema.ts";
import { isOpposed, isPending, isRolled, voteOn } from "../../data/card/verdict.ts";
import { beingAt, typeOf } from "../../data/types.ts";
import { Refusal } from "../../refusal.ts";
import { coolOptions, isOncePerSession } from "../../rules/index.ts";
import { setting } from "../../settings.ts";
import { post } from "../post.ts";
import { chargeSessionUse, rollName } from "../session/session.ts";
import { playerFor } from "../party.ts";
import { cast, rollNow, tally } from "../cool/votes.ts";
import { chargeAction } from "./attempts.ts";
import { onAttempt, type Click, type Move, type Turn } from "./card-action.ts";

/** It is for player characters. A GM calls it only for a character whose players are all away. */
export function mayCallCool(facts: Facts, attempt: Attempt, user: User.Implementation): boolean {
  if (!facts.rules.ruleOfCool || !setting("ruleOfCool") || attempt.dropped || voteOn(facts, attempt)) return false;
  const actor = beingAt(attempt.actor.uuid);
  if (!actor || typeOf(actor) !== "character" || !actor.testUserPermission(user, "OWNER")) return false;
  return (
    !user.isGM || !game.users.some((other) => other.active && !other.isGM && actor.testUserPermission(other, "OWNER"))
  );
}

export async function openVote(
  turn: Turn,
  attempt: Attempt,
  proposer: User.Implementation,
  pitch: string,
): Promise<Vote> {
  const { card, facts, intent } = turn;
  const vote: Vote = {
    attempt: attempt.id,
    proposer: proposer.id ?? "",
    pitch,
    state: "open",
    option: "",
    ballots: [],
    publicCard: "",
  };
  cast(vote, proposer, "yes");
  if (!isRolled(attempt)) await chargeAction(turn, attempt);
  if (isPrivate(card)) {
    const system = { card: card.id, attempt: attempt.id, actor: attempt.actor.name, pitch };
    await post("vote", system, t("Cool.proposed", { name: attempt.actor.name }), { id: intent.id });
    vote.publicCard = intent.id;
  }
  facts.votes.push(vote);
  return vote;
}

/** A move on an attempt's vote. */
function onVote(
  may: (vote: Vote, click: Click) => boolean,
  run: (vote: Vote, turn: Turn, attempt: Attempt) => void | Promise<void>,
): Move {
  return onAttempt({
    may(click) {
      const vote = voteOn(click.facts, click.attempt);
      return vote !== undefined && may(vote, click);
    },
    run(turn) {
      const vote = voteOn(turn.facts, turn.attempt);
      return vote && run(vote, turn, turn.attempt);
    },
  });
}

/** A player who was marked as away may still speak up while the vote is open. */
const mayVote = ({ state, ballots }: Vote, { user }: Click): boolean =>
  state === "open" && !ballots.some((ballot) => ballot.user === user.id && ballot.vote !== "away");

export const COOL_MOVES = {
  proposeCool: onAttempt({
    may: ({ facts, attempt, user }) => mayCallCool(facts, attempt, user),
    async run(turn) {
      await openVote(turn, turn.attempt, turn.user, readText(turn.intent.pitch, t("Field.pitch")));
    },
  }),

  voteYes: onVote(mayVote, (vote, { user }) => cast(vote, user, "yes")),

  voteNo: onVote(mayVote, (vote, { user }) => cast(vote, user, "no")),

  markAway: onVote(
    (vote, { user }) => user.isGM && vote.state === "open",
    (vote, { intent }) => {
      const player = game.users.find(({ id }) => id === intent.user && tally(vote).awaited.includes(id));
      if (!player) throw new Refusal("notNow");
      cast(vote, player, "away");
    },
  ),

  chooseCool: onVote(
    (vote, { user }) => vote.state === "passed" && vote.proposer === user.id,
    async (vote, turn, attempt) => {
      const option = readChoice(turn.intent.option, t("Cool.name"), coolOptions(isOpposed(attempt)));
      if (isOncePerSession(option))
        await chargeSessionUse(rollName(turn.card, vote), playerFor(beingAt(attempt.actor.uuid), turn.user));
      Object.assign(vote, { state: "chosen", option });
      if (!isRolled(attempt)) await rollNow(turn.cup, attempt);
    },
  ),

  takeBackCool: onVote(
    (vote, { user }) => user.isGM && (isPending(vote) || vote.state === "chosen"),
    (vote) => {
      vote.state = vote.state === "chosen" ? "takenBack" : "cancelled";
    },
  ),
};
