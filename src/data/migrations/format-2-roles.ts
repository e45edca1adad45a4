// Format 2 stored a creature's health, and its role gave another maximum. Its wounds are the difference between the two.
import { hurtAt, type Hurt } from "../../rules/history.ts";
import { maxHealth, type Role } from "../../rules/index.ts";
import { MATCHES, roleNumbers } from "../../rules/roles.ts";
import { setting } from "../../settings.ts";
import type { Keeper } from "../history/entry.ts";
import { isCharacter, roleOf, type Character } from "../world.ts";

const LEVELS = [0, 1, 3, 5, 8, 30];

/** At the levels above. Between two of them it rose evenly. */
const HEALTH: Record<Role, number[]> = {
  minion: [3, 4, 4, 5, 5, 10],
  standard: [15, 19, 22, 27, 30, 60],
  elite: [30, 37, 44, 53, 59, 120],
  boss: [54, 66, 82, 104, 118, 240],
};

/** With scores of 10. */
function healthOfRole(role: Role, level: number, usual: number): number {
  if (!setting("majorActions")) return Math.round(usual * MATCHES[role]);
  const next = LEVELS.findIndex((each, index) => index > 0 && each >= level);
  const [from = 0, to = 0] = LEVELS.slice(next - 1);
  const [low = 0, high = 0] = HEALTH[role].slice(next - 1);
  return Math.round(low + ((high - low) * (level - from)) / (to - from));
}

/** Format 2 gave every actor a `system.history`, if only an empty one, and converting it leaves none. */
function olderRoleOf(actor: Character): Role | undefined {
  return (actor._source.system.history && roleOf(actor)) || undefined;
}

/** The maximum that the actor's stored health was counted from. */
export function olderMaxHealth(actor: Character): number {
  const [role, { system }] = [olderRoleOf(actor), actor];
  if (!role || system._source.health.max !== null) return system.health.max;
  const [{ level }, options] = [system, { majorActions: setting("majorActions") }];
  const usual = maxHealth({ body: 10, strength: 10, level, endurance: 0 }, options);
  const own = system.naturalHealth + system.bonuses.health - roleNumbers(role, level, options).addedHealth;
  return Math.max(1, own - usual + healthOfRole(role, level, usual));
}

/** A token with no health and no maximum of its own goes on following its base actor. */
function followsBase(actor: Character): boolean {
  const base = actor.token?.baseActor;
  if (!actor.token || !isCharacter(base)) return false;
  const own = foundry.utils.getProperty(actor.token._source, "delta.system.health.value");
  return own === undefined && olderMaxHealth(actor) === olderMaxHealth(base);
}

/** The wounds of a creature whose role has changed under it. */
export function olderHurtOf(document: Keeper): Hurt | undefined {
  if (!isCharacter(document) || !olderRoleOf(document) || followsBase(document)) return undefined;
  const max = olderMaxHealth(document);
  return hurtAt(document._source.system.health.value ?? max, max);
}
