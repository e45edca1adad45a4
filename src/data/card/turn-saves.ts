// What a save that the clock has called for brings, if it succeeds.
import type { Attempt } from "./attempt.ts";
import { following, when, type Change, type PendingChange } from "./change.ts";
import type { CardData } from "./roll-card.ts";
import { leadAttempts, outcomeOf } from "./verdict.ts";

export const saveSlot = ({ id }: Attempt): string => `save-${id}`;

export function onSaves(facts: CardData, reward: (uuid: string) => Change): PendingChange[] {
  return leadAttempts(facts).map((attempt) => {
    const { uuid } = attempt.actor;
    return following(saveSlot(attempt), uuid, when(outcomeOf(facts, attempt) === "success", reward(uuid)));
  });
}
