// What a character's levels have brought and the character has not yet taken, and taking it: a rank, a score or items.
import { asCreateData } from "../../../casts.ts";
import { offeredSkills } from "../../../config.ts";
import { SYSTEM_ID } from "../../../constants.ts";
import { advanceKey } from "../../../data/actor/character.ts";
import { isSameItem } from "../../../data/item/identity.ts";
import type { LevelGrant } from "../../../data/item/origin.ts";
import {
  among,
  idsOf,
  isGoods,
  isGrantable,
  isItem,
  typeOf,
  type AnyItem,
  type Character,
  type ItemOf,
} from "../../../data/world.ts";
import { listed } from "../../../i18n.ts";
import { isOneOf } from "../../../input.ts";
import { Refusal } from "../../../refusal.ts";
import { levelOfWaitingRank, raisesScore } from "../../../rules/characters.ts";
import { RANGES } from "../../../rules/index.ts";
import { setting } from "../../../settings.ts";
import { mustOwn } from "../../core/preconditions.ts";
import { allOrNothing, enqueue, queueFor, written } from "../../core/writes.ts";
import { SCORES, setsInPlay, type Score } from "../builder/scores.ts";
import { grantData } from "../origins.ts";

export interface Offer {
  /** Its place in the character's `advances`. */
  key: string;
  level: number;
  origin: ItemOf<"origin">;
  /** One of the items, and not all of them. */
  isChoice: boolean;
  items: AnyItem[];
}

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
  Boolean(actor.system.advances[key]) || actor.items.some((item) => item.getFlag(SYSTEM_ID, "advance") === key);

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
  const origins = advances(actor) ? among(actor.items, (item) => isItem(item, "origin")) : [];
  const offers = await Promise.all(origins.map((origin) => offersFrom(actor, origin)));
  return offers.flat().toSorted((one, other) => one.level - other.level);
}

/** A second click finds what the first has written. */
export const enqueueOnAdvances = <Result>(actor: Character, job: () => Promise<Result>): Promise<Result> =>
  enqueue(queueFor(actor, "advances"), job);

export const ranksToRaise = ({ system }: Character): string[] =>
  offeredSkills().filter((skill) => system.rankOf(skill) < RANGES.rank.max);

export function scoresToRaise({ system }: Character): Score[] {
  const scores = { ...system.attributes, ...system.stats };
  return setsInPlay().flatMap((set) => SCORES[set].filter((key) => scores[key].score < RANGES.score.max));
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

/** The ids follow from the offer, so two seats that take it at once cannot both get it. */
const idFor = ({ level, origin, isChoice }: Offer, index: number): string =>
  `${origin.id?.slice(0, 9)}${origin.system.kind[0]}${String(level).padStart(2, "0")}${isChoice ? "C" : "G"}${String(index).padStart(3, "0")}`;

/** Goods that the level has brought before, and has not had back, do not come again. */
function itemData(actor: Character, offer: Offer, item: AnyItem, index: number): object[] {
  const key = idFor(offer, index);
  const quantity = isGoods(item) ? item.system.quantity - (actor.getFlag(SYSTEM_ID, "goodsGranted")?.[key] ?? 0) : 1;
  if (quantity <= 0) return [];
  const data = foundry.utils.mergeObject(grantData(actor, offer.origin, item, { quantity, key }), {
    // What was added to an earlier grant's stack has stayed in it.
    _id: actor.items.has(key) ? foundry.utils.randomID() : key,
    flags: { [SYSTEM_ID]: { advance: offer.key } },
  });
  return [data];
}

/** Takes all that an offer grants, or the one item of a choice that `uuid` names. Resolves to their names. */
export const takeOffer = (actor: Character, key: string, uuid?: string): Promise<string[]> =>
  enqueueOnAdvances(actor, () =>
    allOrNothing(async (onFailure) => {
      mustOwn(actor);
      const offer = (await offersTo(actor)).find((each) => each.key === key);
      const items = offer?.items.filter((item) => !offer.isChoice || item.uuid === uuid) ?? [];
      if (!offer || !items.length) throw new Refusal("notNow");
      const data = items.flatMap((item, index) => itemData(actor, offer, item, index)).map(asCreateData);
      const created = data.length ? await actor.createEmbeddedDocuments("Item", data, { keepId: true }) : [];
      onFailure(() => actor.deleteEmbeddedDocuments("Item", idsOf(created)));
      if (created.length < data.length) throw new Refusal("notSaved");
      const names = items.map(({ name }) => name);
      const goods = items.flatMap((item, index) =>
        isGoods(item) ? [[idFor(offer, index), item.system.quantity]] : [],
      );
      const flags = { [SYSTEM_ID]: { goodsGranted: Object.fromEntries(goods) } };
      await written(actor.update({ system: { advances: { [key]: listed(names) } }, flags }, { diff: false }));
      return created.map(({ name }) => name);
    }),
  );
