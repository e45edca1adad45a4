// Fills a short source out into the document that Foundry stores.
import { readFileSync } from "node:fs";
import path from "node:path";
import EXAMPLE from "../../campaigns/space-smugglers.json" with { type: "json" };
import english from "../../lang/en.json" with { type: "json" };
import { CONDITIONS, type ConditionRule } from "../../src/rules/conditions.ts";
import { ATTRIBUTES, SKILLS, STATS } from "../../src/rules/names.ts";
import { idFrom, idOf, requireDistinct } from "./sources.ts";
import type { EffectSource, Entry, Library, Source } from "./sources.ts";
import { chaptersOf, toHtml } from "./text.ts";

/** Where a document is stored: the collections down to it, and the id within each. */
interface Place {
  collections: string[];
  ids: string[];
}

/** An item as an actor holds it. */
interface Held {
  source: Source;
  uuid?: string;
  grantedBy?: string;
}

const ADD = 2;
const SORT_STEP = 100_000;
const SCORES = [
  { group: "attributes", names: ATTRIBUTES as readonly string[], field: "score" },
  { group: "stats", names: STATS, field: "score" },
  { group: "skills", names: [...SKILLS, ...EXAMPLE.skills.map(({ key }) => key)], field: "rank" },
  { group: "tracks", names: EXAMPLE.tracks.map(({ key }) => key), field: "value" },
];

const within = ({ collections, ids }: Place, collection: string, id: string): Place => ({
  collections: [...collections, collection],
  ids: [...ids, id],
});

function pathOf(name: string): string {
  const score = SCORES.find(({ names }) => names.includes(name));
  if (score) return `${score.group}.${name}.${score.field}`;
  return name === "moment" ? name : `bonuses.${name}`;
}

function scoresOf(scores: Record<string, number>): object {
  const groups: Record<string, object> = {};
  for (const [name, value] of Object.entries(scores)) {
    const score = SCORES.find(({ names }) => names.includes(name));
    if (!score) throw new Error(`"${name}" is no attribute, stat or skill.`);
    groups[score.group] = { ...groups[score.group], [name]: { [score.field]: value } };
  }
  return groups;
}

/** Newer than the running Foundry, `coreVersion` would fail its migration, so it is the oldest that we support. */
export const stored = (library: Library, { collections, ids }: Place, compendiumSource?: string): object => ({
  _id: ids.at(-1),
  _key: `!${collections.join(".")}!${ids.join(".")}`,
  _stats: { coreVersion: library.manifest.compatibility.minimum, systemId: library.manifest.id, compendiumSource },
});

/** For `JSON.stringify`. Only a record of the database has a `_key`. */
export const withoutKeys = (field: string, value: unknown): unknown => (field === "_key" ? undefined : value);

function iconOf(library: Library, { icon, name }: Source): string {
  const file = icon ?? name.toLowerCase().replaceAll("'", "").replaceAll(/\W+/g, "-");
  return `systems/${library.manifest.id}/icons/content/${file}.svg`;
}

function flagsOf(library: Library, { starter, kit }: Source, grantedBy?: string): object {
  const flags = { starter, grantedBy, kit: kit?.map((name) => library.find(name).uuid) };
  return Object.values(flags).some(Boolean) ? { [library.manifest.id]: flags } : {};
}

function changesOf({ add = {}, resists = [], weakTo = [], immuneTo = [] }: EffectSource): object[] {
  const change = (key: string, value: number | string) => ({ key: `system.${key}`, mode: ADD, value: `${value}` });
  return [
    ...Object.entries(add).map(([name, value]) => change(pathOf(name), value)),
    ...Object.entries({ resists, weakTo, immuneTo }).flatMap(([list, words]) =>
      words.map((word) => change(list, word)),
    ),
  ];
}

/** In version 13's shape, which 14 migrates. */
function effectsOf(library: Library, owner: Source, place: Place): object[] {
  function effect(source: EffectSource, index: number): object {
    const { name = owner.name, transfer = false, eachTurn, onlyIf, extra, until, once, light, seconds } = source;
    // Outside a fight there is no next turn to wait for.
    const { rounds = until && 1 } = source;
    const flags = { eachTurn, onlyIf, extra: extra && { condition: "", ...extra }, until, once, light };
    return {
      ...stored(library, within(place, "effects", idFrom(`effect${index + 1}`))),
      name,
      img: iconOf(library, owner),
      transfer,
      changes: changesOf(source),
      duration: { rounds, seconds },
      ...(Object.values(flags).some(Boolean) && { flags: { [library.manifest.id]: flags } }),
    };
  }
  return (owner.effects ?? []).map((source, index) => {
    const { condition } = source;
    if (!condition) return effect(source, index);
    const { adds }: ConditionRule = CONDITIONS[condition];
    const img = `systems/${library.manifest.id}/icons/${condition}.svg`;
    return {
      ...effect({ name: english.ROC.Condition[condition], add: adds, ...source }, index),
      img,
      statuses: [condition],
    };
  });
}

