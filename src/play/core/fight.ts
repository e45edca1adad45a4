// An actor's fight, and its order of turns. Minions made from one actor share their initiative, and take one turn.
import { SYSTEM_ID } from "../../constants.ts";
import { among, isCharacter, roleOf, typeOf, type Character } from "../../data/world.ts";
import { byInitiative, byName, type InitiativeEntry } from "../../rules/initiative.ts";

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
