// From a proposal to the change that it makes on a scene. Only the chosen foes' own tokens are touched.
import { asCreateData } from "../../../casts.ts";
import { onFirstLevel, onLevelOf } from "../../../compat.ts";
import { SYSTEM_ID } from "../../../constants.ts";
import { isPlaced, tokenOn } from "../../../data/map.ts";
import type { Character, Token } from "../../../data/world.ts";
import { Refusal } from "../../../refusal.ts";
import { party } from "../../core/party.ts";
import { Places } from "./places.ts";
import { overridesOf, type Proposal } from "./propose.ts";
import { pieceOf, type Piece, type Recasting } from "./recast.ts";
import { linkedTokenOf, partsOf, worldCopyOf, type Part, type Troop } from "./troops.ts";
import { tuningsOn } from "./tuning.ts";

export const tokenOfFoe = (foe?: Character): Token | undefined => foe && (foe.token ?? linkedTokenOf(foe));

/** A fellow's token without what has befallen it. */
function copyOf(fellow: Token): object {
  const { flags, ...data } = fellow.toObject();
  const { history: _history, ...own } = flags[SYSTEM_ID] ?? {};
  return { ...data, flags: { ...flags, [SYSTEM_ID]: own }, _movementHistory: [] };
}

/** The first of its kind comes on at the same cue as the other foes. */
async function firstOf({ base }: Troop, other: Token | undefined): Promise<object> {
  const cue = other?.getFlag(SYSTEM_ID, "cue");
  const data = cue ? { flags: { [SYSTEM_ID]: { cue } } } : {};
  return (await base.getTokenDocument(asCreateData(data))).toObject();
}

/** A newcomer joins each fight that those beside it are in. */
function combatantsFor(token: { _id: string; actorId: string; hidden: boolean }, beside: Token[]): Piece["combatants"] {
  return game.combats.contents.flatMap((combat) => {
    const fellow = combat.combatants.find((member) => beside.some((each) => each === member.token));
    if (!fellow) return [];
    const { _id: tokenId, actorId, hidden } = token;
    const data = {
      _id: foundry.utils.randomID(),
      tokenId,
      actorId,
      sceneId: fellow.sceneId,
      hidden: hidden || fellow.hidden,
    };
    return { combat: combat.id, data };
  });
}

async function newPieces(
  scene: Scene.Implementation,
  parts: Part[],
  given: Character[],
): Promise<Pick<Recasting, "imports"> & { added: Piece[] }> {
  const [places, ids] = [new Places(scene), new Map<string, string>()];
  const added: Piece[] = [];
  const foes = given.flatMap((foe) => tokenOfFoe(foe) ?? []);
  const heroes = party().flatMap((actor) => tokenOn(scene, actor) ?? []);
  for (const { troop, foe, level, name } of parts) {
    if (!troop || tokenOfFoe(foe)) continue;
    const { base, members, isLinked } = troop;
    const fellows = members.flatMap((place) => tokenOfFoe(given[place]) ?? []);
    const [fellow, beside] = [fellows[0], fellows.length ? fellows : foes];
    const near = beside.length ? beside : heroes;
    const actorId =
      (base.pack ? (worldCopyOf(base.uuid)?.id ?? ids.get(base.uuid)) : base.id) ?? foundry.utils.randomID();
    if (!game.actors.has(actorId)) ids.set(base.uuid, actorId);
    const { width, height } = fellow?._source ?? base.prototypeToken;
    const token = {
      ...(fellow ? copyOf(fellow) : await firstOf(troop, foes[0])),
      ...(near[0] ? onLevelOf(near[0]) : onFirstLevel(scene)),
      ...places.take({ name, width, height }, near, !beside.length),
      _id: foundry.utils.randomID(),
      name,
      actorId,
      actorLink: isLinked,
      hidden: beside[0]?.hidden ?? true,
      delta: { system: overridesOf(troop, level) },
    };
    added.push({ token, combatants: combatantsFor(token, beside) });
  }
  return { added, imports: [...ids].map(([uuid, id]) => ({ uuid, id })) };
}

/** The `id` is the proposal's own, so that applying it twice does it once. */
export async function planOf({ given, troops, mix }: Proposal, id: string): Promise<Recasting> {
  const scene = game.scenes.current;
  if (!scene) throw new Refusal("noSceneToTune");
  const tokens = new Set(given.flatMap((foe) => tokenOfFoe(foe) ?? []));
  if ([...tokens].some((token) => !isPlaced(token) || token.parent !== scene)) throw new Refusal("foesElsewhere");
  if ([...tokens].some((token) => !scene.tokens.has(token.id ?? ""))) throw new Refusal("tuningIsStale");
  const after = tuningsOn(scene).at(-1)?.id;
  const parts = partsOf(given, troops, mix);
  const staying = new Set(parts.map(({ foe }) => tokenOfFoe(foe)));
  const levels = parts.flatMap(({ foe, troop, level }) =>
    troop && foe?.token && level !== troop.level ? { token: foe.token.id ?? "", from: troop.level, to: level } : [],
  );
  const { added, imports } = await newPieces(scene, parts, given);
  const removed = [...tokens].filter((token) => !staying.has(token)).map(pieceOf);
  return { scene: scene.id ?? "", recast: { id, added, removed, levels }, undoes: false, after, imports };
}
