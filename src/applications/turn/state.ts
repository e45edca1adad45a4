// How far a user has got in picking what to do with their turn. It is this page's alone, and ends with the turn.
import { isAttack } from "../../data/action.ts";
import type { Character } from "../../data/world.ts";
import { actionsSpent } from "../../play/core/round-actions.ts";
import { attacksOf } from "../../play/roll/group-attack.ts";
import type { Point } from "../../rules/map/walls.ts";
import type { Turn } from "../waiting/own-turn.ts";
import { readyActions, type ReadyAction } from "./actions.ts";

interface Picks {
  /** The UUID of the one member of a group who acts alone. */
  member?: string;
  /** The key of the action that awaits its targets. */
  action?: string;
  /** The UUIDs of those picked so far, for an action that takes several. */
  targets?: string[];
  /** Where its area has been placed. */
  point?: Point;
}

let latest: { turn: string; picks: Picks } | undefined;

export const picksIn = ({ key }: Turn): Picks => (latest?.turn === key ? latest.picks : {});

/** Whatever is left out is dropped, but for the member. */
export function pick(turn: Turn, picks: Picks = {}): void {
  latest = { turn: turn.key, picks: { member: picksIn(turn).member, ...picks } };
}

/** What a group can do on one card. An area is laid by one member at a time. */
const isGroupAttack = ({ config: { item } }: ReadyAction): boolean =>
  item !== undefined && isAttack(item.system.action) && !item.system.shape.kind;

export interface Acting {
  /** Whose health, actions and chances are shown. */
  actor: Character;
  /** Whether the buttons act for the whole group. */
  isGroup: boolean;
  actions: ReadyAction[];
}

const hasAttackLeft = (actor: Character): boolean => !actionsSpent(actor)?.attacks;

/** Those of a group who can act, and have not yet attacked, unless all have. */
function readyIn({ actors }: Turn): Character[] {
  const able = actors.filter(({ system }) => system.canAct);
  return able.some(hasAttackLeft) ? able.filter(hasAttackLeft) : able;
}

export function actingOf(turn: Turn): Acting {
  const member = turn.actors.find(({ uuid }) => uuid === picksIn(turn).member);
  const ready = readyIn(turn);
  const actor = member ?? ready[0] ?? turn.actors[0];
  const actions = actor.system.canAct ? readyActions(actor) : [];
  const isGroup = !member && ready.length > 1 && actions.some(isGroupAttack);
  return { actor, isGroup, actions: isGroup ? actions.filter(isGroupAttack) : actions };
}

/** Who would use the action: one, or all in the group who have an attack of that name. */
export const usersOf = (turn: Turn, { isGroup }: Acting, { name, config }: ReadyAction): Character[] =>
  isGroup ? readyIn(turn).filter((each) => attacksOf(each).some((item) => item.name === name)) : [config.actor];
