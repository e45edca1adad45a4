// `CONFIG.RULE_OF_COOL`, as every seat derives it from the world's campaign.
import { RULE_OF_COOL, type ConditionConfig, type SystemConfig } from "../../../config.ts";
import { iconPath } from "../../../constants.ts";
import { additionPaths } from "../../../data/actor/paths.ts";
import type { Campaign } from "../../../data/campaign.ts";

const byKey = <Entry extends { key: string }, Config>(
  entries: Entry[],
  make: (entry: Entry) => Config,
): Record<string, Config & { label: string }> =>
  Object.fromEntries(entries.map((entry) => [entry.key, { label: "", ...make(entry) }]));

function conditionOf(
  { name, icon, modifiers, damage, save, difficulty }: Campaign["conditions"][number],
  paths: Map<string, string>,
): Omit<ConditionConfig, "label"> {
  return {
    name,
    img: icon || iconPath("effect"),
    additions: [...paths].flatMap(([term, key]) => (modifiers[term] ? { key, value: modifiers[term] } : [])),
    ...(damage && { damage }),
    ...(save && { save: { attribute: save, difficulty } }),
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
