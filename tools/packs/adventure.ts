// The starter set as one Adventure: a copy of every entry that is marked `starter`, and the scenes that they stand on.
import { documentOf, prototypeTokenOf, stored, withoutKeys } from "./documents.ts";
import { lightsOf, wallsOf } from "./scenery.ts";
import {
  type Entry,
  idFrom,
  Library,
  type PackType,
  requireDistinct,
  type SceneSource,
  type Square,
} from "./sources.ts";
import { toHtml } from "./text.ts";

const GRID = 100;
const LEVEL = "defaultLevel0000";
const SURROUND = "#23261f";
const [OBSERVER, HOVER] = [2, 30];

const mapOf = ({ manifest }: Library, { map }: SceneSource): string => `systems/${manifest.id}/maps/${map}.svg`;

function pointOf([column, row]: Square, { name, size: [columns, rows] }: SceneSource): object {
  if (column < 0 || row < 0 || column >= columns || row >= rows)
    throw new Error(`${name}: the square ${column}, ${row} is off the map.`);
  return { x: column * GRID, y: row * GRID };
}

/** All start hidden. One with a cue appears at that cue, and a trap when it is found. */
function tokensOf(library: Library, scene: SceneSource): object[] {
  return (scene.tokens ?? []).flatMap(({ actor, at, cue }) => {
    const { source, id } = library.find(actor);
    if (!source.starter) throw new Error(`${scene.name}: ${actor} is not in the starter set.`);
    if (cue && !scene.cues[cue]) throw new Error(`${scene.name}: there is no cue "${cue}".`);
    return at.map((square, index) => ({
      ...prototypeTokenOf(library, source),
      ...pointOf(square, scene),
      _id: idFrom(`token${index + 1}${actor}`),
      name: at.length > 1 ? `${actor} (${index + 1})` : actor,
      actorId: id,
      displayName: HOVER,
      hidden: true,
      level: LEVEL,
      flags: { [library.manifest.id]: { cue } },
    }));
  });
}

function sceneOf(library: Library, scene: SceneSource, index: number): object {
  const { name, size, cues, darkness = 0 } = scene;
  const src = mapOf(library, scene);
  const marks = Object.entries(cues).map(([cue, square]) => [
    cue,
    { name: cue, places: [], ...pointOf(square, scene) },
  ]);
  return {
    ...stored(library, { collections: ["scenes"], ids: [idFrom(name)] }),
    name,
    navigation: true,
    navOrder: index,
    width: size[0] * GRID,
    height: size[1] * GRID,
    padding: 0,
    grid: { ...library.manifest.grid, size: GRID, alpha: 0.12 },
    tokenVision: darkness > 0,
    environment: { darknessLevel: darkness },
    thumb: src,
    // 13 reads the first two, and 14 the level. Each drops what it does not know, so nothing rests on a migration.
    background: { src },
    backgroundColor: SURROUND,
    levels: [{ _id: LEVEL, name, background: { src, color: SURROUND } }],
    tokens: tokensOf(library, scene),
    walls: wallsOf(scene),
    lights: lightsOf(library, scene),
    flags: { [library.manifest.id]: { cues: Object.fromEntries(marks) } },
  };
}

export function adventureOf(project: string, { id, source: { name, text = "", scenes = [] } }: Entry): object {
  const library = new Library(project, { linksToWorld: true });
  const copies = (type: PackType): object[] =>
    library.entries
      .filter((entry) => entry.type === type && entry.source.starter)
      .map((entry) => ({
        ...documentOf(library, entry),
        ...(entry.pack === "rulebook" && { ownership: { default: OBSERVER } }),
      }));
  requireDistinct(scenes.flatMap(({ cues }) => Object.keys(cues)));
  const contents = {
    actors: copies("Actor"),
    items: copies("Item"),
    journal: copies("JournalEntry"),
    tables: copies("RollTable"),
    scenes: scenes.map((scene, index) => sceneOf(library, scene, index)),
  };
  return {
    ...stored(library, { collections: ["adventures"], ids: [id] }),
    name,
    img: scenes[0] && mapOf(library, scenes[0]),
    description: toHtml(text, library),
    // An Adventure is one record, with its documents inline.
    ...JSON.parse(JSON.stringify(contents, withoutKeys)),
  };
}
