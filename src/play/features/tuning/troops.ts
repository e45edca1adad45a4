// The chosen foes by kind, and what becomes of each of them in a mix.
import { LIMITS } from "../../../constants.ts";
import { nameOf } from "../../../data/gate.ts";
import { isLinkedTo, roleOf, isCharacter, type Character } from "../../../data/world.ts";
import type { Band, Kind, Mix } from "../../../rules/forecast/mixes.ts";
import { RANGES } from "../../../rules/index.ts";
import { actingIn, fightOf } from "../../core/fight.ts";

/** The standing foes of one actor, role and level. */
export interface Troop {
  /** What one more is made from: an actor of the world or of a compendium. */
  base: Character;
  level: number;
  /** Their places among the foes. */
  members: number[];
  /** Its first member. */
  model: Character;
  /** Every token of a linked actor has the same health and level, so it is one of a kind. */
  isLinked: boolean;
}

/** One foe of a mix. */
export interface Part {
  troop?: Troop;
  /** Left out, it is a new one. */
  foe?: Character;
  level: number;
  name: string;
}

export const isStanding = ({ system }: Character): boolean => !system.isDown;

const levelOf = ({ system }: Character): number => system._source.level;

/** The world's copy of a compendium's actor is the one that would come on, with whatever the GM has made of it. */
export const worldCopyOf = (uuid: string): Character | undefined =>
  game.actors.contents.filter(isCharacter).find(({ _stats }) => _stats.compendiumSource === uuid);

const baseOf = (foe: Character): Character => [foe.token?.baseActor].find(isCharacter) ?? foe;

export const linkedTokenOf = (actor: Character): TokenDocument.Implementation | undefined =>
  game.scenes.current?.tokens.find((token) => !actor.pack && isLinkedTo(actor, token));

export function troopsOf(foes: Character[]): Troop[] {
  const troops = new Map<string, Troop>();
  for (const [place, model] of foes.entries()) {
    if (!isStanding(model)) continue;
    const [base, level] = [baseOf(model), levelOf(model)];
    const isLinked = !model.isToken && (model.prototypeToken.actorLink || linkedTokenOf(model) !== undefined);
    const key = [base.uuid, roleOf(model), level, isLinked].join();
    const troop = troops.get(key) ?? { base, level, members: [], model, isLinked };
    troops.set(key, troop);
    troop.members.push(place);
  }
  return [...troops.values()];
}

/** Without a role, a level does not say how strong a creature is. A new token of an actor that is Down would be so too. */
export function kindOf({ base, model, members, level, isLinked }: Troop): Kind {
  const count = members.length;
  const levels = roleOf(model) && !isLinked ? RANGES.level : { min: level, max: level };
  return {
    count,
    level,
    least: { count: 1, level: levels.min },
    most: { count: isLinked || !isStanding(base) ? count : LIMITS.combatants, level: levels.max },
  };
}

export const isUnchanged = (troops: Troop[], mix: Mix): boolean =>
  troops.every(({ members, level }, kind) => mix[kind]?.count === members.length && mix[kind].level === level);

/** What is lost with it. Whoever has no token goes first, and whoever is acting last. */
function stakeIn(foe: Character): number {
  const combat = fightOf(foe);
  if (combat && actingIn(combat).some(({ actor }) => actor === foe)) return 4;
  const isHurt = foe.system.health.value < foe.system.health.max || foe.statuses.size > 0;
  return Number(foe.isToken) + Number(isHurt) + Number(combat !== undefined);
}

const NUMBERED = /^(.*?)(\d+)(\)?)$/;

/** The next name of the row that a troop's tokens have, such as "Goblin 3" or "Goblin (3)". */
function nextName({ base, model }: Troop, taken: Set<string>): string {
  const own = model.token?.name ?? (base.prototypeToken.name || base.name);
  const [, stem = `${own} (`, , end = ")"] = (model.isToken && NUMBERED.exec(own)) || [];
  const numbers = [...taken]
    .map((name) => NUMBERED.exec(name))
    .map((parts) => (parts?.[1] === stem ? Number(parts[2]) : 0));
  return `${stem}${Math.max(Number(taken.has(own)), ...numbers) + 1}${end}`;
}

/**
 * In the order in which the scene will have them, since a forecast's dice go by that: the tokens that stay, and then the
 * new ones. A mix that changes nothing is the foes as they were given.
 */
export function partsOf(foes: Character[], troops: Troop[], mix: Mix): Part[] {
  const taken = new Set(game.scenes.current?.tokens.map(({ name }) => name));
  const kept = new Map(
    foes.map((foe, place): [number, Part] => [place, { foe, level: levelOf(foe), name: nameOf(foe) }]),
  );
  const isSame = isUnchanged(troops, mix);
  const comers = troops.flatMap((troop, kind) => {
    const { count, level }: Band = mix[kind] ?? kindOf(troop);
    const byStake = troop.members.flatMap((place) => (foes[place] ? { place, foe: foes[place] } : []));
    byStake.sort((a, b) => stakeIn(b.foe) - stakeIn(a.foe));
    const parts: Part[] = [];
    for (const [rank, { place, foe }] of byStake.entries()) {
      const part = { troop, foe, level, name: nameOf(foe) };
      if (rank < count && (isSame || foe.isToken || linkedTokenOf(foe))) kept.set(place, part);
      else if (kept.delete(place) && rank < count) parts.push(part);
    }
    for (let more = troop.members.length; more < count; more++) parts.push({ troop, level, name: "" });
    return parts;
  });
  return [...kept.values(), ...comers].map((part) => {
    if (!part.troop || part.foe?.isToken || part.troop.isLinked) return part;
    const name = nextName(part.troop, taken);
    taken.add(name);
    return { ...part, name };
  });
}
