// Ending effects. What is due is read from the world as it stands, so looking twice, or late, does no harm.
import { hasExpired, spanOf } from "../../compat.ts";
import { SECONDS, SYSTEM_ID } from "../../constants.ts";
import { isCharacter } from "../../data/guards.ts";
import { idsOf } from "../../data/lookups.ts";
import type { Character } from "../../data/types.ts";
import { notifyOnRefusal } from "../../refusal.ts";
import { carriedInto, type Now } from "../../rules/durations.ts";
import { fightOf } from "../core/rounds.ts";
import { countsRounds, fightFrom, now, startedAt, startFor, startingAt, timeLeft } from "../core/time.ts";
import { allWritten, saveChanges, written } from "../core/writes.ts";
import { dropSpentDoses, withEffectsOf } from "./effects.ts";

type Effect = ActiveEffect.Implementation;

/** One that somebody made and switched off is kept for later. A card's runs out all the same. */
const runningOn = (actor: Character): Effect[] =>
  [...actor.allApplicableEffects()].filter((effect) => !effect.disabled || effect.getFlag(SYSTEM_ID, "receipt"));

/** An actor's own effects go. One that an item lends is the item's to keep, and is switched off. */
export function endEffects(actor: Character, effects: Effect[]): Promise<unknown> {
  const own = idsOf(effects.filter(({ parent }) => parent === actor));
  const lent = effects.filter(({ parent, disabled }) => parent !== actor && !disabled);
  const ended: object = { disabled: true, flags: { [SYSTEM_ID]: { ended: true } } };
  return Promise.all([
    own.length > 0 && allWritten(actor.deleteEmbeddedDocuments("ActiveEffect", own), own.length),
    ...lent.map((effect) => written(effect.update(ended))),
  ]);
}

const isOver = (effect: Effect, bearer: Character, at: Now): boolean =>
  hasExpired(effect) || timeLeft(effect, bearer, at) <= 0;

/** Rounds are counted in the fight that the bearer is in now. */
async function followBearer(effect: Effect, bearer: Character, at: Now): Promise<void> {
  const [combat, start] = [fightOf(bearer), startedAt(effect, bearer)];
  if (combat && start && start.place?.fight !== combat.id)
    await saveChanges(effect, startingAt(carriedInto(fightFrom(combat), start, at)));
}

/** An unlinked token shows its base actor's effects, and loses them when that actor does. */
function isInheritedAndOver(effect: Effect, { token }: Character, at: Now): boolean {
  const base = token?.baseActor;
  return isCharacter(base) && runningOn(base).some((each) => each.id === effect.id && isOver(each, base, at));
}

/** One that came inside a new actor has no start yet. */
const isUnstarted = (effect: Effect, bearer: Character): boolean =>
  spanOf(effect) !== null && !startedAt(effect, bearer);

async function keepTime(actor: Character): Promise<void> {
  const at = now();
  const effects = runningOn(actor).filter((effect) => !isInheritedAndOver(effect, actor, at));
  const over = effects.filter((effect) => isOver(effect, actor, at));
  const left = effects.filter((effect) => !over.includes(effect));
  const unstarted = left.filter((effect) => isUnstarted(effect, actor));
  await Promise.all([
    endEffects(actor, over),
    ...left.map((effect) => dropSpentDoses(effect, actor)),
    ...left.filter(countsRounds).map((effect) => followBearer(effect, actor, at)),
    ...unstarted.map((effect) => saveChanges(effect, startFor(actor))),
  ]);
}

/** Side by side, so that many effects end as soon as one. */
export async function endOverdueEffects(actors: Character[]): Promise<void> {
  const bearers = actors.filter((actor) => runningOn(actor).length > 0);
  await Promise.all(bearers.map((actor) => notifyOnRefusal(() => withEffectsOf(actor, () => keepTime(actor)))));
}

/** A night taken from the sheet moves no clock, but outlasts what it would if it did. */
export async function endWithRest(actor: Character, rest: "breather" | "night"): Promise<void> {
  const outlasted = (effect: Effect): boolean =>
    countsRounds(effect) || (rest === "night" && timeLeft(effect, actor) <= SECONDS.night);
  await withEffectsOf(actor, () => endEffects(actor, runningOn(actor).filter(outlasted)));
}
