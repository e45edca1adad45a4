// Putting effects on actors, and ending them.
import { durationOf, isOverdue, startData } from "../compat.ts";
import { SYSTEM_ID } from "../constants.ts";
import { isBeing, type Being } from "../models/kinds.ts";
import { save } from "./save.ts";

export function flagOf<Value = string>(document: { flags: object }, name: string): Value | undefined {
  return (document.flags as Record<string, Record<string, Value> | undefined>)[SYSTEM_ID]?.[name];
}

export async function conditionEffect(condition: string): Promise<object> {
  return (await ActiveEffect.implementation.fromStatusEffect(condition)).toObject();
}

export async function putOn(actor: Being, effects: object[], receipt: string): Promise<void> {
  const fresh = { ...startData(), _id: null, disabled: false, transfer: false, flags: { [SYSTEM_ID]: { receipt } } };
  const data: object[] = effects.map((effect) => foundry.utils.mergeObject(effect, fresh, { inplace: false }));
  await actor.createEmbeddedDocuments("ActiveEffect", data as ActiveEffect.CreateData[]);
}

/** The world's actors, and the unlinked tokens that are in play. */
export function actorsInPlay(): Actor.Implementation[] {
  const scenes = new Set([game.scenes.active, game.scenes.current]);
  const tokens = [...scenes].flatMap((scene) => scene?.tokens.contents ?? []);
  const combatants = game.combats.contents.flatMap((combat) => combat.combatants.contents);
  const actors = [...game.actors.contents, ...[...tokens, ...combatants].map(({ actor }) => actor)];
  return [...new Set(actors)].filter((actor) => actor !== null);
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
