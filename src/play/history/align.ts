// What follows each write, however it came about: the stored numbers and the effects are brought into
// line with the history. That is safe to repeat, and writes nothing if they are.
import { spanOf } from "../../compat.ts";
import type { Keeper } from "../../data/history/entry.ts";
import { hasOwnHistory, isCurrent, numbersOf, readHistory, storedHistoryOf } from "../../data/history/history.ts";
import { hasOlderRecords } from "../../data/migrations/older-history.ts";
import { charactersAmong, dependentsOf, inWorld, isCharacter, type Character } from "../../data/world.ts";
import { notifyOnRefusal } from "../../refusal.ts";
import { carriedInto } from "../../rules/durations.ts";
import { features, type Alignment } from "../core/feature.ts";
import { fightOf } from "../core/fight.ts";
import { isNewerWorld } from "../core/preconditions.ts";
import { enqueue, queueFor } from "../core/queues.ts";
import { countsRounds, fightFrom, now, startedAt, startFor, startingAt } from "../core/time.ts";
import { TAB, updateOptionsOf } from "../core/update-options.ts";
import { saveChanges } from "../core/writes.ts";
import { alignEffects, endedOn } from "./effects.ts";
import { noteEnder } from "./enders.ts";
import { endsWithBase, foundEffects, giftFrom, giftKeyOf, hasEnded, hasTimeLeft, inheritedAs } from "./gifts.ts";
import { mayBeTimed } from "./timed.ts";
import { unchanged, writeHistory, type EntryChange } from "./write.ts";

/** An inherited effect is left to the base actor, unless it runs out on the token first. */
function hasFoundEffects(actor: Character): boolean {
  const isLeft = (effect: ActiveEffect.Implementation): boolean =>
    inheritedAs(effect, actor) !== undefined &&
    (hasTimeLeft(giftFrom(effect, actor), actor) || endsWithBase(effect, actor));
  const left = [...actor.allApplicableEffects()].filter(isLeft).map(giftKeyOf);
  const stored = readHistory(hasOwnHistory(actor) ? storedHistoryOf(actor) : {});
  return foundEffects(actor, stored, 0).some(({ cause }) => !left.includes(cause.id));
}

const isBehind = (document: Keeper): boolean =>
  hasOlderRecords(document) ||
  !numbersOf(document).every((number) => isCurrent(document, number)) ||
  (isCharacter(document) && hasFoundEffects(document));

/** A document that is deleted meanwhile needs nothing. */
function alignOne(document: Keeper, why: Alignment): Promise<void> {
  return enqueue(queueFor(document, "effects"), async () => {
    await writeHistory(document, unchanged, () => isBehind(document));
    if (!isCharacter(document)) return;
    mayBeTimed(document);
    await notifyOnRefusal(() => alignEffects(document, why === "clock"));
    for (const feature of features) await feature.afterAlign?.(document, why);
  }).catch((error: unknown) => {
    if (document.pack || inWorld(document.uuid ?? "")) throw error;
  });
}

/** Nobody waits for the result, so each tells the user of its own refusal. */
const alignEach = (documents: Keeper[], why: Alignment): Promise<unknown> =>
  Promise.all(documents.map((document) => notifyOnRefusal(() => alignOne(document, why))));

const unlinkedTokensOf = (actor: Character): Character[] =>
  charactersAmong(dependentsOf(actor).filter(({ actorLink }) => !actorLink));

/** Sees to the unlinked tokens that inherit from the actor too. */
async function alignWithTokens(actor: Character, tokens: Character[], why: Alignment): Promise<void> {
  // Tokens with records or a maximum of their own come first. Until their base actor has a history, they inherit its
  // `health.value`, and after that its wounds, which would give them another number.
  const differs = (token: Character): boolean =>
    hasOlderRecords(token) || token.system.health.max !== actor.system.health.max;
  if (tokens.length && isBehind(actor)) await alignEach(tokens.filter(differs), why);
  await alignEach([actor], why);
  await alignEach(tokens, why);
}

function align(document: Keeper, why: Alignment): Promise<unknown> {
  if (!isCharacter(document) || document.isToken || document.pack) return alignEach([document], why);
  return alignWithTokens(document, unlinkedTokensOf(document), why);
}

