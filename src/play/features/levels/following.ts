// What a level brings follows from the level that a character has, whether it was awarded, taken back or typed.
import { recordOf } from "../../../casts.ts";
import { advanceKey, levelOfAdvance } from "../../../data/actor/character.ts";
import { typeOf, type Character } from "../../../data/world.ts";
import { RANGES, ranksGained } from "../../../rules/index.ts";
import { within } from "../../../rules/typed.ts";
import { advanceOf, enqueueOnAdvances, withdraw } from "../grants.ts";

export const itemsAbove = (actor: Character, level: number): Item.Implementation[] =>
  actor.items.filter((item) => levelOfAdvance(advanceOf(item)) > level);

interface Ranks {
  ranksToPlace: number;
  skills: Record<string, { rank: number }>;
  /** How many were placed with no record of where, and so stay. */
  unknown: number;
}

/** A level's rank goes from the skill that it was placed in, or else from those that wait. */
export function ranksAt(actor: Character, level: number): Ranks {
  const { system } = actor;
  const gained = typeOf(actor) === "character" ? ranksGained(system._source.level, level) : 0;
  const ranks: Ranks = { ranksToPlace: system._source.ranksToPlace + gained, skills: {}, unknown: 0 };
  for (let lost = system._source.level; lost > level; lost--) {
    const skill = system.advances[advanceKey(lost, "rank")] ?? "";
    const rank = ranks.skills[skill]?.rank ?? system.ownRankOf(skill);
    if (!ranksGained(lost - 1, lost)) continue;
    if (rank) ranks.skills[skill] = { rank: rank - 1 };
    else if (ranks.ranksToPlace) ranks.ranksToPlace--;
    else if (typeOf(actor) === "character") ranks.unknown++;
  }
  return ranks;
}

/** Adds to an update of the level all that follows from it on the actor. Ranks that the update sets itself stand. */
export function followLevel(actor: Character, changes: object): void {
  const { level: old, ranksToPlace: waiting } = actor.system._source;
  const given = (name: string, stored: number): number =>
    Number(foundry.utils.getProperty(changes, `system.${name}`) ?? stored);
  const level = within(Math.round(given("level", old)), RANGES.level);
  if (level === old || Number.isNaN(level)) return;
  const { ranksToPlace, skills } = ranksAt(actor, level);
  const taken = [...Object.keys(actor.system.advances), ...actor.items.map(advanceOf)];
  const lost = taken.filter((key) => level < old && levelOfAdvance(key) > Math.max(1, level));
  const system = {
    ...(given("ranksToPlace", waiting) === waiting && { ranksToPlace, skills }),
    advances: recordOf(lost, () => ""),
  };
  foundry.utils.mergeObject(changes, { system });
}

/** The items of a level that has gone. An offer's item is written before its record, and is not among these. */
export const withdrawLostLevels = (actor: Character): Promise<void> =>
  enqueueOnAdvances(actor, () =>
    withdraw(
      actor,
      itemsAbove(actor, actor.system._source.level).filter((item) => actor.system.advances[advanceOf(item)] === ""),
    ),
  );
