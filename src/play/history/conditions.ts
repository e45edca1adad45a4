// A condition's effect lists the reasons that it is there for, and lasts while any does. One that somebody has put on
// by hand lists none, and is theirs to take off.
import { asCreateData } from "../../casts.ts";
import { durationOf } from "../../compat.ts";
import { LIMITS, SYSTEM_ID } from "../../constants.ts";
import type { Character } from "../../data/types.ts";
import { enqueue, queueFor } from "../core/queues.ts";
import { written } from "../core/writes.ts";
import { conditionEffect } from "./effects.ts";

type Effect = ActiveEffect.Implementation;

/** Down's reason. Any other is the key of an entry in the history. */
export const NO_HEALTH = "health";

/** Undefined for an effect that was put on by hand. Format 1 kept one reason, as a receipt. */
function reasonsOf(effect: Effect): string[] | undefined {
  const receipt = effect.getFlag(SYSTEM_ID, "receipt");
  return effect.getFlag(SYSTEM_ID, "reasons") ?? (receipt?.endsWith("-condition") ? [receipt] : undefined);
}

export const hasReason = (actor: Character, reason: string): boolean =>
  actor.effects.some((effect) => reasonsOf(effect)?.includes(reason) === true);

const effectsFor = (actor: Character, condition: string): Effect[] =>
  actor.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has(condition));

const inLine = (actor: Character, job: () => Promise<unknown>): Promise<unknown> =>
  enqueue(queueFor(actor, "conditions"), job);

const setReasons = (effect: Effect, reasons: string[], more = {}): Promise<unknown> =>
  written(effect.update({ ...more, flags: { [SYSTEM_ID]: { reasons } } }));

async function remove(actor: Character, effect: Effect): Promise<void> {
  // Another seat may have been quicker.
  await written(effect.delete()).catch((error: unknown) => {
    if (actor.effects.has(effect.id ?? "")) throw error;
  });
}

/** A condition's effect, as data that lists these reasons. */
export async function conditionWith(condition: string, reasons: string[]): Promise<Record<string, unknown>> {
  return foundry.utils.mergeObject(await conditionEffect(condition), { flags: { [SYSTEM_ID]: { reasons } } });
}

/** The condition that this effect data stands for, if it is only that. */
export function conditionIn(effect: object): string | undefined {
  const isPlain = foundry.utils.hasProperty(effect, `flags.${SYSTEM_ID}.reasons`);
  return isPlain ? String(foundry.utils.getProperty(effect, "statuses.0")) : undefined;
}

export function addReason(actor: Character, condition: string, reason: string): Promise<unknown> {
  return inLine(actor, async () => {
    // One that runs out would take this reason with it.
    const lasting = effectsFor(actor, condition).filter((effect) => !durationOf(effect));
    const [effect, ...doubles] = lasting.toSorted((one, other) => Number(one.disabled) - Number(other.disabled));
    if (!effect) {
      const data = asCreateData(await conditionWith(condition, [reason]));
      return written(ActiveEffect.implementation.create(data, { parent: actor }));
    }
    // Switching it off ended the reasons that it had.
    if (effect.disabled) return setReasons(effect, [reason], { disabled: false });
    // Two seats at once, or a token and its base actor, may each have put it on.
    for (const double of doubles.filter((each) => reasonsOf(each)?.join() === reason)) await remove(actor, double);
    const reasons = reasonsOf(effect);
    return reasons && !reasons.includes(reason) && setReasons(effect, [...reasons, reason].slice(-LIMITS.reasons));
  });
}

/** Takes these reasons from whichever conditions have them. */
export function removeReasons(actor: Character, isOver: (reason: string) => boolean): Promise<unknown> {
  return inLine(actor, async () => {
    for (const effect of actor.effects.filter((each) => reasonsOf(each)?.some(isOver) === true)) {
      const left = reasonsOf(effect)?.filter((reason) => !isOver(reason)) ?? [];
      await (left.length ? setReasons(effect, left) : remove(actor, effect));
    }
  });
}

/** Ends a condition whatever its reasons, as healing ends Down and a rest ends Fainted. */
export function endCondition(actor: Character, condition: string): Promise<unknown> {
  return inLine(actor, async () => {
    for (const effect of effectsFor(actor, condition)) await remove(actor, effect);
  });
}

/** Format 1 did not say why somebody at 0 health was Down. */
export function explainDown(actor: Character): Promise<unknown> {
  return inLine(actor, async () => {
    const [effect] = effectsFor(actor, "down");
    if (effect && !reasonsOf(effect) && actor.system.health.value === 0) await setReasons(effect, [NO_HEALTH]);
  });
}
