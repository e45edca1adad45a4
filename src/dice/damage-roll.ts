import { t } from "../i18n.ts";
import { isBlank, readFormula } from "../input.ts";
import { Refusal } from "../refusal.ts";
import { criticalPools, formatFormula, hitDamage, MAX_DICE, type Formula } from "../rules/index.ts";
import { GameRoll, termsShowing } from "./game-roll.ts";

interface DamageTerms extends Roll.Options {
  /** Without a critical's dice. */
  formula: string;
  critical: boolean;
}

export type Damage = Formula & { critical: boolean };

/** A hit's damage. On a critical, every pool gains one die. */
export class DamageRoll extends GameRoll<DamageTerms> {
  /** For macros: reads what it is given. */
  static from({
    formula,
    critical,
    data,
  }: {
    formula: string | number;
    critical?: boolean;
    data?: object;
  }): DamageRoll {
    if (isBlank(formula))
      throw new Refusal("formula.unreadable", { field: t("Field.damage"), typed: "", max: MAX_DICE });
    return this.of({ ...readFormula(formula, undefined, data), critical: Boolean(critical) });
  }

  static of({ pools, flat, critical }: Damage): DamageRoll {
    const terms: DamageTerms = { formula: formatFormula({ pools, flat }), critical };
    return new this(formatFormula({ pools: critical ? criticalPools(pools) : pools, flat }), {}, { ...terms });
  }

  /** The roll that showed these faces, pool by pool. */
  static showing(damage: Damage, faces: number[][]): DamageRoll {
    const { formula, options } = this.of(damage);
    return this.fromTerms(termsShowing(formula, faces), options);
  }

  get critical(): boolean {
    return this.options.critical ?? false;
  }

  override get total(): number | undefined {
    const sum = super.total;
    return this._evaluated && sum !== undefined && this.options.formula ? hitDamage(sum) : sum;
  }
}
