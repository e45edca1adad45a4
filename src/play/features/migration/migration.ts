// Brings an older world's settings up to date, once it has a referee. Documents migrate in data/migrations/.
import { FORMAT } from "../../../constants.ts";
import { FULL_GAME, OLD_FASHIONED, type RuleOptions } from "../../../rules/index.ts";
import { RULE_OPTIONS, saveSetting, setting } from "../../../settings.ts";
import type { Feature } from "../../core/feature.ts";
import { reportSalvage } from "./salvage.ts";

/** The options that format 1 did not have start as the full game's, unless the world had chosen the other preset. */
const NEW_OPTIONS: (keyof RuleOptions)[] = ["coolOnHits", "lastStand", "advancement"];

/** A preset is not stored, and its table may have changed an option since. So the nearer preset counts. */
async function setNewOptions(): Promise<void> {
  const telling = RULE_OPTIONS.filter((name) => !NEW_OPTIONS.includes(name) && FULL_GAME[name] !== OLD_FASHIONED[name]);
  const agreeing = telling.filter((name) => setting(name) === OLD_FASHIONED[name]);
  if (2 * agreeing.length > telling.length)
    for (const name of NEW_OPTIONS) await saveSetting(name, OLD_FASHIONED[name]);
}

export const MIGRATION = {
  async recover() {
    if (setting("format") < 2) await setNewOptions();
    if (setting("format") < FORMAT) await saveSetting("format", FORMAT);
    await reportSalvage();
  },
} satisfies Feature;
