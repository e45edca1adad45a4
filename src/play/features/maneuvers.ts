// The maneuvers. What each does is in data/maneuvers.ts, and it is rolled like any ability.
import { SYSTEM_ID } from "../../constants.ts";
import { rulesOfEffect } from "../../data/effect.ts";
import { nameOf } from "../../data/gate.ts";
import { unsavedEffect } from "../../data/history/kinds/effects.ts";
import { maneuverOf, MANEUVERS } from "../../data/maneuvers.ts";
import { characterAt, charactersAmong } from "../../data/world.ts";
import { Refusal } from "../../refusal.ts";
import type { Feature } from "../core/feature.ts";
import { mustBeSwitchedOn } from "../core/preconditions.ts";

const doing = (effects: ActiveEffect.Implementation[]): string => JSON.stringify(effects.map(rulesOfEffect));

export const MANEUVERING = {
  beforeRoll({ actor, item, targets }) {
    if (!item?.getFlag(SYSTEM_ID, "maneuver")) return;
    mustBeSwitchedOn("maneuvers");
    const [target, ...more] = charactersAmong(targets);
    if (item.system.action.onSelf) return;
    if (!target || more.length) throw new Refusal("needsOneTarget", { name: item.name });
    if (target === actor) throw new Refusal("notOnSelf", { name: nameOf(actor), maneuver: item.name });
  },

  /** Guard and Help need no Apply, if the card gives just what they do. */
  vouchesFor({ actor: { uuid }, use }, { changes, occasion }) {
    const actor = use?.type === "maneuver" ? characterAt(uuid) : undefined;
    if (!actor || changes.some(({ kind }) => kind !== "effects")) return false;
    const given = doing((occasion?.effects ?? []).map(unsavedEffect));
    return MANEUVERS.some((maneuver) => doing(maneuverOf(actor, maneuver).effects.contents) === given);
  },
} satisfies Feature;
