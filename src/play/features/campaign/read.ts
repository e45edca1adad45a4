// From a file, a macro's object or the editor's form to a campaign. A refusal names the place.
import { keysOf } from "../../../casts.ts";
import { RULE_OF_COOL } from "../../../config.ts";
import { LIMITS } from "../../../constants.ts";
import { SAVES } from "../../../data/action.ts";
import { additionPaths } from "../../../data/actor/paths.ts";
import { NO_CAMPAIGN, type Campaign } from "../../../data/campaign.ts";
import { RISK_DESTINATIONS } from "../../../data/card/attempt.ts";
import { t } from "../../../i18n.ts";
import {
  folded,
  isBlank,
  readChoice,
  readList,
  readOptionalWhole,
  readText,
  readWhole,
  tidyFormula,
} from "../../../input.ts";
import { Refusal } from "../../../refusal.ts";
import { ATTRIBUTES, STATS } from "../../../rules/index.ts";

type Entry<Part extends "skills" | "conditions" | "tracks"> = Campaign[Part][number];

const KEY = /^\p{L}[\p{L}\p{N}_-]{0,39}$/u;
const IMAGE = /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i;

/** Words that mean something else in a roll link or to a risk, and names that every JavaScript object has. */
const RESERVED = [
  "luck",
  "dl",
  "target",
  "risk",
  "group",
  ...RISK_DESTINATIONS,
  "prototype",
  ...Object.getOwnPropertyNames(Object.prototype),
];

const partName = (part: keyof Campaign): string => t(`Campaign.part.${part}`);

const within = (place: string, field: string): string => `${place} › ${field}`;

const isEmpty = (given: unknown): boolean =>
  typeof given === "object" && given
    ? Object.values(given).every(isEmpty)
    : isBlank(given) || folded(given) === "false";

function limited<Each>(list: Each[], place: string): Each[] {
  if (list.length > LIMITS.campaign.entries)
    throw new Refusal("campaign.tooMany", { place, max: LIMITS.campaign.entries });
  return list;
}

/** An object's values under the keys that it may have, however they are capitalised. */
function readObject<Key extends string>(given: unknown, place: string, keys: readonly Key[]): Map<Key, unknown> {
  if (isBlank(given)) return new Map();
  if (typeof given !== "object" || !given || Array.isArray(given)) throw new Refusal("campaign.notObject", { place });
  const read = new Map<Key, unknown>();
  for (const [typed, value] of limited(Object.entries(given), place)) {
    const key = readChoice(typed, place, keys);
    if (read.has(key)) throw new Refusal("campaign.duplicate", { place, typed: key });
    read.set(key, value);
  }
  return read;
}

function readName(given: unknown, place: string): string {
  if (typeof given === "object" && given) throw new Refusal("campaign.notText", { place });
  return readText(given, place, LIMITS.campaign.name).replace(/\s+/g, " ").normalize();
}

const readWords = (given: unknown, place: string, read: (word: unknown, place: string) => string): string[] => [
  ...new Set(limited(readList(given), place).flatMap((word) => (isBlank(word) ? [] : read(word, place)))),
];

/** Without a key, the name gives one. It is always the same, so an entry that is added again finds its values. */
export const tidyKey = (typed: string, name: string): string =>
  typed.trim().replace(/^\p{Lu}+/u, (capitals) => capitals.toLowerCase()) ||
  name
    .normalize()
    .toLowerCase()
    .replace(/^\P{L}+|[^\p{L}\p{N}]/gu, "")
    .slice(0, 40);

/** Takes the key, so that no later entry can have it. */
function claimKey(key: string, place: string, taken: Set<string>): string {
  if (!KEY.test(key)) throw new Refusal("campaign.badKey", { place, typed: key });
  if (RESERVED.some((word) => folded(word) === folded(key)))
    throw new Refusal("campaign.reserved", { place, typed: key });
  if (taken.has(folded(key))) throw new Refusal("campaign.duplicate", { place, typed: key });
  taken.add(folded(key));
  return key;
}

/** One field of an entry: what was given, and where. */
type Reader<Field> = (field: Field) => [given: unknown, place: string];

function readEntries<Field extends string, Rest>(
  given: unknown,
  { part, fields, taken }: { part: keyof Campaign; fields: readonly Field[]; taken: Set<string> },
  readRest: (at: Reader<Field>) => Rest,
): ({ key: string; name: string } & Rest)[] {
  return limited(readList(given), partName(part)).flatMap((row, index) => {
    if (isEmpty(row)) return [];
    const numbered = `${partName(part)} ${index + 1}`;
    const values = readObject(row, numbered, ["key", "name", ...fields]);
    const name = readName(values.get("name"), within(numbered, t("Campaign.field.name")));
    if (!name) throw new Refusal("campaign.noName", { place: numbered });
    const at: Reader<Field | "key"> = (field) => [
      values.get(field),
      within(`${numbered} (${name})`, t(`Campaign.field.${field}`)),
    ];
    const key = claimKey(tidyKey(readName(...at("key")), name), at("key")[1], taken);
    return { key, name, ...readRest(at) };
  });
}

