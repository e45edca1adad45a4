// Putting effects on actors, and taking them off. The same effect from the same kind of source is one document. It
// remembers each card that gave it, and is what the latest of them made it.
import { asCreateData } from "../../casts.ts";
import { spanOf } from "../../compat.ts";
import { SYSTEM_ID } from "../../constants.ts";
import type { Character } from "../../data/types.ts";
import { byTime, secondsLeft, type Instant } from "../../rules/durations.ts";
import { enqueue, queueFor } from "../core/queues.ts";
import { instantFor, now, spanOn, startedAt, startFor, startingAt } from "../core/time.ts";
import { allWritten, saveChanges, written } from "../core/writes.ts";

type Effect = ActiveEffect.Implementation;

/** One card's giving of an effect. */
export interface Dose {
  key: string;
  start: Instant;
  effect: object;
}

const KEPT_DOSES = 10;

export async function conditionEffect(condition: string): Promise<Record<string, unknown>> {
  return (await ActiveEffect.implementation.fromStatusEffect(condition)).toObject();
}

/** Reads data that either generation has stored. */
export const unsavedEffect = (data: object): Effect => new ActiveEffect.implementation(asCreateData(data));

/** What an effect does, without what it remembers. */
function essenceOf(effect: Effect): object {
  const { _id, _stats, flags, ...data } = effect.toObject();
  const { [SYSTEM_ID]: own = {}, ...others } = flags;
  const { cause: _cause, doses: _doses, kind: _kind, receipt: _receipt, start: _start, ...rest } = own;
  return { ...data, disabled: false, transfer: false, flags: { ...others, [SYSTEM_ID]: rest } };
}

/** Oldest first. An effect of format 1 has only the receipt of its one card. */
function dosesOf(effect: Effect, bearer: Character): Dose[] {
  const [doses, key] = [effect.getFlag(SYSTEM_ID, "doses"), effect.getFlag(SYSTEM_ID, "receipt")];
  // A plain condition has reasons instead.
  if (doses || !key || effect.getFlag(SYSTEM_ID, "reasons")) return doses ?? [];
  return [{ key, start: startedAt(effect, bearer) ?? instantFor(bearer), effect: essenceOf(effect) }];
}

export const hasDose = (actor: Character, key: string): boolean =>
  actor.effects.some((effect) => dosesOf(effect, actor).some((dose) => dose.key === key));

function isRunningOn(bearer: Character, { effect, start }: Dose): boolean {
  const span = spanOn(unsavedEffect(effect), bearer);
  return !span || secondsLeft(span, start, now()) > 0;
}

const dataFor = ({ key, start, effect }: Dose, flags: object): object =>
  [startingAt(start), { flags: { [SYSTEM_ID]: { ...flags, receipt: key } } }].reduce(
    (data, more) => foundry.utils.mergeObject(data, more),
    essenceOf(unsavedEffect(effect)),
  );

/** An effect that is still its latest card's keeps whatever has been done to it by hand. */
function setDoses(effect: Effect, doses: Dose[], flags: object = {}): Promise<unknown> {
  const latest = doses.at(-1);
  if (!latest) return written(effect.delete());
  const isSame = latest.key === effect.getFlag(SYSTEM_ID, "receipt");
  const data: object = isSame ? { flags: { [SYSTEM_ID]: { ...flags, doses } } } : dataFor(latest, { ...flags, doses });
  return written(effect.update(data, { diff: false }));
}

/** An earlier dose that has run out is gone for good, as it would be alone, even if the tracker is stepped back. */
export async function dropSpentDoses(effect: Effect, bearer: Character): Promise<void> {
  const doses = effect.getFlag(SYSTEM_ID, "doses") ?? [];
  const left = doses.filter((dose) => dose === doses.at(-1) || isRunningOn(bearer, dose));
  if (left.length < doses.length) await setDoses(effect, left);
}

/** Changes to one actor's effects wait for each other. */
export const withEffectsOf = (actor: Character, job: () => Promise<unknown>): Promise<unknown> =>
  enqueue(queueFor(actor, "effects"), job);

/** Two effects of one name on one item are told apart by their order. */
function kindOf(effect: Effect, all: Effect[]): string {
  const { source = "" } = effect.getFlag(SYSTEM_ID, "cause") ?? {};
  const place = all.filter(({ name }) => name === effect.name).indexOf(effect);
  return [source, effect.name, place].join("/").toLowerCase();
}

/** Format 1 did not say what gave an effect, so its name has to do. */
function isOfKind(effect: Effect, kind: string, name: string): boolean {
  const own = effect.getFlag(SYSTEM_ID, "kind");
  return own
    ? own === kind
    : effect.name === name && Boolean(effect.getFlag(SYSTEM_ID, "receipt")?.endsWith("-effects"));
}

/** `key` names the card's change, so doing it again changes nothing. What has already run out is not put on. */
export async function putOn(actor: Character, effects: object[], key: string): Promise<void> {
  await withEffectsOf(actor, async () => {
    const given = effects.map(unsavedEffect);
    const isRunning = (dose: Dose): boolean => isRunningOn(actor, dose);
    const fresh: object[] = [];
    for (const effect of given) {
      const kind = kindOf(effect, given);
      const start = effect.getFlag(SYSTEM_ID, "cause")?.at ?? instantFor(actor);
      const dose = { key, start, effect: essenceOf(effect) };
      const present = actor.effects.find((each) => isOfKind(each, kind, effect.name));
      const earlier = present ? dosesOf(present, actor) : [];
      if (!isRunning(dose) || earlier.some((each) => each.key === key)) continue;
      const doses = [...earlier.filter(isRunning), dose].toSorted((one, other) => byTime(one.start, other.start));
      if (present) await setDoses(present, doses.slice(-KEPT_DOSES), { kind });
      else fresh.push(dataFor(dose, { kind, doses }));
    }
    await allWritten(actor.createEmbeddedDocuments("ActiveEffect", fresh.map(asCreateData)), fresh.length);
  });
}

/** Leaves the actor as if that change had never put anything on. */
export async function takeOff(actor: Character, key: string): Promise<void> {
  await withEffectsOf(actor, async () => {
    for (const effect of actor.effects.contents) {
      const doses = dosesOf(effect, actor);
      const others = doses.filter((dose) => dose.key !== key);
      const isLatest = effect.getFlag(SYSTEM_ID, "receipt") === key;
      if (others.length < doses.length)
        await setDoses(effect, isLatest ? others.filter((dose) => isRunningOn(actor, dose)) : others);
    }
  });
}

/** The time of what an item lends starts when its new bearer gets it. */
export async function startLentEffects(bearer: Character, item: Item.Implementation): Promise<void> {
  for (const effect of item.effects.filter((each) => each.transfer && spanOf(each) !== null))
    await saveChanges(effect, startFor(bearer));
}
