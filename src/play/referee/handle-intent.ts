import { cardAt } from "../../data/types.ts";
import { Refusal } from "../../refusal.ts";
import { mustBeGM } from "../preconditions.ts";
import { announce } from "../hooks.ts";
import type { Intent } from "./intents.ts";
import { MOVES, type MoveName } from "../card-actions/index.ts";
import { endSession, refundSessionUses, startSession } from "../session/session.ts";
import { commit, tend } from "./automation.ts";
import { Cup } from "../roll/card-roller.ts";

/** A retry comes within seconds, but a whole table may click in between. */
const REMEMBERED_INTENTS = 50;

/** The referee's answer to one intent: check the sender's right, change a copy of the facts, and write it back. */
export async function carryOut(intent: Intent, user: User.Implementation): Promise<void> {
  if (intent.move === "startSession" || intent.move === "endSession") {
    mustBeGM(user);
    return (intent.move === "startSession" ? startSession : endSession)(intent.session);
  }
  if (!Object.hasOwn(MOVES, intent.move)) throw new Refusal("notNow");
  const name = intent.move as MoveName;
  const card = cardAt(String(intent.card));
  if (!card) throw new Refusal("cardGone");
  if (card.system.intents.includes(intent.id)) return;

  const facts = card.system.draft();
  const attempt = facts.attempts.find(({ id }) => id === intent.attempt);
  const slot = typeof intent.slot === "string" ? intent.slot : "";
  const click = { card, facts, user, attempt, slot };
  if ((intent.attempt && !attempt) || !MOVES[name].may(click)) throw new Refusal("notNow");

  const cup = new Cup(facts);
  await MOVES[name].run({ ...click, intent, cup });
  facts.intents = [...facts.intents, intent.id].slice(-REMEMBERED_INTENTS);
  await commit(card, cup, user);
  await refundSessionUses();
  await tend(card);
  announce(name, card, { user, attempt, slot });
}
