// From actors as they are now to the fighters of a simulated fight.
import { recordOf } from "../../../casts.ts";
import { SAVES } from "../../../data/action.ts";
import { nameOf } from "../../../data/gate.ts";
import { total } from "../../../data/modifier.ts";
import { roleOf, typeOf, type Character } from "../../../data/world.ts";
import { LAST_STAND, risenSave } from "../../../rules/conditions.ts";
import type { FightAction, Fighter, Sides } from "../../../rules/forecast/fighter.ts";
import { ATTRIBUTES, STATS } from "../../../rules/index.ts";
import { actingIn, fightOf } from "../../core/fight.ts";
import { actionsSpent } from "../../core/round-actions.ts";
import { hasLastStand } from "../turns.ts";
import { actionsInFight } from "./actions.ts";
import { effectsOn, lastingTraitsOf } from "./effects.ts";

export interface Lineup {
  party: Character[];
  foes: Character[];
}

export interface Reading extends Sides {
  /** The names of the items and effects that the simulation does not use. */
  leftOut: string[];
}

/** The fight that all of these are in, each once, if it has begun. */
function sharedFight(actors: Character[]): Combat.Implementation | undefined {
  const [combat, ...others] = new Set(actors.map(fightOf));
  return others.length === 0 && new Set(actors).size === actors.length ? combat : undefined;
}

function turnIn(combat: Combat.Implementation, actor: Character): Fighter["turn"] {
  const [place, now] = [combat.turns.findIndex((each) => each.actor?.uuid === actor.uuid), combat.turn ?? 0];
  // In a group's turn the tracker points at only one of its members.
  const isActing = actingIn(combat).some((each) => each.actor?.uuid === actor.uuid);
  return { initiative: -place, taken: isActing ? Boolean(actionsSpent(actor)?.attacks) : place < now };
}

function fighterOf(actor: Character, actions: FightAction[], turn: Fighter["turn"]): Fighter {
  const { system } = actor;
  return {
    name: nameOf(actor),
    isPlayerCharacter: typeOf(actor) === "character",
    dex: system.attributes.dex.score,
    initiativeModifier: total(system.initiativeModifiers),
    group: roleOf(actor) === "minion" ? actor.id : undefined,
    turn,
    health: system.isDown ? 0 : system.health.value,
    maxHealth: system.health.max,
    lastStand: hasLastStand(actor) ? risenSave(LAST_STAND, system.level) : undefined,
    defenses: recordOf(STATS, (stat) => total(system.defenseModifiers(stat))),
    saves: recordOf(SAVES, (attribute) => total(system.testModifiers(attribute, "saves"))),
    tests: recordOf(ATTRIBUTES, (attribute) => total(system.testModifiers(attribute, "tests"))),
    traits: lastingTraitsOf(actor),
    actions,
    effects: effectsOn(actor),
  };
}

/** The Dead take no part. Yields after each actor, since planning all of a crowd's rolls takes a while. */
export function* readLineup({ party, foes }: Lineup): Generator<void, Reading> {
  const combat = sharedFight([...party, ...foes]);
  const fighters = new Map<Character, Fighter>();
  const names: string[] = [];
  for (const actor of new Set([...party, ...foes])) {
    if (actor.system.isDead) continue;
    const { actions, leftOut } = actionsInFight(actor);
    fighters.set(actor, fighterOf(actor, actions, combat && turnIn(combat, actor)));
    names.push(...leftOut);
    yield;
  }
  const side = (actors: Character[]): Fighter[] => actors.flatMap((actor) => fighters.get(actor) ?? []);
  return { party: side(party), foes: side(foes), leftOut: [...new Set(names)] };
}
