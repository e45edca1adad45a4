// Putting effects on actors, and ending them.
import { durationOf, isOverdue, startData } from "../compat.ts";
import { SYSTEM_ID } from "../constants.ts";
import { isBeing, type Being } from "../models/kinds.ts";
import { save } from "./save.ts";
import { actorsInPlay } from "./table.ts";

export async function conditionEffect(condition: string): Promise<object> {
  return (await ActiveEffect.implementation.fromStatusEffect(condition)).toObject();
}

export async function putOn(actor: Being, effects: object[], receipt: string): Promise<void> {
  const fresh = { ...startData(), _id: null, disabled: false, transfer: false, flags: { [SYSTEM_ID]: { receipt } } };
  const data: object[] = effects.map((effect) => foundry.utils.mergeObject(effect, fresh, { inplace: false }));
  await actor.createEmbeddedDocuments("ActiveEffect", data as ActiveEffect.CreateData[]);
}

async function end(actors: Being[], isOver: (effect: ActiveEffect.Implementation) => boolean): Promise<void> {
  for (const actor of actors) {
    for (const effect of actor.effects.filter((each) => each.active && isOver(each)))
      await save(effect, { disabled: true });
  }
}

export const endOverdueEffects = (): Promise<void> => end(actorsInPlay().filter(isBeing), isOverdue);

/** Rounds are no longer counted once the fight is over. */
export function endRoundEffects(combat: Combat.Implementation): Promise<void> {
  const fighters = combat.combatants.contents.map(({ actor }) => actor).filter(isBeing);
  return end(fighters, (effect) => durationOf(effect)?.units === "rounds");
}
