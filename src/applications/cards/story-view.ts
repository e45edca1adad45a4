// The part of a card that is the GM's to tell: rulings, finds, secrets, and what became of a trap or a task.
import { pendingOnSubject } from "../../data/card/pending-changes.ts";
import { RULINGS, type Attempt } from "../../data/card/schema.ts";
import { isOpposed, leadAttempts, mainAttempt, outcomeOf } from "../../data/card/verdict.ts";
import { typeOf } from "../../data/guards.ts";
import { characterAt } from "../../data/lookups.ts";
import { owns } from "../../data/permissions.ts";
import type { Card } from "../../data/types.ts";
import { t } from "../../i18n.ts";
import { findOf } from "../../play/search/search.ts";
import { offer, offerDraw, type Button } from "./buttons.ts";
import { ledgerOf } from "./ledger-view.ts";

export function rulingView(card: Card): object {
  const { ruling, rules, actor } = card.system;
  const cool = rules.ruleOfCool && typeOf(characterAt(actor.uuid) ?? {}) === "character";
  const rulings = RULINGS.filter((each) => each !== "cool" || cool);
  return {
    ruling,
    text: t(ruling ? `Ruling.given.${ruling}` : "Ruling.awaited"),
    buttons: rulings.flatMap((each) => offer(card, "rule", { data: { ruling: each }, label: t(`Ruling.${each}`) })),
  };
}

function secretButtons(card: Card): Button[] {
  const { told, subject } = card.system;
  if (told.secret)
    return offer(card, "tellSecret", { data: { text: "" }, label: t("Card.takeSecretBack"), icon: "rotate-left" });
  const prepared = game.user.isGM ? (characterAt(subject.uuid)?.system.secretLines ?? []) : [];
  return [
    ...prepared.flatMap((text) => offer(card, "tellSecret", { data: { text }, label: text })),
    ...offer(card, "tellSecret"),
  ];
}

export function storyView(card: Card): object | undefined {
  const facts = card.system;
  const attempt = mainAttempt(facts);
  // Most cards are a plain test or save, with nothing to tell until the GM writes a consequence.
  if (attempt && isOpposed(attempt) && !facts.isTask && !facts.told.consequence) return undefined;
  const { find, trap, hint, secret, consequence } = facts.told;
  const pending = pendingOnSubject(facts);
  const outcome = outcomeOf(facts, attempt);
  const isFinder = (each: Attempt): boolean => outcomeOf(facts, each) === "success" && owns(game.user, each.actor.uuid);
  // Where each sees only their own result, only the finder sees the find.
  const found = facts.audience === "all" || leadAttempts(facts).some(isFinder);
  const told = Object.entries({ ...(found && { find, trap: trap.name }), hint, secret, consequence }).filter(
    ([, text]) => text,
  );
  return {
    told: told.map(([kind, text]) => ({ label: t(`Told.${kind}`), text })),
    ledger: pending && ledgerOf(card, pending, t(pending.automatic ? "Card.redo" : "Card.turnHostile")),
    outdated:
      (outcome === "success" && game.messages.has(facts.told.sprung) && t("Card.sprungInError")) ||
      (outcome === "failure" && secret && t("Card.stale")),
    secrets: secretButtons(card),
    buttons: [
      ...offer(card, "tellHint", { detail: game.user.isGM ? findOf(card).hint : "" }),
      ...offer(card, "springTrap"),
      ...(attempt?.kind === "interrogate" && outcome === "failure" ? offerDraw(card, "complication") : []),
    ],
  };
}
