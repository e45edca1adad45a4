// The actors that time can change, those of unlinked tokens too, so that the clock's work does not grow with the others.
import { spanOf } from "../../compat.ts";
import { hasOwnHistory } from "../../data/history/history.ts";
import { characterAt, isCharacter, type Character } from "../../data/world.ts";
import { latestGifts } from "./gifts.ts";
import { historyOf } from "./read.ts";

/** The UUIDs of those that have been found timed, and of those that have changed since they were last looked at. */
const candidates = new Set<string>();

/** For each actor at load, and after any change to one or to what it holds. */
export function mayBeTimed(actor: unknown): void {
  if (isCharacter(actor)) candidates.add(actor.uuid);
}

/** A gift that has run out counts too, since time can be stepped back. */
const isTimed = (actor: Character): boolean =>
  [...actor.allApplicableEffects()].some(spanOf) ||
  (hasOwnHistory(actor) && [...latestGifts(historyOf(actor)).values()].some(({ span }) => span));

export function timedActors(): Character[] {
  const timed = [...candidates].flatMap((uuid) => characterAt(uuid) ?? []).filter(isTimed);
  candidates.clear();
  timed.forEach(mayBeTimed);
  return timed;
}
