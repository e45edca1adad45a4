// How a token moves. A path is one update for each of its checkpoints, and each waits for the last one's animation.
import type { Data } from "../../shared/protocol.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { randomID } from "../utils.ts";
import {
  filledIn,
  isTeleport,
  measured,
  type MeasuredWaypoint,
  type Position,
  positionOf,
  stepsFrom,
  upToWall,
  type Waypoint,
} from "./token-path.ts";
import type { TokenDocument } from "./token.ts";

export interface MoveOptions extends Data {
  method?: string;
  autoRotate?: boolean;
  showRuler?: boolean;
  constrainOptions?: { ignoreWalls?: boolean };
}

/** What an update is told of one token's move. */
interface Instruction extends MoveOptions {
  waypoints: Partial<Waypoint>[];
  chain?: string[];
}

interface Section {
  waypoints: MeasuredWaypoint[];
  cost: number;
}

export interface Movement extends Required<
  Pick<MoveOptions, "method" | "autoRotate" | "showRuler" | "constrainOptions">
> {
  id: string;
  /** The ids of the same path's earlier updates. */
  chain: string[];
  origin: Position;
  destination: Position;
  passed: Section;
  pending: Section;
  constrained: boolean;
  recorded: boolean;
}

/** Six spaces a second. */
const STEP_TIME = 1000 / 6;

const section = (waypoints: MeasuredWaypoint[]): Section => ({
  waypoints,
  cost: waypoints.reduce((sum, { cost }) => sum + cost, 0),
});

function frozen<Value>(value: Value): Value {
  if (typeof value === "object" && value) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

const entryFor = <Entry>({ id }: TokenDocument, byToken: unknown): Entry | undefined =>
  (byToken as Record<string, Entry> | undefined)?.[id];

/** A plain write of a place is a walk. So is an undo, to which no wall matters (foundryvtt/foundryvtt#13724). */
function instructionIn(token: TokenDocument, changes: Data, options: Data): Instruction | undefined {
  const here = token._position;
  const there = positionOf({ ...here, ...changes });
  const given = entryFor<Instruction>(token, options.movement);
  if (given || JSON.stringify(here) === JSON.stringify(there)) return given;
  const undoing = options.isUndo ? { method: "undo", constrainOptions: { ignoreWalls: true } } : {};
  return { waypoints: [there], autoRotate: options.autoRotate === true, ...undoing };
}

function planned(token: TokenDocument, instruction: Instruction): Movement | undefined {
  const { chain = [], method = "api", autoRotate = false, showRuler = false, constrainOptions = {} } = instruction;
  const [id, origin, scene] = [randomID(), token._position, token.parent!];
  const wanted = stepsFrom(origin, filledIn(origin, instruction.waypoints), scene);
  const steps = measured(origin, constrainOptions.ignoreWalls ? wanted : upToWall(token, wanted), scene);
  const end = steps.findIndex(({ checkpoint }) => checkpoint) + 1 || steps.length;
  if (!end) return undefined;
  const passed = steps.slice(0, end).map((step) => ({ ...step, movementId: id }));
  return {
    id,
    chain,
    method,
    autoRotate,
    showRuler,
    constrainOptions,
    origin,
    destination: positionOf(passed.at(-1)!),
    passed: section(passed),
    pending: section(steps.slice(end)),
    constrained: steps.length < wanted.length,
    recorded: method !== "undo" && token.combatant?.parent?.started === true,
  };
}

/** On the mover's client. A hook cannot change the path, only refuse it: the rest of the update then goes on. */
export function beforeMove(token: TokenDocument, changes: Data, options: Data): void {
  const instruction = token.parent ? instructionIn(token, changes, options) : undefined;
  if (!instruction) return;
  const movement = frozen(planned(token, instruction));
  for (const key of Object.keys(token._position)) delete changes[key];
  if (!movement || !Hooks.call("preMoveToken", token, movement, options)) return;
  const { origin, destination, passed } = movement;
  Object.assign(changes, destination);
  if (movement.recorded) changes._movementHistory = [...token.movementHistory, ...passed.waypoints];
  const degrees = (Math.atan2(destination.y - origin.y, destination.x - origin.x) * 180) / Math.PI;
  if (movement.autoRotate && !token._source.lockRotation) changes.rotation = (degrees + 270) % 360;
  options._movement = { ...(options._movement as Data), [token.id]: movement };
}

/** A token's latest update, as this client has heard of it. */
interface Walk {
  movement: Movement;
  userId: string;
  /** Its hooks are still running. */
  isFresh: boolean;
  isStopped: boolean;
  animation: Promise<void>;
}

const walks = new WeakMap<TokenDocument, Walk>();

/** Where the token is drawn, its prepared position follows the animation. Only its source is at the end already. */
async function animate(token: TokenDocument, movement: Movement): Promise<void> {
  if (!token.object) return;
  token._drawAt(token._drawnAt ?? movement.origin);
  for (const step of movement.passed.waypoints) {
    if (!isTeleport(step)) await new Promise((done) => setTimeout(done, STEP_TIME));
    if (walks.get(token)?.movement !== movement) return;
    token._drawAt(step);
  }
  token._drawAt(undefined);
}

/** On every client. */
export function afterMove(token: TokenDocument, options: Data, userId: string): void {
  const movement = frozen(entryFor<Movement>(token, options._movement));
  if (!movement) return;
  const walk = { movement, userId, isFresh: true, isStopped: false, animation: Promise.resolve() };
  walks.set(token, walk);
  walk.animation = animate(token, movement);
  Hooks.callAll("moveToken", token, movement, options, game.users.get(userId));
  walk.isFresh = false;
}

/** After the update's own hooks it is too late, and the token walks on (foundryvtt/foundryvtt#12870). */
export function stopMovement(token: TokenDocument): boolean {
  const walk = walks.get(token);
  if (walk && walk.userId !== game.userId) throw new Error("Only the user who moves a token can stop it.");
  if (walk?.isFresh) walk.isStopped = true;
  return walk?.isStopped ?? false;
}

/** Resolves to whether the token came to the end of its path. */
export async function move(token: TokenDocument, instruction: Instruction, operation: Data): Promise<boolean> {
  const before = walks.get(token);
  await token.update({}, { ...operation, diff: false, movement: { [token.id]: instruction } });
  const walk = walks.get(token);
  if (!walk || walk === before || walk.isStopped) return false;
  const { id, chain, pending, constrained } = walk.movement;
  if (!pending.waypoints.length) return !constrained;
  await walk.animation;
  if (walks.get(token) !== walk) return false;
  return (
    (await move(token, { ...instruction, waypoints: pending.waypoints, chain: [...chain, id] }, operation)) &&
    !constrained
  );
}
