// One GM's edit of a campaign, laid over what another has saved meanwhile.
import { isSameJson } from "../../../json.ts";

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

/** A list's entries go by their keys, and its words by themselves. */
function partsOf(value: unknown): Map<unknown, unknown> {
  if (!Array.isArray(value)) return new Map(isObject(value) ? Object.entries(value) : []);
  return new Map(value.map((each: unknown) => [isObject(each) && "key" in each ? each.key : each, each]));
}

/** Only what differs between `old` and `mine` changes. Where both GMs have changed one value, `mine` is the later. */
export function merged(old: unknown, mine: unknown, theirs: unknown): unknown {
  if (isSameJson(old, mine)) return theirs;
  if (isSameJson(old, theirs) || !isObject(mine) || !isObject(theirs)) return mine;
  const [before, own, other] = [partsOf(old), partsOf(mine), partsOf(theirs)];
  const parts = [...new Set([...other.keys(), ...own.keys()])]
    .map((key) => [key, merged(before.get(key), own.get(key), other.get(key))])
    .filter(([, part]) => part !== undefined);
  return Array.isArray(mine) ? parts.map(([, part]) => part) : Object.fromEntries(parts);
}
