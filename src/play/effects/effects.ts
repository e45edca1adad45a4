// Putting effects on actors, and ending them.
import { asCreateData } from "../../casts.ts";
import { durationOf, isOverdue, startData } from "../../compat.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { isCharacter } from "../../data/guards.ts";
import type { Character } from "../../data/types.ts";
import { actorsInPlay } from "../party.ts";
import { fightOf } from "../rounds/rounds.ts";

export async function conditionEffect(condition: string): Promise<Record<string, unknown>> {
  return (await ActiveEffect.implementation.fromStatusEffect(condition)).toObject();
}

/** Whom an effect acts on: its actor, or whoever carries the item that lends it. */
export function bearerOf(parent: unknown, transfer: boolean): Character | undefined {
  const actor = parent instanceof Item && transfer ? parent.actor : parent;
  return isCharacter(actor) ? actor : undefined;
}

/** An effect's time runs only while somebody bears it. */
export const startFor = (bearer: Character | undefined): object => (bearer ? startData(fightOf(bearer)) : {});

export async function putOn(actor: Character, effects: object[], receipt: string): Promise<void> {
  const fresh = {
    ...startFor(actor),
    _id: null,
    disabled: false,
    transfer: false,
    flags: { [SYSTEM_ID]: { receipt } },
  };
  const data: object[] = effects.map((effect) => foundry.utils.mergeObject(effect, fresh, { inplace: false }));
  await actor.createEmbeddedDocuments("ActiveEffect", data.map(asCreateData));
}

async function end(
  actors: Character[],
  isOver: (effect: ActiveEffect.Implementation, bearer: Character) => boolean,
): Promise<void> {
  for (const actor of actors) {
    for (const effect of actor.appliedEffects.filter((each) => isOver(each, actor)))
      await effect.update({ disabled: true });
  }
}

export const endOverdueEffects = (): Promise<void> =>
  end(actorsInPlay().filter(isCharacter), (effect, bearer) => isOverdue(effect, fightOf(bearer)));

/** Rounds are no longer counted once the fight is over. */
export function endRoundEffects(combat: Combat.Implementation): Promise<void> {
  const fighters = combat.combatants.contents.map(({ actor }) => actor).filter(isCharacter);
  return end(fighters, (effect) => durationOf(effect)?.units === "rounds");
}

/** The time of what an item lends starts when its new bearer gets it. */
export async function startLentEffects(bearer: Character, item: Item.Implementation): Promise<void> {
  for (const effect of item.effects.filter((each) => each.transfer && durationOf(each) !== null))
    await effect.update(startFor(bearer));
}
