// Foundry's moves, as the rules see them. A drag is one update for each of its waypoints, and each has an id of its own.
import { sum } from "../../rules/index.ts";

export type Movement = TokenDocument.MovementOperation;

/** As much of one as says where it went. It is plain data. */
export type Move = Pick<Movement, "id" | "method" | "origin" | "passed">;

/** A cue, a blink or any other teleport crosses no ground. */
export const isWalked = ({ action }: { action: string }): boolean => !CONFIG.Token.movement.actions[action]?.teleport;

/** The other methods put a token back, or down, whatever action they name. */
export const isWalk = ({ method }: Pick<Movement, "method">): boolean => !["undo", "paste", "config"].includes(method);

/** By Foundry's costs, so that difficult ground counts. Ground that cannot be crossed has no cost that could be stored. */
export function pacesOf(steps: readonly { action: string; cost: number }[], scene: Scene.Implementation): number {
  const walked = steps.filter((step) => isWalked(step) && Number.isFinite(step.cost));
  return sum(walked.map(({ cost }) => cost / scene.grid.distance));
}
