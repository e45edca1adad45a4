// How the effects on an actor and the gifts in its history find each other.
import { hasExpired } from "../../compat.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { eachTurnOf } from "../../data/each-turn.ts";
import { newEntry, type Entry, type Gift } from "../../data/history/entry.ts";
import { count, countedState, type History } from "../../data/history/history.ts";
import { conditionGift, effects, essenceOf, spanFor } from "../../data/history/kinds/effects.ts";
import type { Character } from "../../data/world.ts";
import { byTime } from "../../rules/durations.ts";
import { startedAt } from "../core/time.ts";

type Effect = ActiveEffect.Implementation;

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

/** An effect that no card gave, as a gift. */
export function giftFrom(effect: Effect, bearer: Character): Gift {
  const key = giftKeyOf(effect);
  const lender = (effect.parent instanceof Item ? effect : inheritedAs(effect, bearer))?.uuid ?? undefined;
  const { condition, data, span: own } = essenceOf(effect);
  const span = hasExpired(effect) ? { seconds: 0 } : own;
  const isPlain = !span && !lender && bearer.effects.find((each) => isPlainCondition(each, condition)) === effect;
  return {
    key,
    identity: condition && isPlain ? conditionGift(condition, key).identity : `effect/${lender ?? key}`,
    condition,
    data: effect.parent instanceof Item ? undefined : data,
    id: effect.id ?? undefined,
    lender,
    span,
    start: span && (startedAt(effect, bearer) ?? (hasExpired(effect) ? { time: 0 } : undefined)),
  };
}

const isPlainCondition = (effect: Effect, condition = ""): boolean =>
  effect.statuses.size === 1 && effect.statuses.has(condition) && !spanFor(effect);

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
  const { condition, data, span, start } = giftFrom(effect, bearer);
  const isRetimed = JSON.stringify(span) !== JSON.stringify(gift.span);
  // One that somebody made and switched off is kept for later. A card's runs out all the same.
  const isKept = effect.disabled && gift.id !== undefined;
  return {
    ...gift,
    condition,
    data: gift.data || isRetimed ? data : undefined,
    ...(isKept ? { span: undefined, start: undefined } : { span, start }),
  };
}

const fingerprint = ({ data, span, start }: Gift): string => JSON.stringify([data, span, start]);

/** An entry for each effect that the history does not know, or knows otherwise than it is. */
export function foundEffects(actor: Character, history: History, order: number): { effect: Effect; entry: Entry }[] {
  const borne = actor.pack ? [] : [...actor.allApplicableEffects()].filter((each) => !each.getFlag(SYSTEM_ID, "ended"));
  const known = borne.length ? knownGifts(history) : new Map<string, Gift>();
  return borne.flatMap((effect) => {
    const old = known.get(giftKeyOf(effect));
    if (old === NO_HEALTH || (!old && !canEnd(effect))) return [];
    const gift = asEdited(old ?? giftFrom(effect, actor), effect, actor);
    if (old && fingerprint(old) === fingerprint(gift)) return [];
    const deed = { kind: old ? "edited" : "effects", subject: "", amount: 1, gifts: [gift] };
    return { effect, entry: newEntry({ type: "found", id: gift.key, slot: "" }, order, deed) };
  });
}
