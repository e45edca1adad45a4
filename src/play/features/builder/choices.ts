// What the character builder has to offer.
import { changesOf, type Addition } from "../../../compat.ts";
import { among, goodsTypes, isGoods, isItem, isSystemItem, type Goods, type ItemOf } from "../../../data/world.ts";
import { alphabetically } from "../../../i18n.ts";
import { builderSources } from "../campaign/campaign.ts";
import { grantsFrom, kitOf } from "../origins.ts";

export interface Origin {
  item: ItemOf<"origin">;
  grants: Item.Implementation[];
  /** What its effects add, and those of the items that it grants. */
  gains: Addition[];
}

export interface Choices {
  origins: Origin[];
  gear: Goods[];
}

async function loadOrigin(item: ItemOf<"origin">): Promise<Origin> {
  const grants = await grantsFrom(item);
  const gains = [item, ...grants]
    .flatMap(({ effects }) => effects.filter((effect) => effect.transfer && !effect.disabled))
    .flatMap((effect) => changesOf(effect).additions);
  return { item, grants, gains };
}

/** Whether the world has an origin of this kind that the user may not see. */
export const isAnyHidden = (kind: string): boolean =>
  game.items.some((item) => !item.visible && isItem(item, "origin") && item.system.kind === kind);

/** Every origin and piece of gear that the builder draws on. */
export async function loadChoices(): Promise<Choices> {
  const query: object = { type__in: ["origin", ...goodsTypes()] };
  const { packs, items: own } = builderSources();
  const packed = await Promise.all(packs.map((pack): Promise<unknown[]> => pack.getDocuments(query)));
  const items = among([...packed.flat(), ...own], isSystemItem).toSorted(alphabetically);
  const origins = among(items, (item) => isItem(item, "origin"));
  // A kit comes with its origin, wherever its gear is kept and whoever may see it there.
  const unlisted = [...new Set(origins.flatMap(kitOf))].filter((uuid) => !items.some((item) => item.uuid === uuid));
  const kits = await Promise.all(unlisted.map((uuid) => fromUuid(uuid)));
  return { origins: await Promise.all(origins.map(loadOrigin)), gear: among([...items, ...kits], isGoods) };
}
