// Groups of creatures for a party, each of another shape. They are first guesses, for a search to tune.
import { sum } from "../dice.ts";
import { MATCHES, type Role } from "../roles.ts";
import { SeededDice } from "./random.ts";
import type { Threat } from "./threat.ts";

export interface Candidate {
  /** Blank where its numbers are all its own. */
  role: Role | "";
  level: number;
}

/** The roles that suit each place in a group, and the share of the group's strength that the place has. */
const SHAPES: { roles: Candidate["role"][]; share: number }[][] = [
  [{ roles: ["standard", ""], share: 1 }],
  [
    { roles: ["elite", "standard"], share: 1 / 2 },
    { roles: ["minion"], share: 1 / 2 },
  ],
  [{ roles: ["boss", "elite"], share: 1 }],
  [{ roles: ["minion"], share: 1 }],
  [{ roles: ["standard", "minion"], share: 1 }],
];

/** The order in which places are filled, by shape and place. Three groups have one creature before any has two. */
const FILLED = [
  [0, 0],
  [1, 0],
  [2, 0],
  [1, 1],
  [3, 0],
  [4, 0],
] as const;

/** Against a party's own. */
const STRENGTH: Record<Threat, number> = { easy: 0.6, fair: 1, hard: 1.25, deadly: 1.5 };
/** In levels: what it counts against a creature that its role is another, and the most that chance does. */
const [OTHER_ROLE, CHANCE] = [4, 1.5];
/** A creature is too much for a place that has room for less of it than this. */
const FEWEST = 0.75;

/** The first three are the most unlike. No creature is in two groups, so few candidates give fewer groups. */
export function groupsFor<Each extends Candidate>(
  candidates: readonly Each[],
  { levels, threat, seed = 1 }: { levels: readonly number[]; threat: Threat; seed?: number },
): { creature: Each; count: number }[][] {
  const [dice, level] = [new SeededDice(seed), sum([...levels]) / levels.length];
  const left = new Map(candidates.map((each) => [each, Math.abs(each.level - level) + CHANCE * dice.fraction()]));
  const groups = SHAPES.map((): { creature: Each; count: number }[] => []);
  for (const [index, place] of FILLED) {
    const { roles, share = 0 } = SHAPES[index]?.[place] ?? {};
    const countOf = ({ role }: Each): number =>
      (STRENGTH[threat] * share * levels.length) / MATCHES[role || "standard"];
    const misfit = ([each, off]: [Each, number]): number =>
      off + (roles?.includes(each.role) ? 0 : OTHER_ROLE) + (countOf(each) < FEWEST ? 2 * OTHER_ROLE : 0);
    const [creature] = [...left].toSorted((a, b) => misfit(a) - misfit(b))[0] ?? [];
    if (!roles || !creature) continue;
    left.delete(creature);
    groups[index]?.push({ creature, count: Math.max(1, Math.round(countOf(creature))) });
  }
  return groups.filter(({ length }) => length);
}
