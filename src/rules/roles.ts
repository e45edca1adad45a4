// What a role and a level give a creature. The figures were tuned with the forecast, and a test holds them fair.
import { maxHealth } from "./characters.ts";
import type { Formula } from "./formula.ts";
import { rule, type RuleOptions } from "./options.ts";

export const ROLES = ["minion", "standard", "elite", "boss"] as const;
export type Role = (typeof ROLES)[number];

/** How many characters of its level a creature matches. */
export const MATCHES: Record<Role, number> = { minion: 1 / 4, standard: 1, elite: 2, boss: 4 };

const LEVELS = [0, 1, 3, 5, 8, 30] as const;
type ByLevel = readonly [number, number, number, number, number, number];

/** Each figure at the levels above. Between two of them it rises evenly. `damage` is a hit's mean. */
const FIGURES: Record<Role, Record<"health" | "damage" | "attacks" | "defense" | "saves", ByLevel>> = {
  minion: {
    health: [3, 4, 4, 5, 5, 10],
    damage: [1, 2, 3, 3.5, 4.5, 12],
    attacks: [3, 3, 3, 3, 3, 6],
    defense: [2, 2, 2, 2, 2, 6],
    saves: [0, 0, 0, 0, 0, 0],
  },
  standard: {
    health: [15, 19, 22, 27, 30, 60],
    damage: [3.5, 5.5, 6.5, 8, 10, 27],
    attacks: [3, 3, 3, 4, 5, 8],
    defense: [4, 5, 5, 5, 5, 9],
    saves: [0, 0, 0, 0, 0, 0],
  },
  elite: {
    health: [30, 37, 44, 53, 59, 120],
    damage: [4.5, 6.5, 8, 10, 13.5, 36],
    attacks: [4, 4, 4, 5, 5, 8],
    defense: [4, 5, 5, 5, 5, 9],
    saves: [2, 2, 2, 2, 2, 2],
  },
  boss: {
    health: [54, 66, 82, 104, 118, 240],
    damage: [6.5, 8, 11, 12.5, 16.5, 45],
    attacks: [5, 5, 5, 6, 6, 9],
    defense: [4, 5, 5, 5, 5, 9],
    saves: [4, 4, 4, 4, 4, 4],
  },
};

/** Without major actions, level already counts on both sides of an attack, and a role changes only health and damage. */
const CONTEST_DAMAGE: Record<Role, number> = { minion: -2, standard: 0, elite: 2, boss: 5 };

export interface RoleNumbers {
  /** Added to the health that a character with its scores would have. */
  addedHealth: number;
  /** Added to each hit that deals damage. */
  damage: Formula;
  bonuses: Partial<Record<"attacks" | "defense" | "saves", number>>;
}

function atLevel(figures: ByLevel, level: number): number {
  const next = Math.max(
    1,
    LEVELS.findIndex((each) => each >= level),
  );
  const [from = 0, to = 0, low = 0, high = 0] = [LEVELS[next - 1], LEVELS[next], figures[next - 1], figures[next]];
  return low + ((high - low) * (level - from)) / (to - from);
}

/** The formula whose mean comes closest, with about two thirds of it in dice. */
function formulaFor(mean: number): Formula {
  const [count, faces] = mean < 3.5 ? [Number(mean >= 2), 3] : [Math.max(1, Math.round(mean / 5)), 6];
  return { pools: count ? [{ count, faces }] : [], flat: Math.round(mean - (count * (faces + 1)) / 2) };
}

export function roleNumbers(role: Role, level: number, options?: Partial<RuleOptions>): RoleNumbers {
  const usual = maxHealth({ body: 10, strength: 10, level, endurance: 0 }, options);
  if (!rule("majorActions", options)) {
    const damage = { pools: [], flat: CONTEST_DAMAGE[role] };
    return { addedHealth: Math.round(usual * MATCHES[role]) - usual, damage, bonuses: {} };
  }
  const figures = FIGURES[role];
  const whole = (name: keyof typeof figures): number => Math.round(atLevel(figures[name], level));
  return {
    addedHealth: whole("health") - usual,
    damage: formulaFor(atLevel(figures.damage, level)),
    bonuses: { attacks: whole("attacks"), defense: whole("defense"), saves: whole("saves") },
  };
}
