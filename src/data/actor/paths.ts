// Where on a character an effect can add something.
import { ATTRIBUTES, STATS } from "../../rules/index.ts";
import { BONUSES } from "./character.ts";

const under = (keys: readonly string[], group: string, field = ""): [string, string][] =>
  keys.map((key) => [key, `system.${group}.${key}${field}`]);

/** Each path by its term's key, for a table with these skills and tracks. */
export const additionPaths = (skills: string[], tracks: string[]): Map<string, string> =>
  new Map([
    ...under(ATTRIBUTES, "attributes", ".score"),
    ...under(STATS, "stats", ".score"),
    ...under(skills, "skills", ".rank"),
    ["moment", "system.moment"],
    ...under(BONUSES, "bonuses"),
    ...under(tracks, "tracks", ".value"),
  ]);

/** It has no key among those, since a campaign may have a skill or a track of its own that is called Speed. */
export const SPEED_PATH = "system.speed";
