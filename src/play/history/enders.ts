// Which tab deletes an effect that has ended. Foundry shows an error to whoever deletes a document second, so it falls to
// the tab whose write ended the effect. The server puts all writes in one order, and so every seat names the same tab.
import type { Character, Effect } from "../../data/world.ts";
import { pause } from "../../waits.ts";
import { TAB } from "../core/update-options.ts";

/** In milliseconds. After so long that tab has dropped, or a module has refused it, and any other may try. */
const TIME_TO_DELETE = 3000;
const TIME_BETWEEN_LOOKS = 50;

const enders = new WeakMap<Effect, { tab: string; until: number }>();

/** `ended` are all the actor's effects that should be gone, now that this tab's write has come. */
export function noteEnder(actor: Character, ended: Effect[], tab: string): void {
  for (const effect of actor.effects) {
    if (!ended.includes(effect)) enders.delete(effect);
    else if (!enders.has(effect)) enders.set(effect, { tab, until: Date.now() + TIME_TO_DELETE });
  }
}

export function isAnothers(effect: Effect): boolean {
  const ender = enders.get(effect);
  return ender !== undefined && ender.tab !== TAB && Date.now() < ender.until;
}

/** Waits while any of these effects is another tab's to delete. Resolves to those that are still there. */
export async function leftToDelete(actor: Character, effects: Effect[]): Promise<Effect[]> {
  const left = effects.filter(({ id }) => actor.effects.has(id ?? ""));
  return left.some(isAnothers) ? pause(TIME_BETWEEN_LOOKS).then(() => leftToDelete(actor, left)) : left;
}
