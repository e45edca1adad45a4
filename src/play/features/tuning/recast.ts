// A change to who stands on a scene, as plain data. Each write is made only if it is still due, so all can be made again,
// and the change's reverse both undoes it and takes back one that was cut short.
import { asCreateData } from "../../../casts.ts";
import { replacement } from "../../../compat.ts";
import { SYSTEM_ID } from "../../../constants.ts";
import { among, idsOf, isCharacter, isCreature } from "../../../data/world.ts";
import { Refusal } from "../../../refusal.ts";
import { send } from "../../core/intents.ts";
import { allOrRefusal, saveChanges, writeAll, written } from "../../core/writes.ts";
import { tuningsOn } from "./tuning.ts";

/** A token's whole data, and that of its combatant in each fight. */
export interface Piece {
  token: { _id: string };
  combatants: { combat: string; data: { _id: string; sceneId?: unknown } }[];
}

export interface Recast {
  id: string;
  added: Piece[];
  removed: Piece[];
  /** Of unlinked tokens, by id. */
  levels: { token: string; from: number; to: number }[];
}

export interface Recasting {
  scene: string;
  recast: Recast;
  undoes: boolean;
  /** The id of the scene's last tuning when this was planned. If there has been another since, the plan is stale. */
  after?: string;
  /** The compendia's actors that the tokens need, with the id that each gets. They stay after an Undo. */
  imports: { uuid: string; id: string }[];
}

/** How many tunings of a scene can be undone. */
const KEPT = 5;

const reversed = ({ id, added, removed, levels }: Recast): Recast => ({
  id,
  added: removed,
  removed: added,
  levels: levels.map(({ token, from, to }) => ({ token, from: to, to: from })),
});

const combatantsOf = (combat: Combat.Implementation, token: string | null): Combatant.Implementation[] =>
  combat.combatants.filter(({ tokenId }) => tokenId === token);

export const pieceOf = (token: TokenDocument.Implementation): Piece => ({
  token: { ...token.toObject(), _id: token.id ?? "" },
  combatants: game.combats.contents.flatMap((combat) =>
    combatantsOf(combat, token.id)
      .filter((member) => member.token === token)
      .map((member) => ({ combat: combat.id, data: { ...member.toObject(), _id: member.id ?? "" } })),
  ),
});

const placesIn = (combat: Combat.Implementation, pieces: Piece[]): { _id: string }[] =>
  pieces.flatMap(({ combatants }) => combatants.filter((each) => each.combat === combat.id).map(({ data }) => data));

async function add(scene: Scene.Implementation, pieces: Piece[]): Promise<void> {
  const tokens = pieces.map(({ token }) => token).filter(({ _id }) => !scene.tokens.has(_id));
  await writeAll(tokens, (all) => scene.createEmbeddedDocuments("Token", all.map(asCreateData), { keepId: true }));
  for (const combat of game.combats) {
    const members = placesIn(combat, pieces).filter(({ _id }) => !combat.combatants.has(_id));
    await writeAll(members, (all) =>
      combat.createEmbeddedDocuments("Combatant", all.map(asCreateData), { keepId: true }),
    );
  }
}

/** The combatants go first. Foundry would delete them after their tokens, with nobody to wait for it. */
async function remove(scene: Scene.Implementation, pieces: Piece[]): Promise<void> {
  for (const combat of game.combats) {
    const ids = idsOf(placesIn(combat, pieces).flatMap(({ _id }) => combat.combatants.get(_id) ?? []));
    await writeAll(ids, (all) => combat.deleteEmbeddedDocuments("Combatant", all));
  }
  const ids = pieces.map(({ token }) => token._id).filter((id) => scene.tokens.has(id));
  await writeAll(ids, (all) => scene.deleteEmbeddedDocuments("Token", all));
}

/** A token that is back at its actor's level keeps none of its own, so that it follows that actor again. */
async function followBase({ baseActor, delta, _source }: TokenDocument.Implementation): Promise<void> {
  const { level, ...others } = Object(foundry.utils.getProperty(_source, "delta.system"));
  if (delta && isCreature(baseActor) && level === baseActor.system._source.level)
    await saveChanges(delta, replacement("system", others));
}

/** A level that somebody has changed since is left, and so is a token that has been linked since. */
async function relevel(scene: Scene.Implementation, { token, from, to }: Recast["levels"][number]): Promise<void> {
  const [actor] = among([scene.tokens.get(token)?.actor], isCreature);
  if (!actor?.token) return;
  if (actor.system._source.level === from) await saveChanges(actor, { system: { level: to } });
  await followBase(actor.token);
}

async function enact(scene: Scene.Implementation, { added, removed, levels }: Recast): Promise<void> {
  await add(scene, added);
  await allOrRefusal(levels.map((each) => relevel(scene, each)));
  await remove(scene, removed);
}

async function bringIn({ uuid, id }: Recasting["imports"][number]): Promise<void> {
  if (game.actors.has(id)) return;
  const actor: unknown = await fromUuid(uuid);
  if (!isCharacter(actor)) throw new Refusal("tuningIsStale");
  const data = { ...game.actors.fromCompendium(actor, { clearFolder: true }), _id: id };
  await written(Actor.implementation.create(asCreateData(data), { keepId: true }));
}

/** The record is written last, so a scene offers an Undo only for a tuning that is whole. */
export async function carryOut({ scene: id, recast, undoes, imports }: Recasting): Promise<void> {
  const scene = game.scenes.get(id);
  if (!scene) throw new Refusal("tuningIsStale");
  const others = tuningsOn(scene).filter((each) => each.id !== recast.id);
  const isRecorded = others.length < tuningsOn(scene).length;
  if (isRecorded !== undoes) return;
  await allOrRefusal(imports.map(bringIn));
  await enact(scene, recast);
  await saveChanges(scene, { flags: { [SYSTEM_ID]: { tunings: undoes ? others : [...others, recast].slice(-KEPT) } } });
}

export async function takeBack({ scene: id, recast }: Recasting): Promise<void> {
  const scene = game.scenes.get(id);
  if (scene) await enact(scene, reversed(recast));
}

export const recastScene = (plan: Recasting): Promise<void> => send({ action: "recastScene", plan });

/** The tokens that go are read as they are now, so that an Undo which is refused halfway leaves them so. */
export async function undoTuning(scene: Scene.Implementation, id: string | undefined): Promise<void> {
  const done = tuningsOn(scene).find((each) => each.id === id);
  if (!done) return;
  const { added, removed, levels } = reversed(done);
  const recast = {
    id: done.id,
    // A copied scene has the original's tunings, but no part in its fights.
    added: added
      .filter(({ token }) => !scene.tokens.has(token._id))
      .map(({ token, combatants }) => ({
        token,
        combatants: combatants.filter(({ data }) => data.sceneId === scene.id),
      })),
    removed: removed.flatMap(({ token }) => scene.tokens.get(token._id) ?? []).map(pieceOf),
    levels,
  };
  await recastScene({ scene: scene.id ?? "", recast, undoes: true, after: id, imports: [] });
}
