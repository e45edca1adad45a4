// The referee's work on a card that nobody has clicked.
import { appliedTo } from "../../data/card/change.ts";
import type { Card } from "../../data/types.ts";
import { isFlying } from "../../integrations/dice-so-nice.ts";
import { notifyOnRefusal } from "../../refusal.ts";
import { features } from "../core/feature.ts";
import { allOrNothing } from "../core/writes.ts";
import { applyChanges, recoverCard } from "../history/apply-change.ts";
import { CardRoller } from "../roll/card-roller.ts";
import { commit } from "./commit.ts";
import { owedChanges } from "./unasked.ts";

export const needsAutomation = (card: Card): boolean =>
  card.system.unfinished || features.some((feature) => feature.keepsWatching?.(card));

/** Pain may call for a faint, and that for a condition: no chain is longer. */
const PASSES = 3;

async function runPass(card: Card, isLast: boolean): Promise<void> {
  const facts = card.system.copyOfFacts();
  const owed = facts.unfinished ? owedChanges(card, facts) : [];
  const refused = await allOrNothing(async (onFailure) => {
    onFailure(() => recoverCard(card));
    const refusal = await applyChanges(card, facts, owed, ({ slot }) => appliedTo(facts, slot)?.scale ?? "full");
    // What could not be applied is left to its button. Tried again at some later load, it would come as a surprise.
    await commit(card, new CardRoller(facts), { isLast: isLast || refusal !== undefined });
    return refusal;
  });
  if (refused) throw refused;
}

export async function runAutomation(card: Card): Promise<void> {
  const isReady = (): boolean => game.messages.has(card.id) && !isFlying(card) && needsAutomation(card);
  if (isReady()) for (const feature of features) await notifyOnRefusal(async () => feature.beforeAutomation?.(card));
  for (let pass = 1; pass <= PASSES && isReady(); pass++) await runPass(card, pass === PASSES);
}
