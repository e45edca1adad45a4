// On one's own turn, walking spends actions. The map only advises, so no move is ever refused, even under `block`.
import { nameOf } from "../../data/gate.ts";
import { dependentsOf, isCharacter, type Character } from "../../data/world.ts";
import { notifyOnRefusal, Refusal } from "../../refusal.ts";
import { setting } from "../../settings.ts";
import type { Feature } from "../core/feature.ts";
import { actingIn, fightOf } from "../core/fight.ts";
import { isWalk, pacesOf, type Move } from "../core/movement.ts";
import { actionsSpent, keepWalks, spendOnWalk } from "../core/round-actions.ts";
import { TAB, updateOptionsOf } from "../core/update-options.ts";

/** Whose actions this token's walking would spend now, if anybody's. */
export function walkerOf(token: TokenDocument.Implementation): Character | undefined {
  const { actor } = token;
  if (!setting("measuring") || !isCharacter(actor) || !actionsSpent(actor)) return undefined;
  const combat = fightOf(actor);
  // A combatant that was made from an actor has no token of its own.
  const isToken = (member: Combatant.Implementation): boolean => (member.token ?? token) === token;
  return combat && actingIn(combat).some((member) => member.actor === actor && isToken(member)) ? actor : undefined;
}

export async function payForMove(token: TokenDocument.Implementation, movement: Move): Promise<void> {
  const { actor, parent: scene } = token;
  // An undo restores the token's history too, so the moves that are in no token's history are those that were undone.
  if (movement.method === "undo" && isCharacter(actor)) {
    const steps = dependentsOf(actor).flatMap(({ movementHistory }) => movementHistory);
    return keepWalks(actor, new Set(steps.map(({ movementId }) => movementId)));
  }
  const walker = isWalk(movement) && walkerOf(token);
  const paces = scene && pacesOf(movement.passed.waypoints, scene);
  if (walker && paces && !(await spendOnWalk(walker, movement.id, paces)))
    throw new Refusal("movedTooFar", { name: nameOf(walker) });
}

export const MOVING = {
  hooks() {
    // Every client hears of a move. The tab that made it pays, so no GM is needed.
    Hooks.on("moveToken", (token, movement, operation) => {
      if (updateOptionsOf(operation).tab === TAB) void notifyOnRefusal(() => payForMove(token, movement));
    });
  },

  /** Foundry starts the ruler's trail afresh only for the first of a group. */
  async onTurnsStart(turns, combat) {
    const fellows = turns.some(({ skipped }) => !skipped)
      ? actingIn(combat).filter((each) => each !== combat.combatant)
      : [];
    const trailing = fellows.flatMap(({ token }) => (token?.movementHistory.length ? token : []));
    await Promise.all(trailing.map((token) => token.clearMovementHistory()));
  },
} satisfies Feature;
