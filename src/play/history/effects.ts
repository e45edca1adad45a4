// Brings an actor's effects into line with the gifts that stand in its history.
import { asCreateData } from "../../casts.ts";
import { durationData, spanOf } from "../../compat.ts";
import { offeredConditions } from "../../config.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { newCause, newEntry, type Gift } from "../../data/history/entry.ts";
import { unsavedEffect } from "../../data/history/kinds/effects.ts";
import { idsOf, type Character, type Effect } from "../../data/world.ts";
import { startingAt } from "../core/time.ts";
import { writeAll, written } from "../core/writes.ts";
import { isAnothers, leftToDelete } from "./enders.ts";
import { endsWithBase, giftKeyOf, hasEnded, hasTimeLeft, knownGifts, latestGifts, NO_HEALTH } from "./gifts.ts";
import { historyOf } from "./read.ts";
import { writeHistory } from "./write.ts";

/** Tells the effect's own hooks that the history asks for this write, and no hand. */
const recorded = (): object => ({ diff: false, keepId: true, ruleOfCool: { recorded: true } });

export async function conditionEffect(condition: string): Promise<Record<string, unknown>> {
  return (await ActiveEffect.implementation.fromStatusEffect(condition)).toObject();
}

/** What a condition's gift says of its effect, since it has no data of its own. */
function termsOf({ span, level, endingSave }: Gift): object {
  const flags = { level: level ?? null, endingSave: endingSave ?? null, until: span?.untilNextTurn ? "nextTurn" : "" };
  const duration = span && "rounds" in span ? durationData({ value: span.rounds, units: "rounds" }) : {};
  return { ...duration, flags: { [SYSTEM_ID]: flags } };
}

async function dataFor(gift: Gift): Promise<object> {
  const { key, identity, condition = "", data, start } = gift;
  const effect: Record<string, unknown> = data
    ? unsavedEffect(JSON.parse(data)).toObject()
    : await conditionEffect(condition);
  const { _id, _stats, ...own } = effect;
  const flags = { [SYSTEM_ID]: { gift: key, identity } };
  const parts = [data ? {} : termsOf(gift), start ? startingAt(start) : {}, { flags }];
  return parts.reduce((all, part) => foundry.utils.mergeObject(all, part), own);
}

/** A plain condition that is given again keeps whatever has been done to it by hand. */
async function renew(effect: Effect, gift: Gift): Promise<unknown> {
  const isKept = !gift.data && !gift.span && !spanOf(effect);
  const given = { disabled: false, flags: { [SYSTEM_ID]: { gift: gift.key } } };
  const data = isKept ? foundry.utils.mergeObject(termsOf(gift), given) : await dataFor(gift);
  return written(effect.update(data, recorded()));
}

/** What an item lends is the item's to keep, so it is switched off when it ends. */
function switchLent(effect: Effect, ended: boolean): Promise<unknown> {
  const data: object = { disabled: ended, flags: { [SYSTEM_ID]: { ended } } };
  return written(effect.update(data, recorded()));
}

async function create(actor: Character, gifts: Gift[]): Promise<void> {
  const idFor = ({ id }: Gift): string => (id && !actor.effects.has(id) ? id : foundry.utils.randomID());
  const data = await Promise.all(
    gifts.map(async (gift) => asCreateData({ ...(await dataFor(gift)), _id: idFor(gift) })),
  );
  await writeAll(data, (all) => actor.createEmbeddedDocuments("ActiveEffect", all, recorded()));
}

async function remove(actor: Character, ids: string[]): Promise<void> {
  await writeAll(ids, (all) => actor.deleteEmbeddedDocuments("ActiveEffect", all, recorded())).catch(
    (error: unknown) => {
      // Another seat may have been quicker.
      if (ids.some((id) => actor.effects.has(id))) throw error;
    },
  );
}

/** Those that a hand is deleting. Their end is in the history already. */
const leaving = new WeakSet<Effect>();

/** An effect that should stand for another gift, or for none; or a gift that has no effect. */
interface Difference {
  identity: string;
  effect?: Effect;
  gift?: Gift;
}

