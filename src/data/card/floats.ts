// What a card has to float over tokens: the health that it has taken or given, and its misses.
import type { Applied } from "./change.ts";
import type { CardData } from "./roll-card.ts";
import { attackOf, hitsOrMisses, liveTargets, mainAttempt, resultOf } from "./verdict.ts";

export interface Float {
  /** It stays the same through any write that leaves the blow as it was, even if the history counts it anew. */
  key: string;
  uuid: string;
  /** A miss has none. */
  change?: Pick<Applied["changes"][number], "amount" | "actual">;
}

function missesOf(card: CardData): Float[] {
  return liveTargets(card).flatMap((target) => {
    const facts = attackOf(card, target);
    const attempt = mainAttempt(facts);
    if (!attempt || !hitsOrMisses(facts, attempt) || facts.use?.withdrawn) return [];
    const { id, uuid } = target;
    return resultOf(facts, attempt, target)?.outcome === "failure" ? { key: `${id} ${uuid}`, uuid } : [];
  });
}

const blowsOf = ({ slot, undone, changes }: Applied): Float[] =>
  changes
    .filter(({ kind }) => kind === "health" && !undone)
    .map((change) => ({ key: `${slot} ${change.uuid} ${change.amount}`, uuid: change.uuid, change }));

export const floatsOf = (facts: CardData): Float[] => [...facts.applied.flatMap(blowsOf), ...missesOf(facts)];

/** The keys of those that a write brings. They ride along with it, so no client has to remember what it has shown. */
export function newFloats(before: CardData, after: CardData): string[] {
  const old = new Set(floatsOf(before).map(({ key }) => key));
  return floatsOf(after).flatMap(({ key }) => (old.has(key) ? [] : key));
}