const byLevelOf = (library: Library, { levels }: Source): object[] | undefined =>
  levels &&
  Object.entries(levels).flatMap(([level, entries]) =>
    entries.flatMap((entry) =>
      [entry].flat().map((name) => ({ uuid: library.find(name).uuid, level: Number(level), isChoice: entry !== name })),
    ),
  );

function item(library: Library, { source, uuid, grantedBy }: Held, place: Place): object {
  return {
    ...stored(library, place, uuid),
    name: source.name,
    type: source.type,
    img: iconOf(library, source),
    system: {
      ...source.system,
      description: toHtml(source.text ?? "", library),
      grants: source.grants?.map((name) => library.find(name).uuid),
      byLevel: byLevelOf(library, source),
    },
    effects: effectsOf(library, source, place),
    flags: flagsOf(library, source, grantedBy),
  };
}

/** An origin brings its grants and its kit. */
function holdings(library: Library, listed: string | Source): Held[] {
  const held = typeof listed === "string" ? library.find(listed) : { source: listed };
  const { grants = [], kit = [] } = held.source;
  return [
    held,
    ...grants.map((name) => Object.assign({ grantedBy: idOf(held.source) }, library.find(name))),
    ...kit.map((name) => library.find(name)),
  ];
}

/** Foundry fills in its own token defaults on loading, and those would then win over the system's. */
export function prototypeTokenOf(library: Library, source: Source): object {
  const { name, type, size } = source;
  const [FRIENDLY, NEUTRAL, OWNER] = [1, 0, 40];
  return {
    name,
    texture: { src: iconOf(library, source) },
    displayBars: OWNER,
    lockRotation: true,
    width: size,
    height: size,
    ...(type === "character" && { actorLink: true, disposition: FRIENDLY, sight: { enabled: true } }),
    ...(type === "creature" && { appendNumber: true }),
    ...(type === "trap" && { disposition: NEUTRAL }),
  };
}

function actor(library: Library, { source }: Entry, place: Place): object {
  const { name, type, system, scores = {}, text = "", items = [] } = source;
  const img = iconOf(library, source);
  const held = items.flatMap((listed) => holdings(library, listed));
  requireDistinct(held.map((each) => idOf(each.source)));
  return {
    ...stored(library, place),
    name,
    type,
    img,
    prototypeToken: prototypeTokenOf(library, source),
    system: { ...system, ...scoresOf(scores), notes: toHtml(text, library) },
    items: held.map((each) => item(library, each, within(place, "items", idOf(each.source)))),
    effects: effectsOf(library, source, place),
    flags: flagsOf(library, source),
  };
}

function table(library: Library, { source }: Entry, place: Place): object {
  const { name, text = "", results = [] } = source;
  const img = iconOf(library, source);
  return {
    ...stored(library, place),
    name,
    img,
    description: toHtml(text, library),
    formula: `1d${results.length}`,
    results: results.map((description, index) => ({
      ...stored(library, within(place, "results", `result${String(index + 1).padStart(10, "0")}`)),
      type: "text",
      img,
      description,
      weight: 1,
      range: [index + 1, index + 1],
    })),
  };
}

function journal(library: Library, { source, link: uuid }: Entry, place: Place): object {
  const chapters = chaptersOf(readFileSync(path.join(library.project, source.markdown ?? ""), "utf8"));
  requireDistinct(chapters.map(({ name }) => idFrom(name)));
  return {
    ...stored(library, place),
    name: source.name,
    pages: chapters.map(({ name, markdown }, index) => ({
      ...stored(library, within(place, "pages", idFrom(name))),
      name,
      type: "text",
      sort: (index + 1) * SORT_STEP,
      // A page's name is its first-level heading, so its sections move up to the second.
      text: { format: 1, content: toHtml(markdown.replaceAll(/^###/gm, "##"), library, { uuid, chapters }) },
    })),
    flags: flagsOf(library, source),
  };
}

export function documentOf(library: Library, entry: Entry): object {
  const at = (collection: string): Place => ({ collections: [collection], ids: [entry.id] });
  try {
    if (entry.type === "Actor") return actor(library, entry, at("actors"));
    if (entry.type === "RollTable") return table(library, entry, at("tables"));
    if (entry.type === "JournalEntry") return journal(library, entry, at("journal"));
    return item(library, { source: entry.source }, at("items"));
  } catch (cause) {
    throw new Error(`${entry.file}: ${entry.source.name}: ${(cause as Error).message}`, { cause });
  }
}
