// The world's campaign: deriving `CONFIG.RULE_OF_COOL` from it, and where it has the builder look.
import { RULE_OF_COOL, type ConditionConfig, type SystemConfig } from "../../../config.ts";
import { iconPath, SYSTEM_ID } from "../../../constants.ts";
import { additionPaths } from "../../../data/actor/paths.ts";
import type { Campaign } from "../../../data/campaign.ts";
import { isOneOf } from "../../../input.ts";
import { loaded } from "../../../refusal.ts";
import { setting } from "../../../settings.ts";
import type { Feature } from "../../core/feature.ts";

const byKey = <Entry extends { key: string }, Config>(
  entries: Entry[],
  make: (entry: Entry) => Config,
): Record<string, Config & { label: string }> =>
  Object.fromEntries(entries.map((entry) => [entry.key, { label: "", ...make(entry) }]));

function conditionOf(
  { name, icon, modifiers, damage, save, difficulty, rising }: Campaign["conditions"][number],
  paths: Map<string, string>,
): Omit<ConditionConfig, "label"> {
  return {
    name,
    img: icon || iconPath("effect"),
    additions: [...paths].flatMap(([term, key]) => (modifiers[term] ? { key, value: modifiers[term] } : [])),
    ...(damage && { damage }),
    ...(save && { save: { attribute: save, difficulty, rising } }),
  };
}

export function configOf(campaign: Campaign): SystemConfig {
  const skills = { ...RULE_OF_COOL.skills, ...byKey(campaign.skills, ({ name, stat }) => ({ name, stat })) };
  const tracks = {
    ...RULE_OF_COOL.tracks,
    ...byKey(campaign.tracks, ({ name, max, drains }) => ({ name, max, drains })),
  };
  const paths = additionPaths(Object.keys(skills), Object.keys(tracks));
  return {
    names: { ...RULE_OF_COOL.names, ...campaign.names },
    skills: Object.fromEntries(Object.entries(skills).filter(([key]) => !campaign.hiddenSkills.includes(key))),
    conditions: { ...RULE_OF_COOL.conditions, ...byKey(campaign.conditions, (each) => conditionOf(each, paths)) },
    tracks,
    currency: campaign.currency,
  };
}

/** The example's items are for a table that asks for them. */
export const EXAMPLE_PACK = `${SYSTEM_ID}.smugglers`;

export const itemPacks = () => game.packs.filter((pack) => pack.documentName === "Item");

export const itemFolders = (): Folder.Stored[] => game.folders.filter(({ type }) => type === "Item");

const isWithin = (folder: Folder.Implementation | null | undefined, ids: string[]): boolean =>
  Boolean(folder && (isOneOf(folder.id, ids) || isWithin(folder.folder, ids)));

export function hasChosenSources(): boolean {
  const { compendia, folders } = setting("campaign");
  return compendia.length + folders.length > 0;
}

export function drawsOnPack(collection: string): boolean {
  return hasChosenSources() ? setting("campaign").compendia.includes(collection) : collection !== EXAMPLE_PACK;
}

/** The world's own items count until the campaign names some folders: choosing compendia shuts none of them out. */
export function drawsOn({ pack, folder }: Item.Implementation): boolean {
  const { folders } = setting("campaign");
  return pack ? drawsOnPack(pack) : !folders.length || isWithin(folder, folders);
}

/** The compendia and the world's items that the builder draws on, and that this user can see. */
export const builderSources = (): { packs: ReturnType<typeof itemPacks>; items: Item.Implementation[] } => ({
  packs: itemPacks().filter(({ visible, collection }) => visible && drawsOnPack(collection)),
  items: game.items.filter((item) => item.visible && drawsOn(item)),
});

export const CAMPAIGN = {
  intents: {
    async editCampaign(intent, sender) {
      const { editCampaign } = await loaded(import("./save.ts"));
      await editCampaign(intent, sender);
    },
  },
} satisfies Feature;
