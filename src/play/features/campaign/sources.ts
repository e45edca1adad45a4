// Where the builder finds its origins and gear.
import { SYSTEM_ID } from "../../../constants.ts";
import { isOneOf } from "../../../input.ts";
import { setting } from "../../../settings.ts";

/** The example's items are for a table that asks for them. */
const EXAMPLE_PACK = `${SYSTEM_ID}.smugglers`;

export const itemPacks = () => game.packs.filter((pack) => pack.documentName === "Item");

export const itemFolders = (): Folder.Stored[] => game.folders.filter(({ type }) => type === "Item");

const isWithin = (folder: Folder.Implementation | null | undefined, ids: string[]): boolean =>
  Boolean(folder && (isOneOf(folder.id, ids) || isWithin(folder.folder, ids)));

export function hasChosenSources(): boolean {
  const { compendia, folders } = setting("campaign");
  return compendia.length + folders.length > 0;
}

/** The compendia and the world's items that the campaign has chosen, and that this user can see. */
export function builderSources(): { packs: ReturnType<typeof itemPacks>; items: Item.Implementation[] } {
  const { compendia, folders } = setting("campaign");
  const packs = itemPacks().filter(({ visible }) => visible);
  const items = game.items.filter(({ visible }) => visible);
  if (!hasChosenSources()) return { packs: packs.filter(({ collection }) => collection !== EXAMPLE_PACK), items };
  return {
    packs: packs.filter(({ collection }) => compendia.includes(collection)),
    items: items.filter(({ folder }) => isWithin(folder, folders)),
  };
}
