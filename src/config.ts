// What is on offer, as `CONFIG.RULE_OF_COOL`. Documents store only keys, and keep those that are no longer offered.
import type { Addition } from "./compat.ts";
import { iconPath } from "./constants.ts";
import { t } from "./i18n.ts";
import { folded } from "./input.ts";
import { CONDITIONS, isHelpless, type ConditionRule, type Save } from "./rules/conditions.ts";
import { SKILLS_BY_STAT, STATS, type Stat } from "./rules/index.ts";

/** The two are kept apart, so that a GM's word is never taken for a language key. */
export interface Labelled {
  /** A key in the language files. */
  label: string;
  /** The GM's own word, which takes the label's place. */
  name?: string;
}

export interface ConditionConfig extends Labelled, Pick<ConditionRule, "stopsActions" | "stopsMoving"> {
  img: string;
  /** A key in the language files, for what it does besides its numbers. */
  hint?: string;
  additions?: Addition[];
  /** A formula, dealt each turn. */
  damage?: string;
  tags?: string[];
  /** The save that ends it. */
  save?: Save;
}

interface TrackConfig extends Labelled {
  max: number;
  /** It starts full, and a risk takes from it. */
  drains?: boolean;
}

export interface SystemConfig {
  /** The GM's words for our attributes, stats and skills. */
  names: Record<string, string>;
  skills: Record<string, Labelled & { stat: Stat }>;
  conditions: Record<string, ConditionConfig>;
  tracks: Record<string, TrackConfig>;
  currency: string;
}

/** The path on an actor that an effect changes to add to it. */
export const pathOfAddend = (addend: string): string =>
  addend === "moment" ? "system.moment" : `system.bonuses.${addend}`;

function conditionOf(key: string, rule: ConditionRule): ConditionConfig {
  const { adds = {}, helpless, ...kept } = rule;
  const additions = Object.entries(adds).map(([addend, value]) => ({
    key: pathOfAddend(addend),
    value,
  }));
  const hint = helpless || kept.stopsActions || kept.stopsMoving ? `ROC.ConditionHint.${key}` : undefined;
  return { label: `ROC.Condition.${key}`, img: iconPath(key), hint, additions, ...kept };
}

/** The rulebook's, and what modules add during `init`. The world's campaign is laid over it. */
export const RULE_OF_COOL: SystemConfig = {
  names: {},
  skills: Object.fromEntries(
    STATS.flatMap((stat) => SKILLS_BY_STAT[stat].map((key) => [key, { label: `ROC.Term.${key}`, stat }])),
  ),
  conditions: Object.fromEntries(Object.entries(CONDITIONS).map(([key, rule]) => [key, conditionOf(key, rule)])),
  tracks: {},
  currency: "",
};

/** All the skills on offer, or those of one stat. */
export function offeredSkills(stat?: Stat): string[] {
  const { skills } = CONFIG.RULE_OF_COOL;
  return Object.keys(skills).filter((key) => !stat || skills[key]?.stat === stat);
}

/** A link or a macro may name a hidden skill too. It is rolled at rank 0. */
export const knownSkills = (): string[] => Object.keys({ ...RULE_OF_COOL.skills, ...CONFIG.RULE_OF_COOL.skills });

export const offeredConditions = (): string[] => Object.keys(CONFIG.RULE_OF_COOL.conditions);

/** Whether its bearer has no actions. A campaign may have a Held of its own, so this goes by the table's conditions. */
export const stopsActions = (key: string): boolean =>
  isHelpless(key) || Boolean(CONFIG.RULE_OF_COOL.conditions[key]?.stopsActions);

export const stopsMoving = (key: string): boolean => Boolean(CONFIG.RULE_OF_COOL.conditions[key]?.stopsMoving);

/** Down follows health, and only the GM declares a death, so nothing may inflict either. */
export const inflictableConditions = (): string[] =>
  offeredConditions().filter((key) => key !== "down" && key !== "dead");

export const offeredTracks = (): string[] => Object.keys(CONFIG.RULE_OF_COOL.tracks);

/** The GM's word for one of our attributes, stats or skills. Blank, if there is none. */
export const ownName = (key: string): string => CONFIG.RULE_OF_COOL.names[key] ?? "";

/** What is no longer offered keeps the rulebook's name if it has one, and otherwise shows its key. */
function stored(offered: Labelled | undefined, label: string, key: string): Required<Labelled> {
  if (offered) return { label: offered.label, name: offered.name ?? "" };
  return game.i18n.has(label) ? { label, name: "" } : { label: "", name: key };
}

/** For a card. It is not yet localized, so that each viewer reads our words in their own language. */
export function storedTerm(key: string): Required<Labelled> {
  const { skills, tracks } = CONFIG.RULE_OF_COOL;
  const { label, name } = stored(skills[key] ?? tracks[key], `ROC.Term.${key}`, key);
  return { label, name: ownName(key) || name };
}

export const storedCondition = (key: string): Required<Labelled> =>
  stored(CONFIG.RULE_OF_COOL.conditions[key], `ROC.Condition.${key}`, key);

/** Plain text: never localize it again. */
export const wordsOf = ({ label, name }: Labelled): string => name || game.i18n.localize(label);

/** What this table calls an attribute, a stat, a skill, a track or another term of the game. */
export const termLabel = (key: string): string => wordsOf(storedTerm(key));

export const conditionLabel = (key: string): string => wordsOf(storedCondition(key));

/** The key of the condition that is named by its key, or by what the table calls it, in any letter case. */
export function conditionNamed(typed: string, offered = offeredConditions()): string | undefined {
  const word = folded(typed);
  return offered.find((key) => folded(key) === word) ?? offered.find((key) => folded(conditionLabel(key)) === word);
}

/** As it is written after this amount. A GM's word has no singular, so one of it is "1 × credits". */
export function currencyName(amount = 0): string {
  const [{ currency }, isOne] = [CONFIG.RULE_OF_COOL, Math.abs(amount) === 1];
  if (!currency) return t(isOne ? "Campaign.coin" : "Campaign.coins");
  return isOne ? `× ${currency}` : currency;
}
