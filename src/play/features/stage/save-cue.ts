// Save as a cue.
import { deletions } from "../../../compat.ts";
import { SYSTEM_ID } from "../../../constants.ts";
import type { Token } from "../../../data/world.ts";
import { readName } from "../../../input.ts";
import { mustBeGM, mustKnowFormat } from "../../core/preconditions.ts";
import { saveChanges, writeAll } from "../../core/writes.ts";
import { cueKeysOf, cuesNamed, type StoredCue } from "./cues.ts";

export interface Staging {
  scene: Scene.Implementation;
  /** Those whose places are kept. The rest of the party lines up beside the first. */
  heroes: Token[];
  cast: Token[];
}

/** It replaces every cue of that name, on any scene. Resolves to the name as it is stored. */
export async function saveCue(typed: unknown, { scene, heroes, cast }: Staging): Promise<string> {
  mustBeGM();
  mustKnowFormat();
  const name = readName(typed).replace(/\s+/g, " ");
  const places = heroes.map(({ actorId, _source: { x, y } }) => ({ actor: actorId ?? "", x, y }));
  const cue: StoredCue = { name, places, ...(places[0] && { x: places[0].x, y: places[0].y }) };
  // The new cue has a new key, so it is not the scene's last given, and the tokens can be marked before it exists.
  const key = foundry.utils.randomID();
  const marked = scene.tokens
    .filter((token) => cast.includes(token))
    .map((token) => ({ _id: token.id, flags: { [SYSTEM_ID]: { cue: [...cueKeysOf(token), key].join(" ") } } }));
  await writeAll(marked, (all) => scene.updateEmbeddedDocuments("Token", all));
  const replaced = Map.groupBy(cuesNamed(name), (old) => old.scene);
  for (const each of new Set([scene, ...replaced.keys()])) {
    const gone = deletions((replaced.get(each) ?? []).map((old) => old.key));
    await saveChanges(each, { flags: { [SYSTEM_ID]: { cues: { ...gone, ...(each === scene && { [key]: cue }) } } } });
  }
  return name;
}
