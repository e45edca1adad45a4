// What is the GM's to decide: a declared action, a search's find, a secret, a sprung trap.
import { isBlind, isPrivate } from "../../../data/card/audience.ts";
import { RULINGS } from "../../../data/card/kinds/declaration.ts";
import type { CardData } from "../../../data/card/roll-card.ts";
import { isRolled, leadAttempts, mainAttempt, mainResult, outcomeOf } from "../../../data/card/verdict.ts";
import { isTrap } from "../../../data/guards.ts";
import { characterAt, inWorld } from "../../../data/lookups.ts";
import { t } from "../../../i18n.ts";
import { readChoice, readText } from "../../../input.ts";
import { Refusal } from "../../../refusal.ts";
import { checkActions, ONE_ACTION, spendActions } from "../../core/rounds.ts";
import { written } from "../../core/writes.ts";
import { onKind, type CardAction } from "../../referee/card-action.ts";
import type { RollConfig } from "../../roll/config.ts";
import { planAttempt } from "../../roll/plan.ts";
import { mayCallCool, openVote } from "../cool/cool.ts";
import { cast } from "../cool/votes.ts";
import { findOf, isFound, prepareFind, readFind } from "../search/search.ts";
import { springTrap } from "../traps/traps.ts";

const ended = (facts: CardData, outcome: "success" | "failure"): boolean => mainResult(facts)?.outcome === outcome;

/** A trap that is safe goes off only in the hands of somebody who is setting it. */
const canGoOff = (facts: CardData, trap: unknown): boolean =>
  isTrap(trap) && (trap.system.armed || mainAttempt(facts)?.kind === "arm");

export const RULING_ACTIONS = {
  /** A ruling can be changed until dice or votes hang on it. The action is paid for once. */
  rule: onKind("declaration", {
    canUse: ({ facts, user }) =>
      user.isGM && !facts.attempts.some(isRolled) && facts.votes.every(({ state }) => state === "cancelled"),
    async run(context) {
      const { card, facts, part, intent, user } = context;
      const ruling = readChoice(intent.ruling, t("Card.declaration"), RULINGS);
      const actor = characterAt(facts.actor.uuid);
      if (!actor) throw new Refusal("actorGone", { name: facts.actor.name });
      const unpaid = !part.ruling && actor.system.turn.lastPaid !== card.id;
      const overLimit = unpaid
        ? checkActions(actor, ONE_ACTION) !== undefined
        : [facts, ...facts.attempts].some((each) => each.overLimit);
      const outdated = facts.votes.flatMap(({ publicCard }) => game.messages.get(publicCard) ?? []);
      Object.assign(facts, { attempts: [], votes: [], overLimit: false });
      if (ruling === "roll" || ruling === "cool") {
        // The plan checks each of these, as it does a macro's.
        const typed: object = intent;
        const { attribute, difficulty, riskLevel, riskTo }: Partial<RollConfig> = typed;
        const attempt = planAttempt(facts, { actor, kind: "test", attribute, difficulty, riskLevel, riskTo });
        if (ruling === "cool") {
          if (!card.author || !mayCallCool(facts, attempt, card.author)) throw new Refusal("noCool");
          // A pitch is public, so after private words it is the player's to write.
          if (!isPrivate(card)) cast(await openVote(context, attempt, card.author, part.words), user, "yes");
        }
      }
      (mainAttempt(facts) ?? facts).overLimit = overLimit;
      if (unpaid) await spendActions(actor, ONE_ACTION, context.onFailure, card.id);
      for (const publicCard of outdated) await written(publicCard.delete());
      part.ruling = ruling;
    },
  }),

  prepareFind: {
    canUse: ({ facts, user }) => user.isGM && facts.search !== undefined,
    async run({ card, facts, intent, onFailure }) {
      const [find, before] = [readFind(intent), findOf(card)];
      await prepareFind(card.id, find);
      onFailure(() => prepareFind(card.id, before));
      for (const attempt of leadAttempts(facts)) attempt.difficulty = find.concealment;
    },
  },

  tellHint: onKind("search", {
    canUse: ({ card, facts, part, user }) =>
      user.isGM &&
      !isBlind(card) &&
      !isFound(facts) &&
      leadAttempts(facts).some((attempt) => outcomeOf(facts, attempt) === "failure") &&
      ![part.hint, ""].includes(findOf(card).hint),
    run({ card, part }) {
      part.hint = findOf(card).hint;
    },
  }),

  /** A blank secret takes it back. */
  tellSecret: onKind("interrogation", {
    canUse: ({ card, facts, part, user }) =>
      user.isGM && !isBlind(card) && (ended(facts, "success") || part.secret !== ""),
    run({ part, intent }) {
      part.secret = readText(intent.text, t("Field.secrets"));
    },
  }),

  springTrap: onKind("trap", {
    canUse: ({ facts, part, user }) =>
      user.isGM &&
      ended(facts, "failure") &&
      canGoOff(facts, inWorld(part.subject.uuid)) &&
      !game.messages.has(part.sprung),
    async run({ card, facts, part, intent, onFailure }) {
      const [trap, victim] = [inWorld(part.subject.uuid), characterAt(facts.actor.uuid)];
      // A public card would give a private fumble away. The GM reveals it when the table may know.
      const visibility = isPrivate(card) ? "blind" : "public";
      if (!isTrap(trap)) throw new Refusal("notNow");
      const sprung = await springTrap(trap, victim ? [victim] : [], { id: intent.id, visibility });
      onFailure(() => sprung.delete());
      part.sprung = intent.id;
    },
  }),
} satisfies Record<string, CardAction>;
