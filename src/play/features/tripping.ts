// Walking into a trap. Only the mover's client can stop a token, so it ends the walk there before anything is sent, and
// until then nothing differs from a walk with no trap. Only the referee can spring one, so the mover also notes the
// *trip* on their own user, where it waits if no GM is connected.
import { deletions } from "../../compat.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { unfinishedCards } from "../../data/card/log.ts";
import { isMet, isOnShow } from "../../data/gate.ts";
import { gridOf, isPlaced, spotAt, tokensAround, type Placed } from "../../data/map.ts";
import {
  characterAt,
  inWorld,
  isCharacter,
  isOfSelfCheck,
  isTrap,
  owns,
  type Character,
  type Token,
  type Trap,
} from "../../data/world.ts";
import { isId } from "../../input.ts";
import { notifyOnRefusal } from "../../refusal.ts";
import { partWay, shareOfStepInto, type Footprint } from "../../rules/map/traps.ts";
import { setting } from "../../settings.ts";
import type { Feature } from "../core/feature.ts";
import { isWalk, isWalked, type Move, type Movement } from "../core/movement.ts";
import { isFriend } from "../core/party.ts";
import { TAB, updateOptionsOf } from "../core/update-options.ts";
import { saveChanges } from "../core/writes.ts";
import { historyOf } from "../history/read.ts";
import { leaveToReferee } from "../referee/referee.ts";
import { springTrap } from "./traps.ts";

type Waypoint = ReturnType<Token["getCompleteMovementPath"]>[number];
type Position = Pick<Waypoint, "x" | "y" | "elevation">;

/** The UUIDs of a trap's token, and of the actor who walked into it. A trip's id is its move's, and then its card's. */
export interface Trip {
  trap: string;
  walker: string;
}

const TRIPPING = Symbol("tripping");

/** A player can write anything there. */
const tripsOf = (user: User.Implementation): (Trip & { id: string })[] =>
  Object.entries({ ...user.getFlag(SYSTEM_ID, "trips") }).map(([id, trip]: [string, Partial<Trip> | null]) => ({
    id,
    trap: String(trip?.trap),
    walker: String(trip?.walker),
  }));

const saveTrips = (user: User.Implementation, trips: object): Promise<unknown> =>
  saveChanges(user, { flags: { [SYSTEM_ID]: { trips } } });

/** A trap whose token takes no side belongs to whoever last set it with a roll, or else to the GM. */
function isPartys({ disposition }: Token, trap: Trap): boolean {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  if (disposition === FRIENDLY || disposition === HOSTILE) return disposition === FRIENDLY;
  const set = historyOf(trap).entries.findLast(
    ({ kind, contributor, undone }) => kind === "armed" && contributor && !undone,
  );
  return isFriend(characterAt(set?.contributor?.uuid ?? "") ?? trap);
}

/** A trap's card makes it safe, but not before its dice have landed. */
const isSet = (trap: unknown): trap is Trap =>
  isTrap(trap) && trap.system.armed && !unfinishedCards().some(({ system }) => system.actor.uuid === trap.uuid);

/** The traps around a token that would go off under it. One that waits for a referee has gone off already. */
function trapsFor(walker: Character, place: Placed): Token[] {
  const waiting = new Set(game.users.contents.flatMap(tripsOf).map(({ trap }) => trap));
  return tokensAround(place).filter((token) => {
    const { actor, uuid } = token;
    return isSet(actor) && !waiting.has(uuid) && isPartys(token, actor) !== isFriend(walker);
  });
}

