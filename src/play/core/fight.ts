// An actor's fight: its two actions a round, at most one of them an attack, and the order of turns. Outside a fight
// nothing is counted. Minions made from one actor share their initiative, and take one turn.
import { SYSTEM_ID } from "../../constants.ts";
import { nameOf } from "../../data/gate.ts";
import { among, isCharacter, roleOf, typeOf, type Character } from "../../data/world.ts";
import { Refusal } from "../../refusal.ts";
import { ACTIONS_PER_ROUND, ATTACKS_PER_ROUND, sum } from "../../rules/index.ts";
import { byInitiative, byName, type InitiativeEntry } from "../../rules/initiative.ts";
import { wholePaces } from "../../rules/map/grid.ts";
import { actionsToMove } from "../../rules/map/moving.ts";
import { setting } from "../../settings.ts";
import { enqueue, queueFor, written, type OnFailure } from "./writes.ts";

export interface Actions {
  actions: number;
  attacks: number;
  /** What they are spent on, if that can be used only once a round. This holds with the action limit off too. */
  once?: { id: string; name: string };
}

export const NO_ACTION: Actions = { actions: 0, attacks: 0 };
export const ONE_ACTION: Actions = { actions: 1, attacks: 0 };

/**
 * A fight is left once the GM activates another scene, until its tracker moves again. It never depends on what a client
 * is looking at, since all must count alike.
 */
export function isLeft(combat: Combat.Implementation): boolean {
  const [{ scene }, { active }] = [combat, game.scenes];
  return Boolean(scene && active && scene !== active && combat.getFlag(SYSTEM_ID, "activeScene") !== active.id);
}

/** `game.combat` is only the one on this client's screen, and the referee may be looking at another scene. */
export function fightOf(actor: Character): Combat.Implementation | undefined {
  const fights = (combat: Combat.Implementation): boolean =>
    combat.started && !isLeft(combat) && combat.combatants.some((combatant) => combatant.actor?.uuid === actor.uuid);
  return game.combats.find((each) => each.active && fights(each)) ?? game.combats.find(fights);
}

/** Names the round that this actor is fighting in. Empty outside combat. */
export function roundOf(actor: Character): string {
  const combat = fightOf(actor);
  return combat ? `${combat.id}.${combat.round}` : "";
}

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

type Member = Combatant.Implementation;

/** The actor that a minion is made from. */
function groupOf({ actor, actorId }: Member): Actor.Implementation | undefined {
  return roleOf(actor) === "minion" ? game.actors.get(actorId ?? "") : undefined;
}

const sharesWith = (one: Member, other: Member): boolean =>
  groupOf(one) !== undefined && groupOf(one) === groupOf(other);

/** The combatant, and those who share its initiative. */
export const fellowsOf = (combat: Combat.Implementation, member: Member): Member[] =>
  combat.combatants.filter((other) => other === member || sharesWith(member, other));

function entryOf(member: Member): InitiativeEntry {
  // A group goes by its actor, so that nothing which befalls one member can split it.
  const group = groupOf(member);
  const [actor] = among([group ?? member.actor], isCharacter);
  return {
    initiative: member.initiative ?? -Infinity,
    isPlayerCharacter: actor !== undefined && typeOf(actor) === "character" && actor.hasPlayerOwner,
    dex: actor?.system.attributes.dex.score ?? 0,
    name: group ? `${group.name} ${group.id}` : (member.name ?? ""),
  };
}

export const byTurn = (a: Member, b: Member): number =>
  byInitiative(entryOf(a), entryOf(b)) || byName(a.name ?? "", b.name ?? "") || byName(a.id ?? "", b.id ?? "");

/** Who acts in each turn. */
export function turnsOf(combat: Combat.Implementation): Member[][] {
  const turns: Member[][] = [];
  for (const member of combat.turns) {
    const [first] = turns.at(-1) ?? [];
    if (first && first.initiative === member.initiative && sharesWith(first, member)) turns.at(-1)?.push(member);
    else turns.push([member]);
  }
  return turns;
}

export const actingIn = (combat: Combat.Implementation): Member[] =>
  turnsOf(combat).find((members) => members.some((member) => member === combat.combatant)) ?? [];
