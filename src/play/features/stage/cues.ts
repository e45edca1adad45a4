// A cue is a point of an adventure, on one of its maps: where the party stands, and which creatures come on. A scene
// keeps its cues by key, and each token lists the keys of those that bring it on, so that a copy of it comes on too.
import { SYSTEM_ID } from "../../../constants.ts";
import type { Token } from "../../../data/world.ts";
import { excerpt, folded } from "../../../input.ts";
import { Refusal } from "../../../refusal.ts";
import type { Point } from "../../../rules/map/walls.ts";
import { tidy } from "../../../rules/typed.ts";

/** Its point is where the party lines up. A cue that was saved with no hero on the scene has none, and moves nobody. */
export interface StoredCue extends Partial<Point> {
  /** Without one, it is named by its key. */
  name?: string;
  /** Where each hero stood, by the id of their actor. */
  places?: (Point & { actor: string })[];
}

export interface Cue extends StoredCue {
  scene: Scene.Implementation;
  key: string;
  name: string;
}

export const cuesOf = (scene: Scene.Implementation): Cue[] =>
  Object.entries(scene.getFlag(SYSTEM_ID, "cues") ?? {}).map(([key, cue]) => ({ name: key, ...cue, scene, key }));

/** A copied scene has the same cues. The one in play comes first, then the one in view, and then the original. */
export function allCues(): Cue[] {
  const byAge = game.scenes.contents.toSorted((a, b) => (a._stats.createdTime ?? 0) - (b._stats.createdTime ?? 0));
  return [...new Set([game.scenes.active, game.scenes.current, ...byAge])].flatMap((each) =>
    each ? cuesOf(each) : [],
  );
}

const spelling = (name: string): string => folded(tidy(name)).normalize();

export const cuesNamed = (name: string): Cue[] => allCues().filter((cue) => spelling(cue.name) === spelling(name));

export function cueNamed(name: string): Cue {
  const [cue] = cuesNamed(name);
  if (!cue) throw new Refusal("noCue", { name: excerpt(name) });
  return cue;
}

/** How an intent or a plan names a cue. */
export function cueAt(sceneId: unknown, key: unknown): Cue | undefined {
  const scene = game.scenes.get(String(sceneId));
  return scene && cuesOf(scene).find((cue) => cue.key === key);
}

/** A token that was copied from another scene is in none of this one's cues. */
export function cueKeysOf(token: Token): string[] {
  const cues = token.parent?.getFlag(SYSTEM_ID, "cues") ?? {};
  return (token.getFlag(SYSTEM_ID, "cue") ?? "").split(" ").filter((key) => Object.hasOwn(cues, key));
}

export const castOf = ({ scene, key }: Cue): Token[] => scene.tokens.filter((token) => cueKeysOf(token).includes(key));
