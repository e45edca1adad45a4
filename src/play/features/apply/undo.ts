// Undo from the sheet's History tab.
import { appliedTo } from "../../../data/card/change.ts";
import { causeKey, type Cause, type Entry, type Step } from "../../../data/history/entry.ts";
import { count } from "../../../data/history/history.ts";
import { kindOf } from "../../../data/history/kinds/index.ts";
import { cardAt, type Card, type Character } from "../../../data/world.ts";
import { Refusal } from "../../../refusal.ts";
import { send } from "../../core/intents.ts";
import { record } from "../../history/align.ts";
import { historyOf, isBookkeeping, stepsOf } from "../../history/read.ts";
import { amending } from "../../history/write.ts";
import { APPLY_ACTIONS } from "./apply.ts";

/** The entries of one cause, and what they brought: a card's slot, a rest or a typed number. */
export interface HistoryEvent {
  key: string;
  cause: Cause;
  steps: Step[];
  /** The card, if it is still in the chat. */
  card: Card | undefined;
}

/** A cost and a transfer have buttons of their own. */
function isListed(step: Step): boolean {
  const { type } = step.cause;
  if (step.undone || type === "cost" || type === "transfer" || isBookkeeping(step)) return false;
  return type === "rest" || (kindOf(step).text(step) !== "" && (type === "card" || step.amount !== 0));
}

/** Numbers that were typed together are one event. */
const eventKeyOf = ({ cause }: Entry): string =>
  cause.type === "card" ? causeKey(cause) : `${cause.type} ${cause.id}`;

/** What stands and can still be undone, newest first. */
export function historyEventsOf(actor: Character): HistoryEvent[] {
  return [...Map.groupBy(stepsOf(actor).filter(isListed), eventKeyOf)]
    .flatMap(([key, steps]) => steps.slice(0, 1).map(({ cause }) => ({ key, cause, steps, card: cardAt(cause.id) })))
    .toReversed();
}

/** While a card has noted the change, it is undone there, so that the two agree. */
const onCard = ({ card, cause: { slot } }: HistoryEvent): { card: Card; slot: string } | undefined =>
  card && appliedTo(card.system, slot) && { card, slot };

export function mayUndo(actor: Character, event: HistoryEvent): boolean {
  const place = onCard(event);
  if (place)
    return APPLY_ACTIONS.undo.canUse({ ...place, facts: place.card.system, user: game.user, attempt: undefined });
  const isGMs = event.cause.type === "rest" || event.steps.some(({ secret }) => secret);
  return isGMs ? game.user.isGM : actor.isOwner;
}

export async function undoEvent(actor: Character, key: string): Promise<void> {
  const event = historyEventsOf(actor).find((each) => each.key === key);
  if (!event || !mayUndo(actor, event)) throw new Refusal("notNow");
  const place = onCard(event);
  if (place) return send({ action: "undo", card: place.card.id, slot: place.slot });
  const undo = amending((entry) => eventKeyOf(entry) === key, { undone: true, stamp: undefined });
  const history = historyOf(actor);
  const { steps } = count({ ...history, entries: undo(history.entries, 0) });
  // Whoever was paid would keep the money.
  if (steps.some(({ cause, amount, actual }) => cause.type === "transfer" && actual > amount))
    throw new Refusal("spentSince");
  await record(actor, undo);
}
