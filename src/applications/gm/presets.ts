// The presets of the optional rules.
import { keysOf } from "../../casts.ts";
import { t } from "../../i18n.ts";
import { readChoice } from "../../input.ts";
import { FULL_GAME, OLD_FASHIONED, type RuleOptions } from "../../rules/index.ts";
import { RULE_OPTIONS, saveSetting, setting } from "../../settings.ts";

type Preset = Omit<RuleOptions, "actionLimit">;

/** How strictly actions are counted is the table's own habit, which no preset changes. */
const presetOf = ({ actionLimit: _, ...options }: RuleOptions): Preset => options;

export const PRESETS = { full: presetOf(FULL_GAME), oldFashioned: presetOf(OLD_FASHIONED) };

/** Writes only the options that differ, since each write redraws every client's cards and sheets. */
export async function applyPreset(preset: Partial<RuleOptions>): Promise<void> {
  for (const name of RULE_OPTIONS) {
    const value = preset[name];
    if (value !== undefined && value !== setting(name)) await saveSetting(name, value);
  }
}

export const presetNamed = (name: unknown): Preset => PRESETS[readChoice(name, t("Field.name"), keysOf(PRESETS))];
