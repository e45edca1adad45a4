// Undo from the sheet's history.
import { isRest, type Entry, type HistoryStep } from "../../../data/actor/history.ts";
import { appliedTo, cardIdIn, slotIn } from "../../../data/card/change.ts";
import { cardAt } from "../../../data/lookups.ts";
import type { Card, Character } from "../../../data/types.ts";
import { Refusal } from "../../../refusal.ts";
import { send } from "../../core/intents.ts";
import { takeOffFor } from "../../history/characters.ts";
import { record } from "../../history/health.ts";
import { amending, stepsOf } from "../../history/history.ts";
import { APPLY_ACTIONS } from "./apply.ts";

/** The entries of one cause: a card's slot, a rest or a typed number. */
export interface HistoryEvent {
  cause: string;
  source: Entry["source"];
  steps: HistoryStep[];
  /** The card, if it is still in the chat. */
  card: Card | undefined;
}

/** What stands and can still be undone, newest first. */
export function historyEventsOf(actor: Character): HistoryEvent[] {
  const events = new Map<string, HistoryEvent>();
  for (const step of stepsOf(actor).filter(({ undone, source, amount }) => !undone && (amount || !isRest(source)))) {
    const { cause, source } = step;
    const event = events.get(cause) ?? { cause, source, steps: [], card: cardAt(cardIdIn(cause)) };
    events.set(cause, { ...event, steps: [...event.steps, step] });
  }
  return [...events.values()].toReversed();
}

/** While a card has noted the change, it is undone there, so that the two agree. */
function onCard({ card, steps: [step] }: HistoryEvent): { card: Card; slot: string } | undefined {
  const slot = slotIn(step?.key ?? "");
  return card && appliedTo(card.system, slot) && { card, slot };
}

export function mayUndo(actor: Character, event: HistoryEvent): boolean {
  const place = onCard(event);
  if (place)
    return APPLY_ACTIONS.undo.canUse({ ...place, facts: place.card.system, user: game.user, attempt: undefined });
  const isGMs = isRest(event.source) || event.steps.some(({ secret }) => secret);
  return isGMs ? game.user.isGM : actor.isOwner;
}

export async function undoEvent(actor: Character, cause: string): Promise<void> {
  const event = historyEventsOf(actor).find((each) => each.cause === cause);
  if (!event || !mayUndo(actor, event)) throw new Refusal("notNow");
  const place = onCard(event);
  if (place) return send({ action: "undo", card: place.card.id, slot: place.slot });
  // The entries go last, so that their Undo stays until all is done.
  for (const { key } of event.steps) await takeOffFor(actor, key);
  const isOfEvent = (entry: Entry): boolean => entry.cause === cause;
  await record(
    actor,
    amending(isOfEvent, () => ({ undone: true })),
  );
}
