// Giving a cue. Only a GM loads this file.
import { asCreateData } from "../../../casts.ts";
import { onFirstLevel } from "../../../compat.ts";
import { SYSTEM_ID } from "../../../constants.ts";
import { idsOf } from "../../../data/world.ts";
import { Refusal } from "../../../refusal.ts";
import type { Point } from "../../../rules/map/walls.ts";
import { send } from "../../core/intents.ts";
import { party } from "../../core/party.ts";
import { mustBeGM } from "../../core/preconditions.ts";
import { enqueue } from "../../core/queues.ts";
import { allOrRefusal, saveChanges, writeAll, written } from "../../core/writes.ts";
import { cueAt, cueKeysOf, cueNamed, cuesOf, type Cue } from "./cues.ts";

const ABREAST = 2;
const STAGE = Symbol("stage");

export function heroesOn(scene: Scene.Implementation): TokenDocument.Implementation[] {
  const members = new Set<unknown>(party());
  return scene.tokens.filter(({ baseActor }) => members.has(baseActor));
}

/** Each actor's own place. Whoever has none gets the first free square of a column that starts at the cue's point. */
function placesAt({ scene, x, y, places = [] }: Cue, actors: unknown[], others: { _source: Point }[]): Point[] {
  if (x === undefined || y === undefined) return [];
  const own = actors.map((id, index) => actors.indexOf(id) === index && places.find(({ actor }) => actor === id));
  const taken = [...others.map(({ _source }) => _source), ...own.flatMap((place) => place || [])];
  const free = Array.from({ length: taken.length + actors.length }, (_, index) => ({
    x: x + (index % ABREAST) * scene.grid.size,
    y: y + Math.floor(index / ABREAST) * scene.grid.size,
  })).filter((square) => !taken.some((each) => each.x === square.x && each.y === square.y));
  return own.map((place) => (place ? { x: place.x, y: place.y } : (free.shift() ?? { x, y })));
}

async function addTokens(cue: Cue, actors: Actor.Implementation[]): Promise<void> {
  const { scene } = cue;
  const absent = actors.filter((actor) => !scene.tokens.some(({ baseActor }) => baseActor === actor));
  const places = placesAt(cue, idsOf(absent), scene.tokens.contents);
  if (!places.length) return;
  const tokens = await Promise.all(
    absent.map((actor, index) => actor.getTokenDocument(asCreateData({ ...places[index], ...onFirstLevel(scene) }))),
  );
  const data = tokens.map((token) => token.toObject());
  await writeAll(data, (all) => scene.createEmbeddedDocuments("Token", all));
}

/** Gives a newcomer a token at the last cue given, or else the first. A scene without cues has no place that is known to be safe. */
export const joinParty = (actor: Actor.Implementation): Promise<void> =>
  enqueue(STAGE, async () => {
    const cues = game.scenes.active ? cuesOf(game.scenes.active) : [];
    const cue = cues.find(isGiven) ?? cues[0];
    if (cue) await addTokens(cue, [actor]);
  });

/** A write of `x` and `y` would walk the token across the map, and stop it at the first wall. */
async function displace(token: TokenDocument.Implementation, { x, y }: Point): Promise<void> {
  const isThere = (): boolean => token._source.x === x && token._source.y === y;
  if (!isThere()) await token.move({ x, y, action: "displace" });
  if (!isThere()) throw new Refusal("notSaved");
}

const isGiven = ({ scene, key }: Cue): boolean => scene.getFlag(SYSTEM_ID, "cue") === key;

/** Moves the party to its places, shows the cue's creatures and hides those of the scene's other cues. */
async function arrange(cue: Cue): Promise<void> {
  const { scene, key } = cue;
  const heroes = heroesOn(scene);
  const others = scene.tokens.filter((token) => !heroes.includes(token));
  const places = placesAt(
    cue,
    heroes.map(({ actorId }) => actorId),
    others,
  );
  const updates = others.flatMap((token) => {
    const keys = cueKeysOf(token);
    return keys.length ? { _id: token.id, hidden: !keys.includes(key) } : [];
  });
  await allOrRefusal([
    ...heroes.flatMap((token, index) => (places[index] ? displace(token, places[index]) : [])),
    writeAll(updates, (all) => scene.updateEmbeddedDocuments("Token", all, { diff: false })),
  ]);
  await saveChanges(scene, { flags: { [SYSTEM_ID]: { cue: key } } });
}

/** The referee's work. Giving a scene's last cue again only goes back to its map, so a stray click moves nobody in a fight. */
export const setStage = (cue: Cue): Promise<void> =>
  enqueue(STAGE, async () => {
    const { scene } = cue;
    // A world starts paused, and players can then move no token.
    if (game.paused && !scene.getFlag(SYSTEM_ID, "cue")) game.togglePause(false, { broadcast: true });
    if (!isGiven(cue)) await arrange(cue);
    await addTokens(cue, party());
    if (!scene.active) await written(scene.activate());
  });

export async function setStageFor(sceneId: unknown, key: unknown): Promise<void> {
  const cue = cueAt(sceneId, key);
  if (!cue) throw new Refusal("notNow");
  await setStage(cue);
}

/** It goes to the referee, so that two GMs give no hero two tokens. */
export function giveCue(name: string): Promise<void> {
  mustBeGM();
  const { scene, key } = cueNamed(name);
  return send({ action: "giveCue", scene: scene.id, cue: key });
}