/** At load, and when a rule changes the maximum. It also converts what an older format has stored. */
export async function alignOwnActors(why: Alignment): Promise<void> {
  const actors = charactersAmong(game.actors.filter(({ isOwner }) => isOwner));
  await Promise.all(actors.map((actor) => alignWithTokens(actor, game.user.isGM ? unlinkedTokensOf(actor) : [], why)));
}

/** Changes the history in one write, and the effects after it. If one of those is refused, the user is told. */
export async function record(document: Keeper, change: EntryChange): Promise<void> {
  await writeHistory(document, change);
  await align(document, "record");
}

/** An effect's time starts when somebody bears it, and its rounds are counted in the fight that its bearer is in now. */
async function keepStart(effect: ActiveEffect.Implementation, bearer: Character): Promise<void> {
  const [combat, start] = [fightOf(bearer), startedAt(effect, bearer)];
  if (!start) await saveChanges(effect, startFor(bearer));
  else if (
    combat &&
    countsRounds(effect) &&
    start.place?.fight !== combat.id &&
    hasTimeLeft(giftFrom(effect, bearer), bearer)
  )
    await saveChanges(effect, startingAt(carriedInto(fightFrom(combat), start, now())));
}

/** Ends what has run out, and brings back what has time left again. Side by side, so that many end as soon as one. */
export async function keepTime(actors: Character[]): Promise<void> {
  const keep = async (actor: Character): Promise<void> => {
    const timed = [...actor.allApplicableEffects()].filter((each) => spanOf(each) && !hasEnded(each));
    const running = timed.filter((each) => (!each.disabled || each.parent === actor) && !endsWithBase(each, actor));
    await Promise.all(running.map((effect) => keepStart(effect, actor)));
    if (timed.length || hasOwnHistory(actor) || hasOlderRecords(actor)) await alignOne(actor, "clock");
  };
  await Promise.all(actors.map((actor) => notifyOnRefusal(() => keep(actor))));
}

/** The time of what an item lends starts when its new bearer gets it. */
export async function startLentEffects(bearer: Character, item: Item.Implementation): Promise<void> {
  for (const effect of item.effects.filter((each) => each.transfer && spanOf(each) !== null))
    await saveChanges(effect, startFor(bearer));
}

/** The actor that a document is, stands for, or is part of. */
function actorOf(document: unknown): Actor.Implementation | undefined {
  if (document instanceof Item || document instanceof ActiveEffect) return actorOf(document.parent);
  const actor = document instanceof TokenDocument ? document.actor : document;
  return actor instanceof Actor.implementation ? actor : undefined;
}

/**
 * Items and effects change the maximum, and a new actor or token may bring a number. The tab that wrote sees to it.
 * Every tab notes the actor for the clock, which any of them may come to keep.
 */
export function registerAlignment(): void {
  const WRITES = {
    Create: ["Actor", "Token", "Item", "ActiveEffect"],
    Update: ["Actor", "Token", "Item", "ActiveEffect"],
    Delete: ["Item", "ActiveEffect"],
  };
  // The referee sees to the whole world. A player's own reload may have cut a write short too.
  Hooks.once("ready", () => {
    if (!game.user.isGM && !isNewerWorld()) void alignOwnActors("load");
  });
  // Each of these hooks ends with the options and the user's id.
  const hooks: { on(name: string, listener: (...args: object[]) => void): unknown } = Hooks;
  for (const [action, names] of Object.entries(WRITES)) {
    for (const name of names) {
      hooks.on(`pre${action}${name}`, (...args) => void (updateOptionsOf(args.at(-2) ?? {}).tab = TAB));
      hooks.on(`${action.toLowerCase()}${name}`, (document, ...args) => {
        const [{ tab, recorded }, bearer] = [updateOptionsOf(args.at(-2) ?? {}), actorOf(document)];
        mayBeTimed(bearer);
        if (tab && isCharacter(bearer) && bearer.isOwner && bearer.effects.size)
          noteEnder(bearer, endedOn(bearer), tab);
        const actor = tab === TAB && (!recorded || document instanceof ActiveEffect) && bearer;
        if (actor && action === "Update" && document instanceof Item.implementation) void align(document, "write");
        if (actor) void align(actor, "write");
      });
    }
  }
}
