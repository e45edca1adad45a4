// The starter adventure and its cues. A cue is a point in an adventure, on one of its maps: where the party stands, and
// which creatures are there.
import { asCreateData } from "../../casts.ts";
import { onFirstLevel } from "../../compat.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { Refusal } from "../../refusal.ts";
import { party } from "../core/party.ts";
import { mustBeGM } from "../core/preconditions.ts";
import { allWritten, enqueue, saveChanges, written } from "../core/writes.ts";

export interface Point {
  x: number;
  y: number;
}

const ABREAST = 2;
const STAGE = Symbol("stage");

/** Where the party stands at this cue, or at the last that was given, or else at the scene's first. */
function markOf(
  scene: Scene.Implementation,
  cue: string | undefined = scene.getFlag(SYSTEM_ID, "cue"),
): Point | undefined {
  return Object.entries(scene.getFlag(SYSTEM_ID, "cues") ?? {}).find(([key]) => !cue || key === cue)?.[1];
}

/** The active one first, since a GM may have copied a scene. */
export const sceneWithCue = (cue: string): Scene.Implementation | undefined =>
  [game.scenes.active, ...game.scenes].find((scene) => scene && markOf(scene, cue));

/** The first free squares of a column that starts at the mark. */
function squaresAt(
  mark: Point,
  { grid: { size } }: Scene.Implementation,
  taken: { _source: Point }[],
  count: number,
): Point[] {
  return Array.from({ length: taken.length + count }, (_, index) => ({
    x: mark.x + (index % ABREAST) * size,
    y: mark.y + Math.floor(index / ABREAST) * size,
  }))
    .filter((square) => !taken.some(({ _source: { x, y } }) => x === square.x && y === square.y))
    .slice(0, count);
}

async function addTokens(scene: Scene.Implementation, actors: Actor.Implementation[]): Promise<void> {
  const mark = markOf(scene);
  const absent = actors.filter((actor) => !scene.tokens.some(({ baseActor }) => baseActor === actor));
  if (!mark || !absent.length) return;
  const squares = squaresAt(mark, scene, scene.tokens.contents, absent.length);
  const tokens = await Promise.all(
    absent.map((actor, index) => actor.getTokenDocument(asCreateData({ ...squares[index], ...onFirstLevel(scene) }))),
  );
  const data = tokens.map((token) => token.toObject());
  await allWritten(scene.createEmbeddedDocuments("Token", data), absent.length);
}

/** Gives a newcomer a token beside the party. A scene without cues has no place that is known to be safe. */
export const joinParty = (actor: Actor.Implementation): Promise<void> =>
  enqueue(STAGE, async () => {
    if (game.scenes.active) await addTokens(game.scenes.active, [actor]);
  });

/** A write of `x` and `y` would walk the token across the map, and stop it at the first wall. */
async function displace(token: TokenDocument.Implementation, { x, y }: Point): Promise<void> {
  const isThere = (): boolean => token._source.x === x && token._source.y === y;
  if (!isThere()) await token.move({ x, y, action: "displace" });
  if (!isThere()) throw new Refusal("notSaved");
}

/** Moves the party to the cue's mark, shows its creatures and hides those of the scene's other cues. */
async function arrange(scene: Scene.Implementation, cue: string, mark: Point): Promise<void> {
  const members = new Set<unknown>(party());
  const heroes = scene.tokens.filter(({ baseActor }) => members.has(baseActor));
  const others = scene.tokens.filter((token) => !heroes.includes(token));
  const squares = squaresAt(mark, scene, others, heroes.length);
  const updates = others.flatMap((token) => {
    const own = token.getFlag(SYSTEM_ID, "cue");
    return own ? { _id: token.id, hidden: own !== cue } : [];
  });
  await Promise.all([
    ...heroes.map((token, index) => displace(token, squares[index] ?? mark)),
    updates.length && allWritten(scene.updateEmbeddedDocuments("Token", updates, { diff: false }), updates.length),
  ]);
  await saveChanges(scene, { flags: { [SYSTEM_ID]: { cue } } });
}

/** Giving a scene's last cue again only goes back to its map, so a stray click moves nobody in a fight. */
export const giveCue = (cue: string): Promise<void> =>
  enqueue(STAGE, async () => {
    mustBeGM();
    const scene = sceneWithCue(cue);
    const mark = scene && markOf(scene, cue);
    if (!mark) throw new Refusal("noCue");
    // A world starts paused, and players can then move no token.
    if (game.paused && !scene.getFlag(SYSTEM_ID, "cue")) game.togglePause(false, { broadcast: true });
    if (scene.getFlag(SYSTEM_ID, "cue") !== cue) await arrange(scene, cue, mark);
    await addTokens(scene, party());
    if (!scene.active) await written(scene.activate());
  });

export const STARTER_PACK = `${SYSTEM_ID}.starter`;

/** A build without compendia has none. */
export async function starterSet(): Promise<Adventure.Implementation | undefined> {
  const documents: unknown[] = (await game.packs.get(STARTER_PACK)?.getDocuments()) ?? [];
  return documents.find((each) => each instanceof Adventure);
}
