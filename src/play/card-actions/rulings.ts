// What is the GM's to decide: a declared action, a search's find, a secret, a sprung trap.
import { isBlind, isPrivate } from "../../data/card/audience.ts";
import { RULINGS, type CardData } from "../../data/card/schema.ts";
import { isRolled, leadAttempts, mainAttempt, outcomeOf } from "../../data/card/verdict.ts";
import { isTrap } from "../../data/guards.ts";
import { characterAt, inWorld } from "../../data/lookups.ts";
import { t } from "../../i18n.ts";
import { readChoice, readText } from "../../input.ts";
import { Refusal } from "../../refusal.ts";
import { cast } from "../cool/votes.ts";
import type { Typed } from "../roll/config.ts";
import { planAttempt } from "../roll/plan.ts";
import { checkActions, ONE_ACTION, spendActions } from "../rounds/rounds.ts";
import { findOf, isFound, isSearch, prepareFind, readFind } from "../search/search.ts";
import { springTrap } from "../traps/traps.ts";
import type { CardAction } from "./card-action.ts";
import { mayCallCool, openVote } from "./cool.ts";

const ended = (facts: CardData, outcome: "success" | "failure", ...kinds: string[]): boolean =>
  kinds.includes(mainAttempt(facts)?.kind ?? "") && outcomeOf(facts, mainAttempt(facts)) === outcome;

export const RULING_ACTIONS = {
  /** A ruling can be changed until dice or votes hang on it. The action is paid for once. */
  rule: {
    canUse: ({ facts, user }) =>
      user.isGM && facts.kind === "declaration" && !facts.attempts.some(isRolled) && !facts.votes.length,
    async run(context) {
      const { card, facts, intent, user } = context;
      const ruling = readChoice(intent.ruling, t("Card.declaration"), RULINGS);
      const actor = characterAt(facts.actor.uuid);
      if (!actor) throw new Refusal("actorGone", { name: facts.actor.name });
      const unpaid = !facts.ruling && actor.system.turn.lastPaid !== card.id;
      facts.attempts = [];
      if (ruling === "roll" || ruling === "cool") {
        const { attribute, difficulty, riskLevel, riskTo } = intent as Record<string, Typed & string>;
        const attempt = planAttempt(facts, { actor, kind: "test", attribute, difficulty, riskLevel, riskTo });
        attempt.overLimit = unpaid && checkActions(actor, ONE_ACTION) !== undefined;
        if (ruling === "cool") {
          if (!card.author || !mayCallCool(facts, attempt, card.author)) throw new Refusal("noCool");
          cast(await openVote(context, attempt, card.author, facts.words), user, "yes");
        }
      }
      if (unpaid) await spendActions(actor, ONE_ACTION, card.id);
      facts.ruling = ruling;
    },
  },

  prepareFind: {
    canUse: ({ facts, user }) => user.isGM && isSearch(facts),
    async run({ card, facts, intent }) {
      const find = readFind(intent);
      await prepareFind(card.id, find);
      for (const attempt of leadAttempts(facts)) attempt.difficulty = find.concealment;
    },
  },

  tellHint: {
    canUse: ({ card, facts, user }) =>
      user.isGM &&
      !isBlind(card) &&
      !isFound(facts) &&
      leadAttempts(facts).some((attempt) => outcomeOf(facts, attempt) === "failure") &&
      ![facts.told.hint, ""].includes(findOf(card).hint),
    run({ card, facts }) {
      facts.told.hint = findOf(card).hint;
    },
  },

  /** A blank secret takes it back. */
  tellSecret: {
    canUse: ({ card, facts, user }) =>
      user.isGM && !isBlind(card) && (ended(facts, "success", "interrogate") || facts.told.secret !== ""),
    run({ facts, intent }) {
      facts.told.secret = readText(intent.text, t("Field.secrets"));
    },
  },

  springTrap: {
    canUse: ({ facts, user }) =>
      user.isGM &&
      ended(facts, "failure", "arm", "disarm") &&
      isTrap(inWorld(facts.subject.uuid)) &&
      !game.messages.has(facts.told.sprung),
    async run({ card, facts, intent }) {
      const [trap, victim] = [inWorld(facts.subject.uuid), characterAt(facts.actor.uuid)];
      // A public card would give a private fumble away. The GM reveals it when the table may know.
      const visibility = isPrivate(card) ? "blind" : "public";
      if (isTrap(trap)) await springTrap(trap, victim ? [victim] : [], { id: intent.id, visibility });
      facts.told.sprung = intent.id;
    },
  },
} satisfies Record<string, CardAction>;
