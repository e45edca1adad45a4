// Messages revive rolls by class name, so these names are stored data: never rename them.
import { formatFormula, type Pool } from "../rules/index.ts";

const plus = (value: number): string => (value === 0 ? "" : ` ${value < 0 ? "-" : "+"} ${Math.abs(value)}`);

/** A roll whose pools can be read back in the order in which they were written. */
class PoolRoll extends foundry.dice.Roll {
  facesOf(pool: number): number[] {
    return this.dice[pool]?.values ?? [];
  }
}

/** Action dice against resistance dice. Its total is the plain margin, once the DL is known. */
export class TestRoll extends PoolRoll {
  /** A group's shared resistance roll is not rolled again: its sum comes as part of `difficulty`. */
  static of(dice: number, modifier: number, difficulty: number, resisted: boolean): TestRoll {
    return new this(`${dice}d6${plus(modifier)}${resisted ? ` - ${dice}d6` : ""}${plus(-difficulty)}`);
  }

  get actionDice(): number[] {
    return this.facesOf(0);
  }

  get resistanceDice(): number[] {
    return this.facesOf(1);
  }
}

/** A major action: 3d6, a d3 for each skill rank, and the modifiers. */
export class CheckRoll extends PoolRoll {
  static of(ranks: number, modifier: number): CheckRoll {
    return new this(`3d6${ranks ? ` + ${ranks}d3` : ""}${plus(modifier)}`);
  }

  get actionDice(): number[] {
    return this.facesOf(0);
  }

  get skillDice(): number[] {
    return this.facesOf(1);
  }
}

export class DamageRoll extends PoolRoll {
  static of(pools: Pool[], flat: number): DamageRoll {
    return new this(formatFormula({ pools, flat }));
  }
}

export const ROLL_CLASSES = [TestRoll, CheckRoll, DamageRoll];
