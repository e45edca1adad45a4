// Whom a use is aimed at, and what its card must know of each of them.
import { offeredConditions } from "../../config.ts";
import { LIMITS } from "../../constants.ts";
import { traitsAgainst } from "../../data/card/fields.ts";
import type { Target, Use } from "../../data/card/kinds/use.ts";
import type { CardData } from "../../data/card/roll-card.ts";
import { who } from "../../data/gate.ts";
import { total, type Modifier } from "../../data/modifier.ts";
import { charactersAmong, type Character } from "../../data/world.ts";
import { isOneOf } from "../../input.ts";
import { Refusal } from "../../refusal.ts";
import { STATS } from "../../rules/index.ts";

/** The options that a card was posted under. */
export type Rules = CardData["rules"];

/** What the use's roll is held against: a defense, or the target's side of a contest. */
export function oppositionTo({ against }: Use, { majorActions }: Rules, { system }: Character): Modifier[] {
  if (isOneOf(against, STATS)) return system.defenseModifiers(against, majorActions);
  return against ? system.testModifiers(against, "tests") : [];
}

/**
 * Makes these actors the card's targets, and gives those that are new. Earlier ones stay on it, dropped, so that what
 * they took can be undone.
 */
export function aim(use: Use, rules: Rules, actors: Actor.Implementation[], prefix = ""): Target[] {
  const { targets, against, damage } = use;
  const known = targets.length;
  const characters = new Map(charactersAmong(actors).map((actor) => [actor.uuid, actor]));
  if (characters.size > LIMITS.targets) throw new Refusal("tooManyTargets", { max: LIMITS.targets });
  for (const target of targets) target.dropped = !characters.delete(target.uuid);
  for (const character of characters.values()) {
    const opposition = oppositionTo(use, rules, character);
    targets.push({
      id: `${prefix}t${targets.length}`,
      ...who(character),
      defense: against ? total(opposition) : null,
      opposition,
      helpless: !character.system.isAwake,
      stopped: !character.system.canAct,
      conditions: (damage?.extras ?? [])
        .map(({ condition }) => condition.key)
        .filter((key) => character.statuses.has(key)),
      // A stunt is chosen later, so every condition counts.
      traits: traitsAgainst([...(damage?.tags ?? []), ...offeredConditions()], character.system),
      beyond: undefined,
      dropped: false,
    });
  }
  return targets.slice(known);
}
