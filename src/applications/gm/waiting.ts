// What awaits the GM. The log is read once; from then on each card reports its own changes.
import { pendingRisk } from "../../data/card/pending-changes.ts";
import { titleOf } from "../../data/card/title.ts";
import { leadAttempts, liveTargets, voteOn } from "../../data/card/verdict.ts";
import { allCards, cardAt } from "../../data/lookups.ts";
import type { Card } from "../../data/types.ts";
import { t } from "../../i18n.ts";
import { ALL_HITS } from "../../play/card-actions/apply.ts";
import { hasPendingVote } from "../../play/referee/automation.ts";
import { setting } from "../../settings.ts";
import { offer, type Button } from "../cards/buttons.ts";
import { coolView } from "../cards/cool-view.ts";
import { rulingView } from "../cards/kind-views.ts";

interface WaitingItem {
  text?: string;
  buttons?: Button[];
  cool?: object;
}

let index: Set<string> | undefined;

const ifAny = (text: string, buttons: Button[]): WaitingItem[] => (buttons.length ? [{ text, buttons }] : []);

function unapplied(card: Card): WaitingItem[] {
  const facts = card.system;
  // What the GM has undone was not meant to land. Its card still offers it.
  if (facts.applied.some(({ undone }) => undone)) return [];
  const names = liveTargets(facts).map(({ name }) => name);
  return [
    ...ifAny(t("Card.against", { name: names.join(", ") }), [
      ...offer(card, "apply", { slot: ALL_HITS }),
      ...offer(card, "putRight", { slot: ALL_HITS }),
    ]),
    ...facts.attempts.flatMap((attempt) => {
      if (!attempt.risk) return [];
      const { to } = attempt.risk;
      const label = t(`Risk.${to}`);
      return ifAny(
        t("Card.summary", { name: t("Card.risk"), title: attempt.actor.name }),
        to === "effect"
          ? offer(card, "sendRisk", { attempt, label, data: { to } })
          : offer(card, "apply", { slot: pendingRisk(facts, attempt).slot, label }),
      );
    }),
  ];
}

function waitingItemsOf(card: Card): WaitingItem[] {
  const facts = card.system;
  // What a whole evening has passed over waits no longer.
  if (!card.isContentVisible || (card.timestamp < setting("session").start && !hasPendingVote(card))) return [];
  const lacksNumber = facts.search && leadAttempts(facts).some(({ difficulty }) => difficulty === null);
  return [
    ...(facts.declaration?.ruling === ""
      ? [{ ...rulingView(card, facts.declaration), text: facts.declaration.words }]
      : []),
    ...facts.attempts.flatMap((attempt) => {
      const vote = voteOn(facts, attempt);
      return vote?.state === "open" ? { cool: coolView(card, attempt, vote.publicCard ? "vote" : "roll") } : [];
    }),
    ...(lacksNumber ? ifAny(t("Verdict.noNumber"), offer(card, "prepareFind")) : []),
    ...unapplied(card),
  ];
}

/** Returns whether the list may look different now. */
export function noteCard(id: string): boolean {
  if (!index) return false;
  const card = cardAt(id);
  return card && waitingItemsOf(card).length ? Boolean(index.add(id)) : index.delete(id);
}

/** Oldest first, so that a new arrival moves no button from under the pointer. */
export function waitingView(): object[] {
  index ??= new Set(allCards().flatMap((card) => (waitingItemsOf(card).length ? card.id : [])));
  return [...index].flatMap((id) => {
    const card = cardAt(id);
    const matters = card ? waitingItemsOf(card) : [];
    return card && matters.length ? { name: card.system.actor.name, title: titleOf(card.system), matters } : [];
  });
}
