// The referee's work on a card that nobody has clicked.
import { appliedTo } from "../../data/card/change.ts";
import { isRefereed } from "../../data/card/seal.ts";
import { isPending } from "../../data/card/verdict.ts";
import type { Card } from "../../data/types.ts";
import { isFlying } from "../../integrations/dice-so-nice.ts";
import { notifyOnRefusal } from "../../refusal.ts";
import { allOrNothing } from "../core/writes.ts";
import { recordHighlights } from "../features/chronicle/highlights.ts";
import { adoptStandingFind, withFind } from "../features/search/search.ts";
import { applyChanges } from "../history/apply-change.ts";
import { recoverCard } from "../history/unfinished.ts";
import { CardRoller } from "../roll/card-roller.ts";
import { commit } from "./commit.ts";
import { isShownToGM, owedChanges } from "./unasked.ts";

export const hasPendingVote = (card: Card): boolean => card.system.votes.some(isPending);

export const needsAutomation = (card: Card): boolean => card.system.unfinished || hasPendingVote(card);

/** Pain may call for a faint, and that for a condition: no chain is longer. */
const PASSES = 3;

async function runPass(card: Card, isLast: boolean): Promise<void> {
  const facts = card.system.draft();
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
  const isNew = card.system.unfinished && !isRefereed(card, card.system.seal);
  if (isNew && isReady() && isShownToGM(card)) await notifyOnRefusal(() => adoptStandingFind(card));
  for (let pass = 1; pass <= PASSES && isReady(); pass++) await runPass(card, pass === PASSES);
}

/** Foundry's own menu can reveal or conceal a card too. What a GM's reveal sets free then follows. */
export async function followVisibility(card: Card, byGM: boolean): Promise<void> {
  const facts = card.system.draft();
  recordHighlights(card);
  if (byGM && (withFind(card, facts) || owedChanges(card, facts).length)) await commit(card, new CardRoller(facts));
}
