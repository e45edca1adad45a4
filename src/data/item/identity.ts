// Whether two items are the same. A name alone says too little: a +3 Dagger is no plain one, and a module may translate it.
import { SYSTEM_ID } from "../../constants.ts";
import { folded } from "../../input.ts";
import { rulesOfEffect } from "../effect.ts";
import { isGoods } from "../world.ts";

/** These differ between two of the same: how many there are, what they cost here, and how far they are used. */
const STATE = new Set(["quantity", "price", "worn", "spent", "period", "format", "salvaged"]);

/** Their flags say where an item has been and how it came there, and nothing of what it is. */
const BOOKKEEPERS = new Set([SYSTEM_ID, "core", "babele", "item-piles"]);

/** Two equal objects may have their keys in different orders. */
const asText = (data: unknown, leftOut = new Set<string>()): string =>
  JSON.stringify(data, (_key, value: unknown) =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.entries(value)
          .filter(([key]) => !leftOut.has(key))
          .toSorted(([one], [other]) => (one < other ? -1 : 1))
      : value,
  );

/** What the item does. */
const rulesOf = (item: Item.Implementation): string =>
  asText(
    [
      item.type,
      { ...item._source.system, description: "" },
      item.effects.map((effect) => [effect.transfer, rulesOfEffect(effect)]),
    ],
    STATE,
  );

/** The compendium's item that this one is, or was copied from. */
const sourceOf = (item: Item.Implementation): string | null =>
  item.pack && !item.parent ? item.uuid : item._stats.compendiumSource;

/**
 * Items that do the same are the same if they share a source or a name. Goods that have been changed are other goods,
 * but a spell or an origin stays what it was, unless it only has the name of another from elsewhere.
 */
export function isSameItem(one: Item.Implementation, other: Item.Implementation): boolean {
  const sources = [sourceOf(one), sourceOf(other)].filter(Boolean);
  const [hasName, hasSource] = [folded(one.name) === folded(other.name), sources[0] && sources[0] === sources[1]];
  if (one.type !== other.type || (!hasName && !hasSource)) return false;
  return (!isGoods(one) && hasName && (Boolean(hasSource) || sources.length < 2)) || rulesOf(one) === rulesOf(other);
}

const usesSpentOf = ({ _source }: Item.Implementation): number =>
  Number(foundry.utils.getProperty(_source, "system.uses.spent") ?? 0);

/**
 * Equal for the same goods if their words, their picture, their spent uses and what modules have stored on them are the
 * same too. Only those share a stack, which so loses nothing. It is a short hash, as each transfer's record holds one.
 */
export function likenessOf(item: Item.Implementation, spent = usesSpentOf(item)): string {
  const { img, flags, system } = item._source;
  const ofModules = Object.fromEntries(Object.entries(flags).filter(([scope]) => !BOOKKEEPERS.has(scope)));
  const words = [
    folded(item.name),
    foundry.utils.getProperty(system, "description"),
    item.effects.map(({ name }) => name),
  ];
  const text = rulesOf(item) + asText([words, img, ofModules]) + (spent || "");
  return Array.from(text)
    .reduce((hash, letter) => (hash * 257 + (letter.codePointAt(0) ?? 0)) % (2 ** 44 - 17), 0)
    .toString(36);
}
