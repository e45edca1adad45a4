// The rule of cool: propose, vote, choose, take back.
import type { Attempt } from "../../../data/card/attempt.ts";
import { isBlind, isPrivate } from "../../../data/card/audience.ts";
import { coolOptionsOf } from "../../../data/card/damage.ts";
import type { CardData } from "../../../data/card/roll-card.ts";
import { isPending, isRolled, voteOn } from "../../../data/card/verdict.ts";
import { newVote, type Vote } from "../../../data/card/vote.ts";
import { publicName } from "../../../data/gate.ts";
import { characterAt } from "../../../data/lookups.ts";
import { owns } from "../../../data/permissions.ts";
import { t } from "../../../i18n.ts";
import { readChoice, readText } from "../../../input.ts";
import { Refusal } from "../../../refusal.ts";
import { isOncePerSession, STUNTS, type CoolOption } from "../../../rules/index.ts";
import { setting } from "../../../settings.ts";
import { playerFor, playersPresent } from "../../core/party.ts";
import { onAttempt, type ActionContext, type CardAction, type RunContext } from "../../referee/card-action.ts";
import { hasLapsed } from "../../roll/lapsed.ts";
import { readOwnDice } from "../../roll/own-dice.ts";
import { post } from "../../roll/post.ts";
import { chargeAction } from "../attempts/attempts.ts";
import { chargeSessionUse, rollName, finishSessionUses } from "../session/session.ts";
import { cast, rollNow, tally } from "./votes.ts";

/** It is for player characters, once per roll. */
export function isOpenToCool(facts: CardData, attempt: Attempt): boolean {
  if (!facts.rules.ruleOfCool || !setting("ruleOfCool") || attempt.dropped || voteOn(facts, attempt)) return false;
  return characterAt(attempt.actor.uuid)?.type === "character";
}

/** A GM calls it only for a character whose players are all away. */
export function mayCallCool(facts: CardData, attempt: Attempt, user: User.Implementation): boolean {
  const actor = characterAt(attempt.actor.uuid);
  if (!actor || !isOpenToCool(facts, attempt) || !actor.testUserPermission(user, "OWNER")) return false;
  return !user.isGM || !playersPresent(actor).length;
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
function onVote(
  canUse: (vote: Vote, context: ActionContext & { attempt: Attempt }) => boolean,
  run: (vote: Vote, context: RunContext, attempt: Attempt) => void | Promise<void>,
): CardAction {
  return onAttempt({
    canUse(context) {
      const vote = voteOn(context.facts, context.attempt);
      return vote !== undefined && !hasLapsed(context.card, context.attempt) && canUse(vote, context);
    },
    run(context) {
      const vote = voteOn(context.facts, context.attempt);
      return vote && run(vote, context, context.attempt);
    },
  });
}

/** A player who was marked as away may still speak up while the vote is open. The first GM to vote speaks for all. */
const mayVote = ({ state, ballots }: Vote, { user }: ActionContext): boolean =>
  state === "open" &&
  !ballots.some((ballot) => ballot.vote !== "away" && (ballot.user === user.id || (ballot.gm && user.isGM)));

/** The proposer, while the character is still theirs: a role or an ownership may have changed since. */
export const mayChoose = (vote: Vote, attempt: Attempt, user: User.Implementation): boolean =>
  vote.proposer === user.id && owns(user, attempt.actor.uuid);

export const COOL_ACTIONS = {
  proposeCool: onAttempt({
    canUse: ({ card, facts, attempt, user }) => mayCallCool(facts, attempt, user) && !hasLapsed(card, attempt),
    async run(context) {
      const { facts, attempt, user, intent } = context;
      const vote = await openVote(context, attempt, user, readText(intent.pitch, t("Field.pitch")));
      // The GM said yes by ruling so.
      if (facts.declaration?.ruling === "cool" && !attempt.cause) cast(vote, game.user, "yes");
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
    (vote, { attempt, user }) => vote.state === "passed" && mayChoose(vote, attempt, user),
    async (vote, context, attempt) => {
      const option = readChoice(context.intent.option, t("Cool.name"), optionsFor(context, attempt));
      const stunt = option === "stunt" ? readChoice(context.intent.condition, t("Field.condition"), STUNTS) : "";
      const dice = readOwnDice(context, attempt, context.intent.dice);
      context.onFailure(() => finishSessionUses(context.card));
      if (isOncePerSession(option))
        await chargeSessionUse(rollName(context.card, vote), playerFor(characterAt(attempt.actor.uuid), context.user));
      Object.assign(vote, { state: "chosen", option, stunt });
      if (!isRolled(attempt)) await rollNow(context.roller, attempt, dice);
    },
  ),

  takeBackCool: onVote(
    (vote, { user }) => user.isGM && (isPending(vote) || vote.state === "chosen"),
    (vote) => {
      vote.state = vote.state === "chosen" ? "takenBack" : "cancelled";
    },
  ),
};
