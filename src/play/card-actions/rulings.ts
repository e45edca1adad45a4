// What is the GM's to decide: a declared action, a search's find, a secret, a sprung trap.
import { isBlind, isPrivate } from "../../data/card/audience.ts";
import { RULINGS } from "../../data/card/kinds/declaration.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { isRolled, leadAttempts, mainResult, outcomeOf } from "../../data/card/verdict.ts";
import { isTrap } from "../../data/guards.ts";
import { characterAt, inWorld } from "../../data/lookups.ts";
import { t } from "../../i18n.ts";
import { readChoice, readText } from "../../input.ts";
import { Refusal } from "../../refusal.ts";
import { cast } from "../cool/votes.ts";
import type { RollConfig } from "../roll/config.ts";
import { planAttempt } from "../roll/plan.ts";
import { checkActions, ONE_ACTION, spendActions } from "../rounds/rounds.ts";
import { findOf, isFound, prepareFind, readFind } from "../search/search.ts";
import { springTrap } from "../traps/traps.ts";
import { onKind, type CardAction } from "./card-action.ts";
import { mayCallCool, openVote } from "./cool.ts";

const ended = (facts: CardData, outcome: "success" | "failure"): boolean => mainResult(facts)?.outcome === outcome;

export const RULING_ACTIONS = {
  /** A ruling can be changed until dice or votes hang on it. The action is paid for once. */
  rule: onKind("declaration", {
    canUse: ({ facts, user }) => user.isGM && !facts.attempts.some(isRolled) && !facts.votes.length,
    async run(context) {
      const { card, facts, part, intent, user } = context;
      const ruling = readChoice(intent.ruling, t("Card.declaration"), RULINGS);
      const actor = characterAt(facts.actor.uuid);
      if (!actor) throw new Refusal("actorGone", { name: facts.actor.name });
      const unpaid = !part.ruling && actor.system.turn.lastPaid !== card.id;
      facts.attempts = [];
      if (ruling === "roll" || ruling === "cool") {
        // The plan checks each of these, as it does a macro's.
        const typed: object = intent;
        const { attribute, difficulty, riskLevel, riskTo }: Partial<RollConfig> = typed;
        const attempt = planAttempt(facts, { actor, kind: "test", attribute, difficulty, riskLevel, riskTo });
        attempt.overLimit = unpaid && checkActions(actor, ONE_ACTION) !== undefined;
        if (ruling === "cool") {
          if (!card.author || !mayCallCool(facts, attempt, card.author)) throw new Refusal("noCool");
          cast(await openVote(context, attempt, card.author, part.words), user, "yes");
        }
      }
      if (unpaid) await spendActions(actor, ONE_ACTION, card.id);
      part.ruling = ruling;
    },
  }),

  prepareFind: {
    canUse: ({ facts, user }) => user.isGM && facts.search !== undefined,
    async run({ card, facts, intent }) {
      const find = readFind(intent);
      await prepareFind(card.id, find);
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
      user.isGM && ended(facts, "failure") && isTrap(inWorld(part.subject.uuid)) && !game.messages.has(part.sprung),
    async run({ card, facts, part, intent }) {
      const [trap, victim] = [inWorld(part.subject.uuid), characterAt(facts.actor.uuid)];
      // A public card would give a private fumble away. The GM reveals it when the table may know.
      const visibility = isPrivate(card) ? "blind" : "public";
      if (isTrap(trap)) await springTrap(trap, victim ? [victim] : [], { id: intent.id, visibility });
      part.sprung = intent.id;
    },
  }),
} satisfies Record<string, CardAction>;
