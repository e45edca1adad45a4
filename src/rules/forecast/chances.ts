// The exact odds of a roll, by how far its modifier is ahead of the number to beat.
//
// A simulated roll is one random fraction, and it succeeds if that is below its chance. Dice that beat one number beat
// every lower one too, so the same fraction serves for several targets, or for a defense that a reaction has raised.
import { checkOdds, testOdds } from "../odds.ts";
import type { RuleOptions } from "../options.ts";

/** No dice make up for this much, so only a critical decides a roll that is further behind or ahead. */
const DECISIVE = 100;

export class Chances {
  /** The chance of a critical success. */
  declare readonly critical: number;
  readonly #known = new Float64Array(2 * DECISIVE + 1).fill(-1);
  readonly #oddsAt: (lead: number) => number;

  constructor(oddsAt: (lead: number) => number) {
    this.#oddsAt = oddsAt;
    this.critical = this.at(-DECISIVE);
  }

  at(lead: number): number {
    const index = Math.max(-DECISIVE, Math.min(DECISIVE, lead)) + DECISIVE;
    const known = this.#known[index] ?? -1;
    return known >= 0 ? known : (this.#known[index] = this.#oddsAt(index - DECISIVE));
  }
}

/** Exact odds are slow to work out, so all rolls of one kind share theirs. */
export class ChanceTables {
  declare readonly test: Chances;
  declare readonly helplessTest: Chances;
  readonly #checks: Chances[] = [];

  constructor(options: Partial<RuleOptions>) {
    this.test = new Chances((modifier) => testOdds({ modifier, difficulty: 0 }, options));
    this.helplessTest = new Chances((modifier) => testOdds({ modifier, difficulty: 0, helpless: true }, options));
  }

  check(skillRanks: number): Chances {
    return (this.#checks[skillRanks] ??= new Chances((modifier) => checkOdds({ skillRanks, modifier, target: 0 })));
  }
}
