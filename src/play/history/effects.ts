// Brings an actor's effects into line with the gifts that stand in its history.
import { asCreateData } from "../../casts.ts";
import { durationData, spanOf } from "../../compat.ts";
import { offeredConditions } from "../../config.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { newEntry, type Gift } from "../../data/history/entry.ts";
import { unsavedEffect } from "../../data/history/kinds/effects.ts";
import { idsOf, isCharacter, type Character } from "../../data/world.ts";
import { isRunning } from "../../rules/durations.ts";
import { now, spanOn, startingAt } from "../core/time.ts";
import { allWritten, written } from "../core/writes.ts";
import { giftFrom, giftKeyOf, inheritedAs, knownGifts, latestGifts, NO_HEALTH } from "./gifts.ts";
import { historyOf } from "./read.ts";
import { wholeHistoryOf, writeHistory } from "./write.ts";

type Effect = ActiveEffect.Implementation;

/** Tells the effect's own hooks that the history asks for this write, and no hand. */
const recorded = (): object => ({ ruleOfCool: { recorded: true } });

export async function conditionEffect(condition: string): Promise<Record<string, unknown>> {
  return (await ActiveEffect.implementation.fromStatusEffect(condition)).toObject();
}

export const hasTimeLeft = ({ span, start }: Gift, bearer: Character): boolean =>
  !span || !start || isRunning(spanOn(span, bearer), start, now());

async function dataFor({ key, condition = "", data, span, start }: Gift): Promise<object> {
  const effect: Record<string, unknown> = data
    ? unsavedEffect(JSON.parse(data)).toObject()
    : await conditionEffect(condition);
  const stunt = !data &&
    span && { ...durationData({ value: 1, units: "rounds" }), flags: { [SYSTEM_ID]: { stunt: true } } };
  const parts = [stunt || {}, start ? startingAt(start) : {}, { flags: { [SYSTEM_ID]: { gift: key } } }];
  for (const part of parts) foundry.utils.mergeObject(effect, part);
  const { _id, _stats, ...merged } = effect;
  return merged;
}

/** A plain condition that is given again keeps whatever has been done to it by hand. */
async function renew(effect: Effect, gift: Gift): Promise<unknown> {
  const isKept = !gift.data && !gift.span && !spanOf(effect);
  const data = isKept ? { disabled: false, flags: { [SYSTEM_ID]: { gift: gift.key } } } : await dataFor(gift);
  return written(effect.update(data, { diff: false, ...recorded() }));
}

async function create(actor: Character, gifts: Gift[]): Promise<void> {
  const possible = gifts.filter(({ data, condition = "" }) => data ?? offeredConditions().includes(condition));
  const data = await Promise.all(
    possible.map(async (gift) => ({ ...(await dataFor(gift)), _id: gift.id ?? foundry.utils.randomID() })),
  );
  const creating = () =>
    actor.createEmbeddedDocuments("ActiveEffect", data.map(asCreateData), { keepId: true, ...recorded() });
  if (data.length) await allWritten(creating(), data.length);
}

async function remove(actor: Character, ids: string[]): Promise<void> {
  if (!ids.length) return;
  await allWritten(actor.deleteEmbeddedDocuments("ActiveEffect", ids, recorded()), ids.length).catch(
    (error: unknown) => {
      // Another seat may have been quicker.
      if (ids.some((id) => actor.effects.has(id))) throw error;
    },
  );
}

/** What an item lends is the item's to keep, so it is switched off when it ends. */
function switchLent(effect: Effect, ended: boolean): Promise<unknown> | false {
  const data: object = { disabled: ended, flags: { [SYSTEM_ID]: { ended } } };
  return (
    Boolean(effect.getFlag(SYSTEM_ID, "ended")) !== ended &&
    written(effect.update(data, { diff: false, ...recorded() }))
  );
}

/** An unlinked token shows its base actor's effects, and loses them when that actor does. */
export function endsWithBase(effect: Effect, actor: Character): boolean {
  const [inherited, base] = [inheritedAs(effect, actor), actor.token?.baseActor];
  return inherited !== undefined && isCharacter(base) && !hasTimeLeft(giftFrom(inherited, base), base);
}

/** Those that a hand is deleting. Their end is in the history already. */
const leaving = new WeakSet<Effect>();

/** Only the clock ends what has run out, so that it has its last turn, and no two seats delete it at once. */
export async function alignEffects(actor: Character, { isClock = false } = {}): Promise<void> {
  const history = historyOf(actor);
  const known = knownGifts(history);
  const lent = actor.items.contents.flatMap(({ effects }) => effects.contents);
  const borne = [...actor.effects, ...lent].filter((each) => known.has(giftKeyOf(each)) && !leaving.has(each));
  const identityOf = (effect: Effect): string => known.get(giftKeyOf(effect))?.identity ?? "";
  const isSpared = ({ key }: Gift): boolean =>
    borne.some(
      (each) => giftKeyOf(each) === key && !each.getFlag(SYSTEM_ID, "ended") && (!isClock || endsWithBase(each, actor)),
    );
  const stands = (gift: Gift): boolean =>
    (!gift.lender || Boolean(fromUuidSync(gift.lender))) && (hasTimeLeft(gift, actor) || isSpared(gift));
  const wanted = new Map([...latestGifts(history)].filter(([, gift]) => stands(gift)));
  if (actor.system.health.value === 0 || actor.system.isDead) wanted.set(NO_HEALTH.identity, NO_HEALTH);

  // Two seats at once, or a token and its base actor, may each have put one on.
  const firsts = borne.filter((effect) => borne.find((each) => identityOf(each) === identityOf(effect)) === effect);
  const unwanted = borne.filter((effect) => !wanted.has(identityOf(effect)) || !firsts.includes(effect));
  const missing = [...wanted.values()].filter(({ identity }) => !borne.some((each) => identityOf(each) === identity));
  const updates = firsts.map((effect) => {
    const gift = wanted.get(identityOf(effect));
    if (effect.parent !== actor) return switchLent(effect, !gift);
    return gift && gift.key !== giftKeyOf(effect) && renew(effect, gift);
  });
  await Promise.all([
    ...updates.filter((update) => update instanceof Promise),
    remove(actor, idsOf(unwanted.filter(({ parent }) => parent === actor))),
    create(
      actor,
      missing.filter(({ data, lender }) => data ?? !lender),
    ),
  ]);
}

/** The identities of these effects, for an entry that ends them. */
export function identitiesOf(actor: Character, effects: Effect[]): string[] {
  const known = knownGifts(wholeHistoryOf(actor));
  return effects.flatMap((effect) => known.get(giftKeyOf(effect))?.identity ?? []);
}

/** Written before a hand deletes these effects, so that no reload in between can bring them back. */
export async function recordDeletion(actor: Character, effects: Effect[]): Promise<void> {
  const history = historyOf(actor);
  const [known, standing] = [knownGifts(history), latestGifts(history)];
  const ends = effects
    .flatMap((effect) => known.get(giftKeyOf(effect))?.identity ?? [])
    .filter((each) => standing.has(each));
  for (const effect of effects) leaving.add(effect);
  const cause = { type: "found", id: foundry.utils.randomID(), slot: "" } as const;
  const deed = { kind: "ended", subject: "", amount: 1, ends };
  if (ends.length) await writeHistory(actor, (entries, order) => [...entries, newEntry(cause, order, deed)]);
}