function readIcon(given: unknown, place: string): string {
  const icon = readText(given, place);
  if (icon && !IMAGE.test(icon)) throw new Refusal("campaign.notImage", { place, typed: icon.slice(0, 80) });
  return icon;
}

/** An object of amounts by term, or a list of `{ key, value }`, in which a term's amounts add up. */
function readModifiers(given: unknown, place: string, terms: string[]): Record<string, number> {
  const rows = Array.isArray(given) && limited(given, place).filter((row) => !isEmpty(row));
  const pairs = rows
    ? rows.map((row) => readObject(row, place, ["key", "value"])).map((row) => [row.get("key"), row.get("value")])
    : readObject(given, place, terms);
  const modifiers: Record<string, number> = {};
  for (const [term, amount] of pairs) {
    const key = readChoice(term, place, terms);
    modifiers[key] = (modifiers[key] ?? 0) + readWhole(amount, within(place, key));
  }
  return modifiers;
}

const readFlag = (given: unknown, place: string): boolean => readChoice(given, place, ["", "true", "false"]) === "true";

const readSkills = (given: unknown, taken: Set<string>): Entry<"skills">[] =>
  readEntries(given, { part: "skills", fields: ["stat"], taken }, (at) => ({ stat: readChoice(...at("stat"), STATS) }));

const readTracks = (given: unknown, taken: Set<string>): Entry<"tracks">[] =>
  readEntries(given, { part: "tracks", fields: ["max", "drains"], taken }, (at) => ({
    max: readWhole(...at("max"), LIMITS.positive),
    drains: readFlag(...at("drains")),
  }));

function readConditions(given: unknown, terms: string[]): Entry<"conditions">[] {
  const taken = new Set(Object.keys(RULE_OF_COOL.conditions).map(folded));
  // Campaigns are older than our Held, so one may have its own, which then stands in its place.
  taken.delete("held");
  const fields = ["icon", "modifiers", "damage", "save", "difficulty", "rising"] as const;
  return readEntries(given, { part: "conditions", fields, taken }, (at) => ({
    icon: readIcon(...at("icon")),
    modifiers: readModifiers(...at("modifiers"), terms),
    damage: tidyFormula(...at("damage")),
    save: readChoice(...at("save"), ["", ...SAVES]),
    difficulty: readOptionalWhole(...at("difficulty")) ?? 0,
    rising: readFlag(...at("rising")),
  }));
}

function readNames(given: unknown, keys: string[]): Campaign["names"] {
  const place = partName("names");
  const names = [...readObject(given, place, keys)].map(([key, name]) => [key, readName(name, within(place, key))]);
  return Object.fromEntries(names.filter(([, name]) => name));
}

/** Skills and tracks share their keys with the game's own terms, since a modifier or a link may name any of them. */
export function readCampaign(given: unknown): Campaign {
  if (isBlank(given)) throw new Refusal("campaign.notObject", { place: t("Campaign.title") });
  const parts = readObject(given, t("Campaign.title"), keysOf(NO_CAMPAIGN));
  const ours = Object.keys(RULE_OF_COOL.skills);
  const terms = [...additionPaths(ours, Object.keys(RULE_OF_COOL.tracks)).keys()];
  const taken = new Set(terms.map(folded));
  const skills = readSkills(parts.get("skills"), taken);
  const tracks = readTracks(parts.get("tracks"), taken);
  const hideable = [...ours, ...skills.map(({ key }) => key)];
  return {
    names: readNames(parts.get("names"), [...ATTRIBUTES, ...STATS, ...ours]),
    skills,
    hiddenSkills: readWords(parts.get("hiddenSkills"), partName("hiddenSkills"), (...at) =>
      readChoice(...at, hideable),
    ),
    conditions: readConditions(parts.get("conditions"), [...terms, ...[...skills, ...tracks].map(({ key }) => key)]),
    tracks,
    currency: readName(parts.get("currency"), partName("currency")),
    compendia: readWords(parts.get("compendia"), partName("compendia"), readName),
    folders: readWords(parts.get("folders"), partName("folders"), readName),
  };
}

export async function readCampaignFile(file: File): Promise<Campaign> {
  const { name, size } = file;
  if (size > LIMITS.campaign.megabytes * 1e6)
    throw new Refusal("campaign.tooBig", { name, max: LIMITS.campaign.megabytes });
  const given: unknown = await new Response(file).json().catch((error: Error) => {
    throw new Refusal("campaign.notJson", { name, error: error.message });
  });
  return readCampaign(given);
}
