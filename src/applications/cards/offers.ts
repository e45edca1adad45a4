// What a card offers beyond its own business: a reaction, a signature move, making it anyway, a name for the deed.
// It leads with one of them, and the others are folded away.
import type { Attempt } from "../../data/card/attempt.ts";
import { targetsOf } from "../../data/card/verdict.ts";
import type { Card } from "../../data/world.ts";
import { isSameJson } from "../../json.ts";
import type { Button } from "./buttons.ts";
import { reactButtons } from "./hit-view.ts";
import { coinButtons, moveButtons } from "./signature-view.ts";
import { pushButtons } from "./push-view.ts";

export interface Offers {
  lead: Button[];
  others: Button[];
}

export const offersOn = (card: Card, attempt: Attempt): Button[] => [
  ...moveButtons(card, attempt),
  ...pushButtons(card, attempt),
  ...coinButtons(card, attempt),
];

function firstAmong<Part>(parts: Part[], buttonsOf: (part: Part) => Button[]): Button | undefined {
  const part = parts.find((each) => buttonsOf(each).length);
  return part && buttonsOf(part)[0];
}

/** A reaction comes first, since its chance passes with the turn. */
const firstOffer = (card: Card): Button | undefined =>
  firstAmong(targetsOf(card.system), (target) => reactButtons(card, target)) ??
  firstAmong(card.system.attempts, (attempt) => offersOn(card, attempt));

/** For a place that shows one roll alone. */
export const leadWithFirst = (buttons: Button[]): Offers => ({ lead: buttons.slice(0, 1), others: buttons.slice(1) });

/** For one place on the card, which leads only if it has the first offer of them all. */
export function offersView(card: Card, buttons: Button[]): Offers {
  const leads = buttons.length > 0 && isSameJson(buttons[0], firstOffer(card));
  return leads ? leadWithFirst(buttons) : { lead: [], others: buttons };
}
