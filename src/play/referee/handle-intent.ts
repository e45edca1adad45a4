import { appliedTo } from "../../data/card/change.ts";
import { pendingAt } from "../../data/card/pending-changes.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { cardAt } from "../../data/lookups.ts";
import { Refusal } from "../../refusal.ts";
import { cardActionNamed, intentNamed } from "../core/feature.ts";
import { announceCardAction } from "../core/hooks.ts";
import type { SentIntent } from "../core/intents.ts";
import { allOrNothing } from "../core/writes.ts";
import { isGone, recoverCard } from "../history/apply-change.ts";
import { CardRoller } from "../roll/card-roller.ts";
import { runAutomation } from "./automation.ts";
import { commit } from "./commit.ts";

/** A retry comes within seconds, but a whole table may click in between. */
const REMEMBERED_INTENTS = 50;

/** An action that names no slot, such as a refund, stands for the slot of its own name. */
function whyNot(facts: CardData, slot: string): Refusal {
  const pending = pendingAt(facts, slot);
  return new Refusal(pending && !appliedTo(facts, slot) && isGone(pending) ? "gone" : "notNow");
}

/** The referee's answer to one intent: check the sender's right, change a copy of the facts, and write it back. */
export async function handleIntent(intent: SentIntent, user: User.Implementation): Promise<void> {
  const [name, action] = [intent.action, cardActionNamed(intent.action)];
  const handle = intentNamed(name);
  if (handle) return handle(intent, user);
  if (!action) throw new Refusal("notNow");
  const card = cardAt(String(intent.card));
  if (!card) throw new Refusal("cardGone");
  if (card.system.intents.includes(intent.id)) return;

  const facts = card.system.copyOfFacts();
  const attempt = facts.attempts.find(({ id }) => id === intent.attempt);
  const slot = typeof intent.slot === "string" ? intent.slot : "";
  const context = { card, facts, user, attempt, slot };
  if ((intent.attempt && !attempt) || !action.canUse(context)) throw whyNot(facts, slot || name);

  const roller = new CardRoller(facts);
  const partlyRefused = await allOrNothing(async (onFailure) => {
    onFailure(() => recoverCard(card));
    const refusal = await action.run({ ...context, intent, roller, onFailure });
    facts.intents = [...facts.intents, intent.id].slice(-REMEMBERED_INTENTS);
    await commit(card, roller, { user });
    return refusal;
  });
  try {
    await runAutomation(card);
  } finally {
    announceCardAction(name, card, { user, attempt, slot });
  }
  if (partlyRefused) throw partlyRefused;
}
