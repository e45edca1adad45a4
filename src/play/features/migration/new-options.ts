// The options that format 1 did not have start as the full game's, unless the world had chosen the other preset.
import { FULL_GAME, OLD_FASHIONED, type RuleOptions } from "../../../rules/index.ts";
import { RULE_OPTIONS, saveSetting, setting } from "../../../settings.ts";

const NEW_OPTIONS: (keyof RuleOptions)[] = ["coolOnHits", "lastStand", "advancement"];

/** A preset is not stored, and its table may have changed an option since. So the nearer preset counts. */
export async function setNewOptions(): Promise<void> {
  const telling = RULE_OPTIONS.filter((name) => !NEW_OPTIONS.includes(name) && FULL_GAME[name] !== OLD_FASHIONED[name]);
  const agreeing = telling.filter((name) => setting(name) === OLD_FASHIONED[name]);
  if (2 * agreeing.length > telling.length)
    for (const name of NEW_OPTIONS) await saveSetting(name, OLD_FASHIONED[name]);
}
