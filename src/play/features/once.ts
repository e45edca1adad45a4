// An effect that counts once, as a friend's Help does, ends with the first roll that it adds to.
import { SYSTEM_ID } from "../../constants.ts";
import type { Attempt } from "../../data/card/attempt.ts";
import { isAttackRoll, type Use } from "../../data/card/kinds/use.ts";
import { attackOf } from "../../data/card/verdict.ts";
import { extraOf } from "../../data/effect.ts";
import { characterAt } from "../../data/world.ts";
import type { Feature } from "../core/feature.ts";
import { allOrRefusal, deleted, written } from "../core/writes.ts";

/** What adds to damage is spent by a miss too, since a vote may yet make that a hit. */
function addsTo(effect: ActiveEffect.Implementation, attempt?: Attempt, use?: Use): boolean {
  const modifiers = [...(attempt?.modifiers ?? []), ...(use?.damage?.modifiers ?? [])];
  if (modifiers.some(({ key, name }) => !key && name === effect.name)) return true;
  const extra = extraOf(effect);
  if (!extra || !use?.damage || !isAttackRoll(use)) return false;
  return !extra.condition || use.targets.some(({ conditions }) => conditions.includes(extra.condition));
}

export const ONCE = {
  async afterDice({ system }, attempt) {
    const actor = characterAt((attempt ?? system).actor.uuid);
    if (!actor) return;
    const use = attempt?.cause ? undefined : attackOf(system, attempt).use;
    const spent = actor.appliedEffects.filter((each) => each.getFlag(SYSTEM_ID, "once") && addsTo(each, attempt, use));
    await allOrRefusal(spent.filter(({ parent }) => parent === actor).map(deleted));
    // What an item lends is the item's to keep.
    for (const lent of spent.filter(({ parent }) => parent !== actor)) await written(lent.update({ disabled: true }));
  },
} satisfies Feature;
