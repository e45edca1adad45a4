// The short sources in packs/, which packs/README.md describes, and how one entry finds another.
import { readFileSync } from "node:fs";
import path from "node:path";
import { load } from "js-yaml";
import { CONDITIONS } from "../../src/rules/conditions.ts";
import { readFolder } from "../files.ts";

export type PackType = "Actor" | "Adventure" | "Item" | "JournalEntry" | "RollTable";

type Condition = keyof typeof CONDITIONS;

export interface EffectSource {
  name?: string;
  /** One of the rulebook's, for a time. It brings its own name, icon and numbers. */
  condition?: Condition;
  add?: Record<string, number>;
  resists?: string[];
  weakTo?: string[];
  immuneTo?: string[];
  eachTurn?: {
    damage?: string;
    heals?: boolean;
    tags?: string[];
    save?: { attribute: string; difficulty: number; rising?: boolean };
  };
  onlyIf?: { condition: Condition; has: boolean };
  extra?: { damage: string; condition?: Condition };
  until?: "nextTurn" | "usersTurn";
  once?: boolean;
  light?: number;
  transfer?: boolean;
  rounds?: number;
  seconds?: number;
}

/** A column and a row of the grid, counted from 0. */
export type Square = [number, number];

export interface SceneSource {
  name: string;
  map: string;
  size: Square;
  /** Where the party stands at each cue. */
  cues: Record<string, Square>;
  tokens?: { actor: string; at: Square[]; cue?: string }[];
  /** Each is a line through points of the map, in pixels, as "0,0 300,0 300,200". A last "z" closes it. */
  walls?: string[];
  doors?: string[];
  /** What stops a walker and nothing else, as a fence or a window does. */
  fences?: string[];
  /** From 0 to 1. On a scene that has any, a player sees only what is lit and in their token's sight. */
  darkness?: number;
  /** The place is in pixels, and the radii are in paces. */
  lights?: { at: [number, number]; bright: number; dim: number; fire?: boolean }[];
}

export interface Source {
  name: string;
  _id?: string;
  type?: string;
  icon?: string;
  text?: string;
  starter?: boolean;
  system?: Record<string, unknown>;
  effects?: EffectSource[];
  grants?: string[];
  /** By level: the names that it grants, and a list within them for a choice. */
  levels?: Record<number, (string | string[])[]>;
  kit?: string[];
  scores?: Record<string, number>;
  /** The side of an actor's token, in spaces. */
  size?: number;
  items?: (string | Source)[];
  results?: string[];
  markdown?: string;
  scenes?: SceneSource[];
}

const FIELDS =
  "name _id type icon text starter system effects grants levels kit scores size items results markdown scenes".split(
    " ",
  );
const SCENE_FIELDS = "name map size cues tokens walls doors fences darkness lights".split(" ");
const EFFECT_FIELDS =
  "name condition add resists weakTo immuneTo eachTurn onlyIf extra until once light transfer rounds seconds".split(
    " ",
  );
const ID_LENGTH = 16;

export interface Entry {
  source: Source;
  id: string;
  uuid: string;
  /** The UUID that text links to. */
  link: string;
  pack: string;
  type: PackType;
  file: string;
}

interface Manifest {
  id: string;
  compatibility: { minimum: string };
  grid?: { distance: number };
  packs: { name: string; type: PackType }[];
}

export const idFrom = (name: string): string =>
  name
    .replaceAll(/[^a-z\d]/gi, "")
    .slice(0, ID_LENGTH)
    .padEnd(ID_LENGTH, "0");

export const idOf = ({ _id, name }: Source): string => _id ?? idFrom(name);

export function requireDistinct(ids: string[]): void {
  const repeated = ids.find((id, index) => ids.indexOf(id) !== index);
  if (repeated) throw new Error(`two entries have the id ${repeated}.`);
}

function check(source: Source | null | undefined, file: string): Source {
  if (!source?.name) throw new Error(`${file}: an entry has no name.`);
  const requireKnown = (kind: string, known: string[], words: (string | undefined)[]): void => {
    const unknown = words.find((word) => word && !known.includes(word));
    if (unknown) throw new Error(`${file}: ${source.name} has the unknown ${kind} "${unknown}".`);
  };
  requireKnown("field", FIELDS, Object.keys(source));
  for (const scene of source.scenes ?? []) requireKnown("field", SCENE_FIELDS, Object.keys(scene));
  for (const effect of source.effects ?? []) {
    const { condition, onlyIf, extra } = effect;
    requireKnown("field", EFFECT_FIELDS, Object.keys(effect));
    requireKnown("condition", Object.keys(CONDITIONS), [condition, onlyIf?.condition, extra?.condition]);
  }
  for (const item of source.items ?? []) if (typeof item !== "string") check(item, file);
  return source;
}

/** Every entry of every pack that the project's manifest lists. */
export class Library {
  readonly project: string;
  readonly manifest: Manifest;
  readonly entries: Entry[];

  readonly #linksToWorld: boolean;

  /** An Adventure's documents keep their ids when they are imported, so its text links to the world's. */
  constructor(project: string, { linksToWorld = false } = {}) {
    this.#linksToWorld = linksToWorld;
    this.project = project;
    this.manifest = JSON.parse(readFileSync(path.join(project, "system.json"), "utf8"));
    this.entries = this.manifest.packs.flatMap(({ name, type }) => this.#read(name, type));
  }

  #read(pack: string, type: PackType): Entry[] {
    const folder = path.join(this.project, "packs", pack);
    const files = [...readFolder(folder, /\.ya?ml$/)];
    if (files.length === 0) throw new Error(`${folder} holds no YAML file, but system.json lists it as a pack.`);
    return files.flatMap(([name, text]) => {
      const file = path.join(folder, name);
      const sources = [load(text.toString(), { filename: file }) as Source | Source[] | undefined].flat();
      return sources.map((each) => {
        const source = check(each, file);
        const id = idOf(source);
        const uuid = `Compendium.${this.manifest.id}.${pack}.${type}.${id}`;
        const link = this.#linksToWorld && source.starter ? `${type}.${id}` : uuid;
        return { source, id, uuid, link, pack, type, file };
      });
    });
  }

  find(name: string): Entry {
    const [entry, other] = this.entries.filter(({ source }) => source.name === name);
    if (!entry || other) throw new Error(`${other ? "more than one" : "no"} entry is named "${name}".`);
    return entry;
  }
}
