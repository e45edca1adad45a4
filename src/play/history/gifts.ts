// How the effects on an actor and the gifts in its history find each other.
import { hasExpired, spanOf } from "../../compat.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { eachTurnOf } from "../../data/each-turn.ts";
import { newEntry, type Entry, type Gift } from "../../data/history/entry.ts";
import { count, countedState, type History } from "../../data/history/history.ts";
import { conditionGift, effects, essenceOf, spanFor } from "../../data/history/kinds/effects.ts";
import { isCharacter, type Character, type Effect } from "../../data/world.ts";
import { isSameJson } from "../../json.ts";
import { byTime, instantOf, isBefore, isRunning } from "../../rules/durations.ts";
import { now, spanOn, startedAt } from "../core/time.ts";

/** Down at 0 health needs no entry, and lasts as long as that does. */
export const NO_HEALTH = conditionGift("down", "noHealth");

/** An effect that came inside a new actor or item has no flag. Two copies of an item have the same ids inside. */
export function giftKeyOf(effect: Effect): string {
  const key = effect.getFlag(SYSTEM_ID, "gift") ?? effect.id ?? "";
  return effect.parent instanceof Item ? `${effect.parent.id}-${key}` : key;
}

/** The base actor's effect that an unlinked token shows as this one. */
export function inheritedAs(effect: Effect, { token }: Character): Effect | undefined {
  const { parent, id } = effect;
  const holder = parent instanceof Item ? token?.baseActor?.items.get(parent.id ?? "") : token?.baseActor;
  return holder?.effects.get(id ?? "");
}

/** An item's effect that has run out, or that a save or a rest has ended, stays on its item. */
export const hasEnded = (effect: Effect): boolean => Boolean(effect.getFlag(SYSTEM_ID, "ended"));

/** A condition's first lasting effect is that condition. Any other keeps the identity that its gift had, even in a copy. */
function identityOf(effect: Effect, bearer: Character, condition = ""): string {
  const isPlain = (each: Effect): boolean => each.statuses.size === 1 && each.statuses.has(condition) && !spanOf(each);
  const had = effect.getFlag(SYSTEM_ID, "identity");
  if (had && !had.startsWith("condition/")) return had;
  return bearer.effects.find(isPlain) === effect
    ? conditionGift(condition, "").identity
    : `effect/${giftKeyOf(effect)}`;
}

/** An effect as it now is, as a gift. */
export function giftFrom(effect: Effect, bearer: Character): Gift {
  const { condition, data, span } = essenceOf(effect);
  const isLent = effect.parent instanceof Item;
  return {
    key: giftKeyOf(effect),
    identity: identityOf(effect, bearer, condition),
    condition,
    data: isLent ? undefined : data,
    level: effect.getFlag(SYSTEM_ID, "level") ?? undefined,
    endingSave: effect.getFlag(SYSTEM_ID, "endingSave") ?? undefined,
    id: effect.id ?? undefined,
    lender: (isLent ? effect : inheritedAs(effect, bearer))?.uuid ?? undefined,
    ...(hasExpired(effect)
      ? { span: { seconds: 0 }, start: { time: 0 } }
      : { span, start: span && startedAt(effect, bearer) }),
  };
}

/** What has run out has time left again only once the tracker, or the world's time, is stepped back to before that. */
export const hasTimeLeft = ({ span, start, ranOut }: Gift, bearer: Character, at = now()): boolean =>
  !span || !start || (isRunning(spanOn(span, bearer), start, at) && (!ranOut || isBefore(at, ranOut)));

/** A duration runs from its roll, so it may be over by the click. */
export const asGivenNow = (gift: Gift, bearer: Character): Gift =>
  hasTimeLeft(gift, bearer) ? gift : { ...gift, ranOut: instantOf(gift.start, now()) };

/** An unlinked token shows its base actor's effects, and loses them when that actor does. */
export function endsWithBase(effect: Effect, actor: Character): boolean {
  const [inherited, base] = [inheritedAs(effect, actor), actor.token?.baseActor];
  return inherited !== undefined && isCharacter(base) && !hasTimeLeft(giftFrom(inherited, base), base);
}

const giftsIn = (history: History): Gift[] => countedState(history, effects) ?? [];

/** Every gift that the history tells of, standing or not, by key. */
export function knownGifts(history: History): Map<string, Gift> {
  const steps = count(history).steps.flatMap(({ gifts = [] }) => gifts);
  return new Map([NO_HEALTH, ...giftsIn({ ...history, entries: [] }), ...steps].map((gift) => [gift.key, gift]));
}

/** Of the standing gifts of each identity, the one that counts: the latest, which has restarted the clock. */
export function latestGifts(history: History): Map<string, Gift> {
  const latest = new Map<string, Gift>();
  for (const gift of giftsIn(history)) {
    const { start } = latest.get(gift.identity) ?? {};
    if (!start || !gift.start || byTime(start, gift.start) <= 0) latest.set(gift.identity, gift);
  }
  return latest;
}

/** Only what the clock, a save, a rest or healing can end has a place in the history. */
const canEnd = (effect: Effect): boolean =>
  (effect.statuses.size > 0 && !(effect.parent instanceof Item)) ||
  (!effect.disabled && (spanFor(effect) !== undefined || eachTurnOf(effect).some(({ save }) => save)));

/** What a hand or the clock has made of a gift's effect. */
function asEdited(gift: Gift, effect: Effect, bearer: Character): Gift {
  const current = giftFrom(effect, bearer);
  const isAnother = current.condition !== gift.condition;
  const isPlain = !gift.data && !isAnother && isSameJson(current.span, gift.span);
  // One that somebody made and switched off is kept for later. A card's, which has no id, runs out all the same.
  const isKept = effect.disabled && gift.id !== undefined;
  return {
    ...current,
    identity: isAnother ? current.identity : gift.identity,
    id: gift.id && current.id,
    lender: gift.lender && current.lender,
    ...(isPlain && { data: undefined }),
    ...(isKept && { span: undefined, start: undefined }),
  };
}

const fingerprint = ({ data, span, start, lender, ranOut }: Gift): string =>
  JSON.stringify([data, span, start, lender, ranOut]);

/** An entry for each effect that the history does not know or knows otherwise, and for each that the clock has ended. */
export function foundEffects(actor: Character, history: History, order: number): Entry[] {
  if (actor.pack) return [];
  const known = knownGifts(history);
  const found = (gift: Gift): Entry => {
    const gist = { kind: known.has(gift.key) ? "edited" : "effects", subject: "", amount: 1, gifts: [gift] };
    return newEntry({ type: "found", id: gift.key, slot: "" }, order, gist);
  };
  const borne = [...actor.allApplicableEffects()].filter((effect) => !hasEnded(effect));
  const changed = borne.flatMap((effect) => {
    const old = known.get(giftKeyOf(effect));
    if (old === NO_HEALTH || (!old && !canEnd(effect))) return [];
    const gift = asEdited(old ?? giftFrom(effect, actor), effect, actor);
    return old && fingerprint(old) === fingerprint(gift) ? [] : gift;
  });
  const isGone = ({ key }: Gift): boolean => !borne.some((effect) => giftKeyOf(effect) === key);
  const over = [...latestGifts(history).values()].filter(
    (gift) => !gift.ranOut && isGone(gift) && !hasTimeLeft(gift, actor),
  );
  return [...changed, ...over.map((gift) => ({ ...gift, ranOut: instantOf(gift.start, now()) }))].map(found);
}
