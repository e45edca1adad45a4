// Goods is paid for in the builder, and what is left of the purse becomes the character's money.
import { SYSTEM_ID } from "../../../constants.ts";
import { isGoods } from "../../../data/guards.ts";
import { sum } from "../../../rules/index.ts";
import { kitOf } from "../origins.ts";
import { isAmong, newGear, originsOf, untickedGear, type Draft } from "./draft.ts";

const STARTING_PURSE = 80;

export const costOf = (item: Item.Implementation): number =>
  isGoods(item) ? item.system.price * item.system.quantity : 0;

const costOfAll = (items: Item.Implementation[]): number => sum(items.map(costOf));

/** A character gets it once. It covers the origins' kits however dear they are, and counts the gear already carried. */
function purseOf(draft: Draft): number {
  if (draft.actor.getFlag(SYSTEM_ID, "hadPurse")) return 0;
  const kits = originsOf(draft).flatMap(({ item }) => kitOf(item));
  const purse = Math.max(STARTING_PURSE, costOfAll(draft.gear.filter(({ uuid }) => kits.includes(uuid ?? ""))));
  const carried = draft.actor.items.filter(
    (item) => isAmong(item, draft.gear) && !item.getFlag(SYSTEM_ID, "grantedBy"),
  );
  return Math.max(0, purse - costOfAll(carried));
}

/** The builder is no shop: once the purse is spent, it takes back only what it has sold. */
const isRefunded = ({ actor }: Draft, item: Item.Implementation): boolean =>
  !item.getFlag(SYSTEM_ID, "grantedBy") &&
  (!actor.getFlag(SYSTEM_ID, "hadPurse") || item.getFlag(SYSTEM_ID, "startingGear") === true);

/** Below 0, the character cannot pay. */
export const moneyLeft = (draft: Draft): number =>
  draft.actor.system._source.money +
  purseOf(draft) +
  costOfAll(untickedGear(draft).filter((item) => isRefunded(draft, item))) -
  costOfAll(newGear(draft));
