// What a character's levels have brought and the character has not yet taken, and taking it: a rank, a score or items.
import { offeredSkills } from "../../../config.ts";
import { advanceKey } from "../../../data/actor/character.ts";
import { isSameItem } from "../../../data/item/identity.ts";
import type { LevelGrant } from "../../../data/item/origin.ts";
import { idsOf, isGrantable, isItem, typeOf, type AnyItem, type Character, type ItemOf } from "../../../data/world.ts";
import { listed } from "../../../i18n.ts";
import { isOneOf } from "../../../input.ts";
import { Refusal } from "../../../refusal.ts";
import { levelOfWaitingRank, raisesScore } from "../../../rules/characters.ts";
import { RANGES } from "../../../rules/index.ts";
import { setting } from "../../../settings.ts";
import { mustOwn } from "../../core/preconditions.ts";
import { allOrNothing, written } from "../../core/writes.ts";
import { SCORES, setsInPlay, type Score } from "../builder/scores.ts";
import {
  advanceOf,
  createGranted,
  deleteItems,
  enqueueOnAdvances,
  grantedBy,
  recordGranted,
  type Offer,
} from "../grants.ts";
import { originsIn } from "../origins.ts";

export const advances = (actor: Character): boolean => setting("advancement") && typeOf(actor) === "character";

/** The levels whose score is still to be raised. */
export const scoresDue = (actor: Character): number[] =>
  Array.from({ length: advances(actor) ? actor.system._source.level : 0 }, (_, index) => index + 1).filter(
    (level) => raisesScore(level) && !actor.system.advances[advanceKey(level, "score")],
  );

/** The world's own of this origin, or else the compendium's that this one was copied from. */
async function originalOf(held: ItemOf<"origin">): Promise<ItemOf<"origin"> | undefined> {
  const own = game.items.find((item) => isSameItem(item, held));
  const source = held._stats.compendiumSource;
  const original: unknown = own ?? (source && (await fromUuid(source)));
  return isItem(original, "origin") ? original : undefined;
}

/** A character's copy may be older than what its original grants. At a level that both name, the copy counts. */
async function grantsByLevel(held: ItemOf<"origin">): Promise<LevelGrant[]> {
  const own = held.system.byLevel;
  const later = (await originalOf(held))?.system.byLevel ?? [];
  return [...own, ...later.filter(({ level }) => !own.some((each) => each.level === level))];
}

/** The item counts too, as it is written before the record. */
const isTaken = (actor: Character, key: string): boolean =>
  Boolean(actor.system.advances[key]) || actor.items.some((item) => advanceOf(item) === key);

/** A second potion is of use, and a second Fireball is not. */
const isOfUse = (actor: Character, item: AnyItem): boolean =>
  !isItem(item, "spell", "ability") || (setting("majorActions") && !actor.items.some((held) => isSameItem(held, item)));

async function offersFrom(actor: Character, origin: ItemOf<"origin">): Promise<Offer[]> {
  const offers = new Map<string, Offer>();
  for (const { uuid, level, isChoice } of await grantsByLevel(origin)) {
    const key = advanceKey(level, origin.id ?? "", isChoice ? "choice" : "grant");
    const item = level <= actor.system._source.level && !isTaken(actor, key) && (await fromUuid(uuid));
    if (isGrantable(item) && isOfUse(actor, item))
      offers.set(key, { key, level, origin, isChoice, items: [...(offers.get(key)?.items ?? []), item] });
  }
  return [...offers.values()];
}

export async function offersTo(actor: Character): Promise<Offer[]> {
  const origins = advances(actor) ? originsIn(actor.items) : [];
  const offers = await Promise.all(origins.map((origin) => offersFrom(actor, origin)));
  return offers.flat().toSorted((one, other) => one.level - other.level);
}

export const ranksToRaise = ({ system }: Character): string[] =>
  offeredSkills().filter((skill) => system.rankOf(skill) < RANGES.rank.max);

export function scoresToRaise({ system }: Character): Score[] {
  return setsInPlay().flatMap((set) => SCORES[set].filter((key) => system.scores[key].score < RANGES.score.max));
}

export const placeRank = (actor: Character, skill: string): Promise<unknown> =>
  enqueueOnAdvances(actor, () => {
    const { ranksToPlace, level } = actor.system._source;
    if (!ranksToPlace || !ranksToRaise(actor).includes(skill)) throw new Refusal("notNow");
    const from = levelOfWaitingRank(level, ranksToPlace);
    const system = {
      ranksToPlace: ranksToPlace - 1,
      skills: { [skill]: { rank: actor.system.ownRankOf(skill) + 1 } },
      ...(from > 0 && { advances: { [advanceKey(from, "rank")]: skill } }),
    };
    return written(actor.update({ system }));
  });

export const raiseScore = (actor: Character, level: number, score: string): Promise<unknown> =>
  enqueueOnAdvances(actor, () => {
    mustOwn(actor);
    if (!scoresDue(actor).includes(level) || !isOneOf(score, scoresToRaise(actor))) throw new Refusal("notNow");
    return written(actor.update({ system: { advances: { [advanceKey(level, "score")]: score } } }));
  });

/** Takes all that an offer grants, or the one item of a choice that `uuid` names. Resolves to their names. */
export const takeOffer = (actor: Character, key: string, uuid?: string): Promise<string[]> =>
  enqueueOnAdvances(actor, () =>
    allOrNothing(async (onFailure) => {
      mustOwn(actor);
      const offer = (await offersTo(actor)).find((each) => each.key === key);
      const items = offer?.items.filter((item) => !offer.isChoice || item.uuid === uuid) ?? [];
      if (!offer || !items.length) throw new Refusal("notNow");
      const had = grantedBy(offer.origin);
      const created = (): Item.Implementation[] => grantedBy(offer.origin).filter((item) => !had.includes(item));
      onFailure(() => deleteItems(actor, idsOf(created())));
      await createGranted(actor, offer, items);
      await recordGranted(actor, created(), { [key]: listed(items.map(({ name }) => name)) });
      return created().map(({ name }) => name);
    }),
  );
