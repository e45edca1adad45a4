import { keysOf } from "../../casts.ts";
import { appliedTo } from "../../data/card/change.ts";
import { pendingAt } from "../../data/card/pending-changes.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { cardAt } from "../../data/lookups.ts";
import { isOneOf } from "../../input.ts";
import { Refusal } from "../../refusal.ts";
import { announce } from "../core/hooks.ts";
import type { SentIntent } from "../core/intents.ts";
import { mustBeGM } from "../core/preconditions.ts";
import { allOrNothing } from "../core/writes.ts";
import { pickHero } from "../features/heroes/heroes.ts";
import { CARD_ACTIONS, isCardAction } from "../features/index.ts";
import { handleTransfer } from "../features/loot/loot.ts";
import { TRANSFER_PLANS } from "../features/loot/plans.ts";
import { endSession, finishSessionUses, startSession } from "../features/session/session.ts";
import { isGone } from "../history/apply-change.ts";
import { recoverCard } from "../history/unfinished.ts";
import { CardRoller } from "../roll/card-roller.ts";
import { runAutomation } from "./automation.ts";
import { commit } from "./commit.ts";

/** A retry comes within seconds, but a whole table may click in between. */
const REMEMBERED_INTENTS = 50;

function whyNot(facts: CardData, slot: string): Refusal {
  const pending = pendingAt(facts, slot);
  return new Refusal(pending && !appliedTo(facts, slot) && isGone(pending) ? "gone" : "notNow");
}

/** The referee's answer to one intent: check the sender's right, change a copy of the facts, and write it back. */
export async function handleIntent(intent: SentIntent, user: User.Implementation): Promise<void> {
  if (intent.action === "startSession" || intent.action === "endSession") {
    mustBeGM(user);
    return (intent.action === "startSession" ? startSession : endSession)(intent.session);
  }
  if (intent.action === "pickHero") return pickHero(intent, user);
  const name = intent.action;
  if (isOneOf(name, keysOf(TRANSFER_PLANS))) return handleTransfer(name, intent, user);
  if (!isCardAction(name)) throw new Refusal("notNow");
  const card = cardAt(String(intent.card));
  if (!card) throw new Refusal("cardGone");
  if (card.system.intents.includes(intent.id)) return;

  const facts = card.system.draft();
  const attempt = facts.attempts.find(({ id }) => id === intent.attempt);
  const slot = typeof intent.slot === "string" ? intent.slot : "";
  const context = { card, facts, user, attempt, slot };
  if ((intent.attempt && !attempt) || !CARD_ACTIONS[name].canUse(context))
    throw whyNot(facts, name === "refund" ? name : slot);

  const roller = new CardRoller(facts);
  const partlyRefused = await allOrNothing(async (onFailure) => {
    onFailure(() => recoverCard(card));
    const refusal = await CARD_ACTIONS[name].run({ ...context, intent, roller, onFailure });
    facts.intents = [...facts.intents, intent.id].slice(-REMEMBERED_INTENTS);
    await commit(card, roller, { user });
    return refusal;
  });
  try {
    await finishSessionUses(card);
    await runAutomation(card);
  } finally {
    announce(name, card, { user, attempt, slot });
  }
  if (partlyRefused) throw partlyRefused;
}
