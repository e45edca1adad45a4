// What the referee does for a card without anybody asking.
import { isBlind } from "../../data/card/audience.ts";
import { appliedTo, type PendingChange } from "../../data/card/change.ts";
import { isOwed, pendingChangesOf } from "../../data/card/pending-changes.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { isPending, leadAttempts } from "../../data/card/verdict.ts";
import { owns } from "../../data/permissions.ts";
import type { Card } from "../../data/types.ts";
import { isFlying } from "../../integrations/dice-so-nice.ts";
import { applyChange } from "../changes/apply-change.ts";
import { CardRoller } from "../roll/card-roller.ts";
import { withFind } from "../search/search.ts";
import { commit } from "./commit.ts";

/** The referee acts with a GM's rights, so it does nothing unasked for a card that speaks for somebody else's actor. */
function isGenuine({ author, system }: Card): boolean {
  const actors = [system.actor, ...leadAttempts(system).map(({ actor }) => actor)];
  return author !== null && actors.every(({ uuid }) => owns(author, uuid));
}

function owed(card: Card, facts: CardData): PendingChange[] {
  const changes = pendingChangesOf(facts).filter((due) => isOwed(facts, due));
  // A blind roll changes nothing by itself, or the change would give it away.
  return changes.filter((due) => appliedTo(facts, due.slot) || (!isBlind(card) && isGenuine(card)));
}

export const hasPendingVote = (card: Card): boolean => card.system.votes.some(isPending);

export function needsAutomation(card: Card): boolean {
  return hasPendingVote(card) || withFind(card, card.system) !== undefined || owed(card, card.system).length > 0;
}

/** Pain may call for a faint, and that for a condition: no chain is longer. */
const PASSES = 3;

export async function runAutomation(card: Card): Promise<void> {
  for (let pass = 0; pass < PASSES && game.messages.has(card.id) && !isFlying(card) && needsAutomation(card); pass++) {
    const facts = card.system.draft();
    for (const due of owed(card, facts))
      await applyChange(card, facts, due, appliedTo(facts, due.slot)?.scale ?? "full");
    await commit(card, new CardRoller(facts));
  }
}
