// What a save that the clock has called for brings, once it is rolled.
import { following, slotOf, type Change, type PendingChange } from "./change.ts";
import type { CardData } from "./roll-card.ts";
import { leadAttempts, outcomeOf } from "./verdict.ts";

export function onSaves(facts: CardData, changes: (uuid: string, isWon: boolean) => Change[]): PendingChange[] {
  return leadAttempts(facts).map((attempt) => {
    const [{ uuid }, outcome] = [attempt.actor, outcomeOf(facts, attempt)];
    return following(slotOf("save", attempt.id), uuid, outcome ? changes(uuid, outcome === "success") : []);
  });
}