/** The first trap that a move leads into, and the steps as far as that. */
function firstTrapOn(token: Token, movement: Move): { trap: Token; steps: Waypoint[]; isAtEnd: boolean } | undefined {
  const { actor } = token;
  if (!setting("measuring") || !isWalk(movement) || !isCharacter(actor) || !isPlaced(token)) return undefined;
  const [traps, scene] = [trapsFor(actor, token), token.parent];
  if (!traps.length) return undefined;
  const footprintOf = ({ _source: { width, height } }: Token, { x, y, elevation }: Position): Footprint => ({
    ...spotAt(scene, x, y, elevation),
    width,
    height,
  });
  const path = token.getCompleteMovementPath([movement.origin, ...movement.passed.waypoints]);
  for (const [index, to] of path.entries()) {
    const from = path[index - 1];
    if (!from || !isWalked(to)) continue;
    const [start, end] = [footprintOf(token, from), footprintOf(token, to)];
    const [first] = traps
      .flatMap((trap) => {
        const share = shareOfStepInto(footprintOf(trap, trap._source), start, end, gridOf(scene));
        return share ? { trap, share } : [];
      })
      .toSorted((one, other) => one.share - other.share);
    if (!first) continue;
    const along = (axis: keyof Position): number => partWay(from[axis], to[axis], first.share);
    const stop = { ...to, x: Math.round(along("x")), y: Math.round(along("y")), elevation: along("elevation") };
    const steps = [...path.slice(1, index), stop];
    return { trap: first.trap, steps, isAtEnd: first.share === 1 && index === path.length - 1 };
  }
  return undefined;
}

/** Foundry lets a hook refuse a move but not change it. So a walk through a trap is refused, and a shorter one made. */
function stopAtTrap(
  token: Token,
  movement: Move & Pick<Movement, "pending" | "autoRotate" | "showRuler" | "constrainOptions">,
): boolean {
  const found = firstTrapOn(token, movement);
  if (!found || (found.isAtEnd && !movement.pending.waypoints.length)) return true;
  const { method, autoRotate, showRuler } = movement;
  const waypoints = found.steps.map(({ intermediate: _between, terrain: _terrain, ...step }) => ({
    ...step,
    checkpoint: false,
  }));
  // The walls have had their say on these steps, or the GM has set them aside.
  void token.move(waypoints, {
    method,
    autoRotate,
    showRuler,
    constrainOptions: { ...movement.constrainOptions, ignoreWalls: true },
  });
  return false;
}

/**
 * A hidden trap is shown first, so that its card can name it. Only the GM hears of a walker whom no player can see, or of
 * a hero whom the GM drags about on a scene that no player is shown.
 */
async function spring(id: string, trip: Trip, mover: User.Implementation): Promise<void> {
  const [token, walker] = [inWorld(trip.trap), characterAt(trip.walker)];
  if (!walker || !isPlaced(token)) return;
  const trap = token.actor;
  if (!isSet(trap) || game.messages.has(id) || !isId(id)) return;
  const isSeen = isMet(walker) && (!mover.isGM || isOnShow(token.parent));
  if (isSeen && token.hidden) await saveChanges(token, { hidden: false });
  await springTrap(trap, [walker], { id, visibility: isSeen ? "public" : "gm" });
}

async function springWaiting(): Promise<void> {
  const trips = game.users.contents.flatMap((user) => tripsOf(user).map((trip) => ({ ...trip, user })));
  for (const { id, user, ...trip } of trips)
    await notifyOnRefusal(async () => {
      if (owns(user, trip.walker)) await spring(id, trip, user);
      await saveTrips(user, deletions([id]));
    });
}

/** `isMover` is for the one tab that made the move. */
export function tripOn(token: Token, movement: Move, mover: User.Implementation, isMover: boolean): void {
  const found = (isMover || game.user.isGM) && firstTrapOn(token, movement);
  if (!found) return;
  const trip = { trap: found.trap.uuid ?? "", walker: token.actor?.uuid ?? "" };
  // The self-check leaves nothing behind on a user.
  if (isMover && !isOfSelfCheck(token.actor ?? token))
    void notifyOnRefusal(() => saveTrips(game.user, { [movement.id]: trip }));
  // A referee who sees the move does not wait for the note, which the mover's reload could cut off.
  void leaveToReferee(() => spring(movement.id, trip, mover), TRIPPING);
}

export const TRIPPING_TRAPS = {
  recover: springWaiting,

  hooks() {
    Hooks.on("preMoveToken", stopAtTrap);
    Hooks.on("moveToken", (token, movement, operation, user) =>
      tripOn(token, movement, user, updateOptionsOf(operation).tab === TAB),
    );
    Hooks.on("updateUser", (user) => {
      if (tripsOf(user).length) void leaveToReferee(springWaiting, TRIPPING);
    });
  },
} satisfies Feature;
