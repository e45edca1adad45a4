// An actor's two actions a round, at most one of them an attack. Outside a fight nothing is counted.
import { nameOf } from "../../data/gate.ts";
import type { Character } from "../../data/world.ts";
import { Refusal } from "../../refusal.ts";
import { ACTIONS_PER_ROUND, ATTACKS_PER_ROUND, sum } from "../../rules/index.ts";
import { wholePaces } from "../../rules/map/grid.ts";
import { actionsToMove } from "../../rules/map/moving.ts";
import { setting } from "../../settings.ts";
import { roundOf } from "./fight.ts";
import { enqueue, queueFor } from "./queues.ts";
import { written, type OnFailure } from "./writes.ts";

export interface Actions {
  actions: number;
  attacks: number;
  /** What they are spent on, if that can be used only once a round. This holds with the action limit off too. */
  once?: { id: string; name: string };
}

export const NO_ACTION: Actions = { actions: 0, attacks: 0 };
export const ONE_ACTION: Actions = { actions: 1, attacks: 0 };

type Turn = Character["system"]["turn"];

function spentIn({ system: { turn } }: Character, round: string): Turn {
  if (round && turn.round === round) return { ...turn };
  return { round, actions: 0, attacks: 0, usedOnce: [], walks: [], lastPaid: "" };
}

/** Null where actions are not counted. */
export function actionsSpent(actor: Character): Actions | null {
  const round = setting("actionLimit") === "off" ? "" : roundOf(actor);
  const { actions, attacks } = spentIn(actor, round);
  return round ? { actions, attacks } : null;
}

/** What is wrong with spending so much, if anything. Under `block` it is thrown. */
export function checkActions(actor: Character, cost: Actions): Refusal | undefined {
  if (cost.once && spentIn(actor, roundOf(actor)).usedOnce.includes(cost.once.id))
    throw new Refusal("usedThisRound", { name: nameOf(actor), item: cost.once.name });
  const spent = actionsSpent(actor);
  if (!spent) return undefined;
  const noAction = cost.actions > 0 && spent.actions + cost.actions > ACTIONS_PER_ROUND;
  const noAttack = cost.attacks > 0 && spent.attacks + cost.attacks > ATTACKS_PER_ROUND;
  if (!noAction && !noAttack) return undefined;
  const refusal = new Refusal(noAction ? "noActionLeft" : "noAttackLeft", { name: nameOf(actor) });
  if (setting("actionLimit") === "block") throw refusal;
  return refusal;
}

const saveTurn = (actor: Character, turn: Turn): Promise<unknown> =>
  written(actor.update({ system: { turn } }, { diff: false }));

/** Resolves to what the count has really moved by. */
function countActions(actor: Character, cost: Actions, paidFor = ""): Promise<Actions | undefined> {
  return enqueue(queueFor(actor, "actions"), async () => {
    const [round, isCounted] = [roundOf(actor), actionsSpent(actor) !== null];
    if (!round || !(isCounted || cost.once) || (paidFor && actor.system.turn.lastPaid === paidFor)) return undefined;
    const [spent, more] = [spentIn(actor, round), isCounted ? cost : NO_ACTION];
    const actions = Math.clamp(spent.actions + more.actions, 0, ACTIONS_PER_ROUND);
    const attacks = Math.clamp(spent.attacks + more.attacks, 0, Math.min(actions, ATTACKS_PER_ROUND));
    const others = spent.usedOnce.filter((id) => id !== cost.once?.id);
    // An action that is given back frees the last of these, unless the actions that are left could have paid for all.
    const usedOnce =
      cost.actions > 0
        ? others.concat(cost.once?.id ?? [])
        : others.slice(0, cost.actions ? actions - attacks : undefined);
    await saveTurn(actor, { ...spent, actions, attacks, usedOnce, lastPaid: paidFor });
    return { actions: actions - spent.actions, attacks: attacks - spent.attacks };
  });
}

/** `paidFor` names what the referee is charging, so that a replay is not charged again. */
export async function spendActions(actor: Character, cost: Actions, onFailure: OnFailure, paidFor = ""): Promise<void> {
  const paid = await countActions(actor, cost, paidFor);
  if (paid) onFailure(() => countActions(actor, { ...cost, actions: -paid.actions, attacks: -paid.attacks }));
}

/** For what no roll pays for, such as opening a door. */
export const spendAction = (actor: Character): Promise<unknown> => countActions(actor, ONE_ACTION);

export const giveActionBack = (actor: Character, attack: boolean): Promise<unknown> =>
  countActions(actor, { actions: -1, attacks: attack ? -1 : 0 });

/** What so many more paces would cost: the `total` for all of the turn's walking, and how much of that is `due` now. */
export function costOfWalking(actor: Character, paces: number): { total: number; due: number; isTooFar: boolean } {
  const { actions, walks } = spentIn(actor, roundOf(actor));
  const walked = sum(walks.map((walk) => walk.paces));
  // All that is beyond a round's actions counts as one more, since at speed 0 there is no number for it.
  const costOf = (all: number): number =>
    Math.min(actionsToMove(wholePaces(all), actor.system.speed), ACTIONS_PER_ROUND + 1);
  const [total, before] = [costOf(walked + paces), costOf(walked)];
  const unpaid = total - sum(walks.map((walk) => walk.actions));
  return { total, due: total - before, isTooFar: unpaid > 0 && actions + unpaid > ACTIONS_PER_ROUND };
}

/** Adds a move to the turn's walking, once. Resolves to false if it costs an action that is not left. */
export function spendOnWalk(actor: Character, id: string, paces: number): Promise<boolean> {
  const round = roundOf(actor);
  return enqueue(queueFor(actor, "actions"), async () => {
    if (round !== roundOf(actor) || actor.system.turn.walks.some((walk) => walk.id === id)) return true;
    const [spent, { due }] = [spentIn(actor, round), costOfWalking(actor, paces)];
    const actions = Math.min(due, ACTIONS_PER_ROUND - spent.actions);
    const walks = [...spent.walks, { id, paces, actions }];
    await saveTurn(actor, { ...spent, actions: spent.actions + actions, walks });
    return actions === due;
  });
}

/** Forgets this round's other moves, and gives back what they really cost. */
export function keepWalks(actor: Character, ids: ReadonlySet<unknown>): Promise<void> {
  return enqueue(queueFor(actor, "actions"), async () => {
    const spent = spentIn(actor, roundOf(actor));
    const undone = spent.walks.filter(({ id }) => !ids.has(id));
    // A hand may have given them back already, and an attack stays made.
    const actions = Math.max(spent.attacks, spent.actions - sum(undone.map((walk) => walk.actions)));
    if (undone.length) await saveTurn(actor, { ...spent, actions, walks: spent.walks.filter(({ id }) => ids.has(id)) });
  });
}
