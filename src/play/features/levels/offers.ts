// What a character's levels have brought, and the character has not yet taken.
import { SYSTEM_ID } from "../../../constants.ts";
import { advanceKey } from "../../../data/actor/advances.ts";
import { among, isGrantable, isItem, typeOf } from "../../../data/guards.ts";
import type { LevelGrant } from "../../../data/item/origin.ts";
import type { AnyItem, Character, ItemOf } from "../../../data/types.ts";
import { raisesScore } from "../../../rules/characters.ts";
import { setting } from "../../../settings.ts";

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

/** The world's origin of that name, or else the compendium's that this one was copied from. */
async function originalOf(held: ItemOf<"origin">): Promise<ItemOf<"origin"> | undefined> {
  const own = game.items.find((item) => isItem(item, "origin") && item.name === held.name);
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
  !isItem(item, "spell", "ability") ||
  (setting("majorActions") && !actor.items.some(({ name, type }) => name === item.name && type === item.type));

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
