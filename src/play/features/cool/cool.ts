// The rule of cool: propose, vote, choose, take back.
import type { Attempt } from "../../../data/card/attempt.ts";
import { coolOptionsOf } from "../../../data/card/damage.ts";
import type { CardData } from "../../../data/card/roll-card.ts";
import { isPending, isRolled, mainAttempt, voteOn } from "../../../data/card/verdict.ts";
import { newVote, type Vote } from "../../../data/card/vote.ts";
import { isBlind, isPrivate, publicName } from "../../../data/gate.ts";
import { characterAt, owns } from "../../../data/world.ts";
import { t } from "../../../i18n.ts";
import { readChoice, readText } from "../../../input.ts";
import { notifyOnRefusal, Refusal } from "../../../refusal.ts";
import { isOncePerSession, STUNTS, type CoolOption } from "../../../rules/index.ts";
import { setting } from "../../../settings.ts";
import { needing, onAttempt, type ActionContext, type CardAction, type RunContext } from "../../core/card-action.ts";
import type { Feature } from "../../core/feature.ts";
import { mustHaveReferee, send } from "../../core/intents.ts";
import { decidesFor } from "../../core/party.ts";
import { readOwnDice } from "../../roll/own-dice.ts";
import { post } from "../../roll/post.ts";
import { hasLapsed } from "../../roll/waiting-rolls.ts";
import { chargeAction } from "../attempts.ts";
import { chargeSessionUse, finishSessionUses, playerFor, rollName } from "./session-use.ts";
import { cast, countVotes, hasPendingVote, noteVoters, tally, watchVoters } from "./votes.ts";

/** It is for player characters, once per roll. */
export function isOpenToCool(facts: CardData, attempt: Attempt): boolean {
  if (!facts.rules.ruleOfCool || !setting("ruleOfCool") || attempt.dropped || voteOn(facts, attempt)) return false;
  return characterAt(attempt.actor.uuid)?.type === "character";
}

export function mayCallCool(facts: CardData, attempt: Attempt, user: User.Implementation): boolean {
  const actor = characterAt(attempt.actor.uuid);
  return actor !== undefined && isOpenToCool(facts, attempt) && decidesFor(user, actor);
}

const optionsFor = ({ card, facts }: ActionContext, attempt: Attempt): CoolOption[] =>
  coolOptionsOf(facts, attempt, isRolled(attempt) && !isBlind(card, facts));

export async function openVote(
  context: RunContext,
  attempt: Attempt,
  proposer: User.Implementation,
  pitch: string,
): Promise<Vote> {
  const { card, facts, intent } = context;
  const vote = { ...newVote(attempt), proposer: proposer.id ?? "", pitch };
  cast(vote, proposer, "yes");
  if (!isRolled(attempt)) await chargeAction(context, attempt);
  if (isPrivate(card)) {
    const system = { card: card.id, attempt: attempt.id, actor: publicName(attempt.actor), pitch };
    const publicCard = await post("vote", system, t("Cool.proposed", { name: publicName(attempt.actor) }), {
      id: intent.id,
    });
    context.onFailure(() => publicCard.delete());
    vote.publicCard = intent.id;
  }
  facts.votes.push(vote);
  return vote;
}

/** An action on an attempt's vote. */
const onVote = (action: CardAction<{ attempt: Attempt; vote: Vote }>): CardAction =>
  needing(({ card, facts, attempt }) => {
    const vote = attempt && voteOn(facts, attempt);
    return vote && !hasLapsed(card, attempt) ? { attempt, vote } : undefined;
  }, action);

/** A player who was marked as away may still speak up while the vote is open. The first GM to vote speaks for all. */
const mayVote = ({ vote: { state, ballots }, user }: ActionContext & { vote: Vote }): boolean =>
  state === "open" &&
  !ballots.some((ballot) => ballot.vote !== "away" && (ballot.user === user.id || (ballot.gm && user.isGM)));

/** The proposer, while the character is still theirs: a role or an ownership may have changed since. */
export const mayChoose = (vote: Vote, attempt: Attempt, user: User.Implementation): boolean =>
  vote.proposer === user.id && owns(user, attempt.actor.uuid);

const cardActions = {
  proposeCool: onAttempt({
    icon: "star",
    look: "aside",
    canUse: ({ card, facts, attempt, user }) => mayCallCool(facts, attempt, user) && !hasLapsed(card, attempt),
    async run(context) {
      const { facts, attempt, user, intent } = context;
      const vote = await openVote(context, attempt, user, readText(intent.pitch, t("Field.pitch")));
      // The GM said yes by ruling so.
      if (facts.declaration?.ruling === "cool" && !attempt.cause) cast(vote, game.user, "yes");
    },
  }),

  voteYes: onVote({
    icon: "thumbs-up",
    look: "cool",
    canUse: mayVote,
    run: ({ vote, user }) => cast(vote, user, "yes"),
  }),

  voteNo: onVote({ icon: "thumbs-down", canUse: mayVote, run: ({ vote, user }) => cast(vote, user, "no") }),

  markAway: onVote({
    icon: "user-clock",
    look: "quiet",
    canUse: ({ vote, user }) => user.isGM && vote.state === "open",
    run({ vote, intent }) {
      const player = game.users.find(({ id }) => id === intent.user && tally(vote).awaited.includes(id));
      if (!player) throw new Refusal("notNow");
      noteVoters(vote);
      cast(vote, player, "away");
    },
  }),

  chooseCool: onVote({
    look: "cool",
    ownDice: "attempt",
    canUse: ({ vote, attempt, user }) => vote.state === "passed" && mayChoose(vote, attempt, user),
    async run(context) {
      const { card, vote, attempt, intent, user } = context;
      const option = readChoice(intent.option, t("Cool.name"), optionsFor(context, attempt));
      const stunt = option === "stunt" ? readChoice(intent.condition, t("Field.condition"), STUNTS) : "";
      const dice = readOwnDice(context, attempt, intent.dice);
      context.onFailure(() => finishSessionUses(card));
      if (isOncePerSession(option))
        await chargeSessionUse(rollName(card, vote), playerFor(characterAt(attempt.actor.uuid), user));
      Object.assign(vote, { state: "chosen", option, stunt, session: setting("session").number });
      if (!isRolled(attempt)) await context.roller.rollWaiting(attempt, dice);
    },
  }),

  takeBackCool: onVote({
    icon: "rotate-left",
    canUse: ({ vote, user }) => user.isGM && (isPending(vote) || vote.state === "chosen"),
    run({ vote }) {
      vote.state = vote.state === "chosen" ? "takenBack" : "cancelled";
    },
  }),
};

export const COOL = {
  cardActions,
  hooks: watchVoters,

  beforeRoll({ pitch }, facts) {
    if (pitch === undefined) return;
    const attempt = mainAttempt(facts);
    readText(pitch, t("Field.pitch"));
    if (!attempt || !mayCallCool(facts, attempt, game.user)) throw new Refusal("noCool");
    mustHaveReferee();
  },

  holdsDice: (facts, attempt, config) => config?.pitch !== undefined || isPending(voteOn(facts, attempt)),

  /** The card is paid for and stands, whatever becomes of the proposal. */
  async afterRoll({ pitch }, { id, system }) {
    if (pitch !== undefined)
      await notifyOnRefusal(() => send({ action: "proposeCool", card: id, attempt: mainAttempt(system)?.id, pitch }));
  },

  keepsWatching: hasPendingVote,
  beforeCommit: countVotes,
  afterCommit: finishSessionUses,
  recover: finishSessionUses,
} satisfies Feature;
