// An action in simulated fights: what is left of it, and what can be worked out before the first.
import type { Addend } from "../conditions.ts";
import { meanDamage } from "../damage.ts";
import { STATS, type Stat } from "../names.ts";
import type { Chances, ChanceTables } from "./chances.ts";
import type { FightAction, Fighter, FightRoll } from "./fighter.ts";

export type Adds = Record<Addend, number>;

export const nothingAdded = (): Adds => ({
  tests: 0,
  saves: 0,
  checks: 0,
  attacks: 0,
  spells: 0,
  damage: 0,
  defense: 0,
  moment: 0,
});

export const defenseIn = ({ defense, moment }: Adds): number => defense + moment;

const isStat = (against: unknown): against is Stat => STATS.some((stat) => stat === against);

function difficultyOf({ defenses, tests }: Fighter, { against }: FightRoll): number {
  if (typeof against === "number") return against;
  return isStat(against) ? defenses[against] : tests[against];
}

export class Move {
  declare readonly action: FightAction;
  declare readonly meanDamage: number;
  /** Its roll is held against a defense. */
  declare readonly isAimed: boolean;
  /** The chance of a critical success. */
  declare readonly critical: number;
  used = 0;
  usedThisRound = 0;
  readonly #chances: Chances | undefined;
  /** Its lead over each fighter, as they were read. */
  readonly #leads: number[];
  /** The target's side is a test too. */
  readonly #isContest: boolean;
  /** 1 for each addend that counts for its roll. */
  readonly #counts = nothingAdded();

  constructor(action: FightAction, everybody: readonly Fighter[], tables: ChanceTables) {
    const { roll, damage } = action;
    this.action = action;
    this.meanDamage = damage ? meanDamage(damage.formula) : 0;
    this.isAimed = isStat(roll?.against);
    this.#chances = roll && (roll.opposed ? tables.test : tables.check(roll.skillRanks));
    this.critical = this.#chances?.critical ?? 0;
    this.#leads = roll ? everybody.map((target) => roll.modifier - difficultyOf(target, roll)) : [];
    this.#isContest = roll !== undefined && roll.opposed && typeof roll.against !== "number";
    for (const addend of roll?.addends ?? []) this.#counts[addend] = 1;
  }

  /** What these additions come to on its roll. */
  bonusIn({ tests, saves, checks, attacks, spells }: Adds): number {
    const counts = this.#counts;
    return (
      (counts.tests ? tests : 0) +
      (counts.saves ? saves : 0) +
      (counts.checks ? checks : 0) +
      (counts.attacks ? attacks : 0) +
      (counts.spells ? spells : 0)
    );
  }

  /** The bonus is what its user's effects have added to it since they were read. */
  chanceAgainst({ index, added }: { index: number; added: Adds }, bonus: number): number {
    if (!this.#chances) return 1;
    const resistance = (this.isAimed ? defenseIn(added) : 0) + (this.#isContest ? added.tests : 0);
    return this.#chances.at((this.#leads[index] ?? 0) + bonus - resistance);
  }
}
