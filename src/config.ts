// What is on offer, as `CONFIG.RULE_OF_COOL`. Documents store only keys, and keep those that are no longer offered.
import { iconPath } from "./constants.ts";
import { SKILLS_BY_STAT, STATS, type Stat } from "./rules/index.ts";

/** A label is a key in the language files, or plain text. */
interface Labelled {
  label: string;
}

export interface SystemConfig {
  skills: Record<string, Labelled & { stat: Stat }>;
  conditions: Record<string, Labelled & { img: string; moment?: number }>;
  tracks: Record<string, Labelled & { max: number }>;
}

export const RULE_OF_COOL: SystemConfig = {
  skills: Object.fromEntries(
    STATS.flatMap((stat) => SKILLS_BY_STAT[stat].map((key) => [key, { label: `ROC.Term.${key}`, stat }])),
  ),
  conditions: {
    down: { label: "ROC.Condition.down", img: iconPath("down") },
    fainted: { label: "ROC.Condition.fainted", img: iconPath("fainted") },
    inCover: { label: "ROC.Condition.inCover", img: iconPath("inCover"), moment: 2 },
    exposed: { label: "ROC.Condition.exposed", img: iconPath("exposed"), moment: -2 },
  },
  tracks: {},
};

/** All the skills on offer, or those of one stat. */
export function offeredSkills(stat?: Stat): string[] {
  const { skills } = CONFIG.RULE_OF_COOL;
  return Object.keys(skills).filter((key) => !stat || skills[key]?.stat === stat);
}

export const offeredConditions = (): string[] => Object.keys(CONFIG.RULE_OF_COOL.conditions);

/** Down follows health, so nothing else may inflict it. */
export const inflictableConditions = (): string[] => offeredConditions().filter((key) => key !== "down");

/** What is no longer offered keeps the rulebook's name if it has one, and otherwise shows its key. */
const labelOf = (offered: Labelled | undefined, inRulebook: string, key: string): string =>
  offered?.label ?? (game.i18n.has(inRulebook) ? inRulebook : key);

/** Not yet localized, so that each viewer reads a card in their own language. */
export const storedSkillLabel = (key: string): string =>
  labelOf(CONFIG.RULE_OF_COOL.skills[key], `ROC.Term.${key}`, key);

export const storedConditionLabel = (key: string): string =>
  labelOf(CONFIG.RULE_OF_COOL.conditions[key], `ROC.Condition.${key}`, key);

export const skillLabel = (key: string): string => game.i18n.localize(storedSkillLabel(key));

export const conditionLabel = (key: string): string => game.i18n.localize(storedConditionLabel(key));
