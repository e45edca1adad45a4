// Ending a condition or an effect by a save. The actor keeps what was ended, so that Undo needs no card.
import { asCreateData } from "../../casts.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { eachTurnOf } from "../../data/each-turn.ts";
import type { Character } from "../../data/types.ts";
import { timeLeft } from "../core/time.ts";
import { written } from "../core/writes.ts";
import { addReason, conditionIn } from "./conditions.ts";
import { unsavedEffect, withEffectsOf } from "./effects.ts";
import { endEffects } from "./expiry.ts";
import { stepsOf } from "./history.ts";

/** What one change has ended: the data of the actor's own effects, and the UUIDs of those that items lent. */
export interface Ended {
  key: string;
  own: object[];
  lent: string[];
}

const KEPT = 10;

const endedOn = (actor: Character): Ended[] => actor.getFlag(SYSTEM_ID, "ended") ?? [];

const keep = (actor: Character, ended: Ended[]): Promise<unknown> =>
  written(actor.update({ flags: { [SYSTEM_ID]: { ended: ended.slice(-KEPT) } } }, { diff: false }));

/** `lingering` is a condition's key or an effect's name, and `key` the change's. A condition ends whatever gives it. */
export async function endBySave(
  actor: Character,
  lingering: string,
  key: string,
  savedAgainst: string[],
): Promise<void> {
  await withEffectsOf(actor, async () => {
    const effects = actor.appliedEffects
      .filter(({ statuses, uuid }) => statuses.has(lingering) || savedAgainst.includes(uuid ?? ""))
      .filter((effect) => eachTurnOf(effect).some((each) => each.key === lingering && each.save));
    if (!effects.length) return;
    const own = effects.filter(({ parent }) => parent === actor).map((effect) => effect.toObject());
    const lent = effects.flatMap(({ parent, uuid }) => (parent === actor ? [] : (uuid ?? [])));
    await keep(actor, [...endedOn(actor).filter((each) => each.key !== key), { key, own, lent }]);
    await endEffects(actor, effects);
  });
}

/** What nobody bears twice: the same effect from the same kind of source, or the same condition. */
const identityOf = (effect: ActiveEffect.Implementation): string | null =>
  effect.getFlag(SYSTEM_ID, "kind") ?? ([...effect.statuses].join() || effect.id);

/** Not if the change that gave it has since been undone, not past its time, and not twice. */
async function putBack(actor: Character, data: object): Promise<void> {
  const effect = unsavedEffect(data);
  if (timeLeft(effect, actor) <= 0) return;
  const stands = (given?: string): boolean => !stepsOf(actor).some(({ key, undone }) => undone && key === given);
  const condition = conditionIn(data);
  if (condition) {
    for (const reason of effect.getFlag(SYSTEM_ID, "reasons")?.filter(stands) ?? [])
      await addReason(actor, condition, reason);
    return;
  }
  const isBorne = actor.effects.some((each) => identityOf(each) === identityOf(effect));
  // It keeps its id, by which its saves know it.
  if (stands(effect.getFlag(SYSTEM_ID, "receipt")) && !isBorne)
    await written(ActiveEffect.implementation.create(asCreateData(data), { parent: actor, keepId: true }));
}

export async function bringBack(actor: Character, key: string): Promise<void> {
  await withEffectsOf(actor, async () => {
    const ended = endedOn(actor).find((each) => each.key === key);
    if (!ended) return;
    for (const data of ended.own) await putBack(actor, data);
    const running: object = { disabled: false, flags: { [SYSTEM_ID]: { ended: false } } };
    for (const effect of [...actor.allApplicableEffects()].filter(({ uuid }) => ended.lent.includes(uuid ?? "")))
      if (timeLeft(effect, actor) > 0) await written(effect.update(running, { diff: false }));
    await keep(
      actor,
      endedOn(actor).filter((each) => each.key !== key),
    );
  });
}
