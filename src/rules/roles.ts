// What a role and a level give a creature. The rulebook has the same formulas, and a test holds them fair.
import { maxHealth } from "./characters.ts";
import type { Formula } from "./formula.ts";
import { rule, type RuleOptions } from "./options.ts";

export const ROLES = ["minion", "standard", "elite", "boss"] as const;
export type Role = (typeof ROLES)[number];

/** How many characters of its level a creature matches. */
export const MATCHES: Record<Role, number> = { minion: 1 / 4, standard: 1, elite: 2, boss: 4 };

export interface RoleNumbers {
  /** Added to the health that a character with its scores would have. */
  addedHealth: number;
  /** Added to each hit that deals damage. */
  damage: Formula;
  bonuses: Partial<Record<"attacks" | "defense" | "saves", number>>;
}

/** Against a standard creature: health and damage are factors, and the others are added. */
const BY_ROLE: Record<Role, Record<"health" | "damage" | "attacks" | "saves", number>> = {
  minion: { health: 1 / 6, damage: 1 / 2, attacks: -1, saves: 0 },
  standard: { health: 1, damage: 1, attacks: 0, saves: 0 },
  elite: { health: 2, damage: 1.25, attacks: 1, saves: 2 },
  boss: { health: 4, damage: 1.75, attacks: 3, saves: 4 },
};

/** So much for each level up to `turn`, and so much for each one above it. */
const growth = (level: number, early: number, turn: number, late: number): number =>
  Math.floor(early * Math.min(level, turn)) + Math.floor(late * Math.max(0, level - turn));

/** A formula with just this mean, most of it in dice. Two d6 have a whole mean, and so has one d3. */
function formulaFor(mean: number): Formula {
  const [count, faces] = mean < 7 ? [Math.ceil((mean - 1) / 3), 3] : [2 * Math.round(mean / 8), 6];
  return { pools: [{ count, faces }], flat: mean - (count * (faces + 1)) / 2 };
}

type Numbers = Omit<RoleNumbers, "addedHealth"> & { health: number };

/**
 * Each figure turns where the heroes do. By level 9 their main skill is at its highest, and from level 8 their ranks go
 * to Endurance. Their classes end at level 10.
 */
function withMajorActions(role: Role, level: number): Numbers {
  const { health, damage, attacks, saves } = BY_ROLE[role];
  return {
    health: Math.floor(health * (21 + growth(level, 6, 10, 3))),
    damage: formulaFor(Math.ceil(damage * (4 + growth(level, 1, 7, 4)))),
    bonuses: { attacks: attacks + 3 + Math.floor(level / 2), defense: 4 + growth(level, 1.5, 9, 0.5), saves },
  };
}

/** Level already counts on both sides of an attack. The heroes' damage never grows, so neither does a role's health. */
function withContests(role: Role, level: number): Numbers {
  const flat = { minion: Math.floor(level / 2), standard: level, elite: level + 4, boss: 2 * level + 5 }[role];
  const damage = { pools: [], flat };
  return role === "minion"
    ? { health: 1, damage, bonuses: { defense: -5 } }
    : { health: 10 * MATCHES[role], damage, bonuses: { attacks: 3, defense: 1 } };
}

export function roleNumbers(role: Role, level: number, options?: Partial<RuleOptions>): RoleNumbers {
  const { health, ...numbers } = (rule("majorActions", options) ? withMajorActions : withContests)(role, level);
  return { addedHealth: health - maxHealth({ body: 10, strength: 10, level, endurance: 0 }, options), ...numbers };
}
