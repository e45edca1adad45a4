// An effect that counts once, as a friend's Help does, ends with the first roll that it adds to.
import { SYSTEM_ID } from "../../constants.ts";
import { characterAt, idsOf } from "../../data/world.ts";
import type { Feature } from "../core/feature.ts";
import { allWritten } from "../core/writes.ts";

export const ONCE = {
  async afterDice(_card, { actor: { uuid }, modifiers }) {
    const actor = characterAt(uuid);
    const isSpent = (effect: ActiveEffect.Implementation): boolean =>
      Boolean(effect.getFlag(SYSTEM_ID, "once")) && modifiers.some(({ key, name }) => !key && name === effect.name);
    const spent = idsOf(actor?.effects.filter(isSpent) ?? []);
    if (actor && spent.length) await allWritten(actor.deleteEmbeddedDocuments("ActiveEffect", spent), spent.length);
  },
} satisfies Feature;