/** Only the clock ends what has run out, so that an effect has its last turn, and no two seats delete it at once. */
export function differencesOn(actor: Character, isClock = false, passedOver = leaving): Difference[] {
  const history = historyOf(actor);
  const known = knownGifts(history);
  const all = [...actor.effects, ...actor.items.contents.flatMap(({ effects }) => effects.contents)];
  const borne = Map.groupBy(
    all.filter((effect) => known.has(giftKeyOf(effect)) && !passedOver.has(effect)),
    (effect) => known.get(giftKeyOf(effect))?.identity ?? "",
  );
  const latest = latestGifts(history);
  if (actor.system.health.value === 0 || actor.system.isDead) latest.set(NO_HEALTH.identity, NO_HEALTH);

  return [...new Set([...borne.keys(), ...latest.keys()])].flatMap((identity): Difference[] => {
    // Two seats at once, or a token and its base actor, may each have put one on.
    const [effect, ...doubles] = borne.get(identity) ?? [];
    const candidate = latest.get(identity);
    const isShown = effect !== undefined && !hasEnded(effect) && giftKeyOf(effect) === candidate?.key;
    const staysForNow = isShown && (!isClock || endsWithBase(effect, actor));
    const isLent = !candidate?.lender || Boolean(fromUuidSync(candidate.lender));
    const gift = candidate && isLent && (staysForNow || hasTimeLeft(candidate, actor)) ? candidate : undefined;
    const isRight = gift ? isShown : !effect || hasEnded(effect);
    return [...(isRight ? [] : [{ identity, effect, gift }]), ...doubles.map((each) => ({ identity, effect: each }))];
  });
}

/** An item's effect cannot be made anew, nor a condition that has left the campaign. */
const canBeMade = ({ data, lender, condition = "" }: Gift): boolean =>
  data !== undefined || (!lender && offeredConditions().includes(condition));

const unwantedIn = (actor: Character, differences: Difference[]): Effect[] =>
  differences.flatMap(({ effect, gift }) => (effect?.parent === actor && !gift ? effect : []));

/** The actor's own effects that should be gone, whoever is to delete them. */
export const endedOn = (actor: Character): Effect[] => unwantedIn(actor, differencesOn(actor, false, new WeakSet()));

/** Down would be back at once, so no hand deletes it. */
export const standsForNoHealth = (effect: Effect, actor: Character): boolean =>
  giftKeyOf(effect) === NO_HEALTH.key && !endedOn(actor).includes(effect);

/** This tab's own go first, or two tabs that each ended one would wait for each other. */
async function removeInTurn(actor: Character, unwanted: Effect[]): Promise<void> {
  const others = unwanted.filter(isAnothers);
  await remove(actor, idsOf(unwanted.filter((effect) => !others.includes(effect))));
  const left = await leftToDelete(actor, others);
  if (left.length) await remove(actor, idsOf(endedOn(actor).filter((effect) => left.includes(effect))));
}

export async function alignEffects(actor: Character, isClock = false): Promise<void> {
  const differences = differencesOn(actor, isClock);
  const updates = differences.flatMap(({ effect, gift }) => {
    if (effect?.parent instanceof Item) return switchLent(effect, !gift);
    return effect && gift ? renew(effect, gift) : [];
  });
  const unwanted = unwantedIn(actor, differences);
  const missing = differences.flatMap(({ effect, gift }) => (!effect && gift && canBeMade(gift) ? gift : []));
  await Promise.all([...updates, removeInTurn(actor, unwanted), create(actor, missing)]);
}

/** The identities of these effects, for an entry that ends them. */
export function identitiesOf(actor: Character, effects: Effect[]): string[] {
  const known = knownGifts(historyOf(actor));
  return effects.flatMap((effect) => known.get(giftKeyOf(effect))?.identity ?? []);
}

/**
 * Written before a hand deletes these effects, so that no reload in between can bring them back. Resolves to whether the
 * hand's deletion may go on. It may not once another seat has deleted any of them, and the rest are then deleted here.
 */
export async function recordDeletion(actor: Character, effects: Effect[]): Promise<boolean> {
  const cause = newCause("found");
  for (const effect of effects) leaving.add(effect);
  await writeHistory(actor, (entries, order) => {
    const ends = identitiesOf(actor, effects).filter((identity) => latestGifts(historyOf(actor)).has(identity));
    return ends.length
      ? [...entries, newEntry(cause, order, { kind: "ended", subject: "", amount: 1, ends })]
      : entries;
  }).catch((error: unknown) => {
    for (const effect of effects) leaving.delete(effect);
    throw error;
  });
  const left = await leftToDelete(actor, effects);
  if (left.length < effects.length) await remove(actor, idsOf(left));
  return left.length === effects.length;
}
