import { t } from "../i18n.ts";
import { readOptionalWhole } from "../input.ts";
import { actionPools } from "../rules/formula.ts";
import { formatFormula, MAX_DICE, resolveCheck, type CheckResult } from "../rules/index.ts";
import { CHECK_DICE } from "../rules/names.ts";
import { ruleOptions } from "../settings.ts";
import { ActionRoll, readActionTerms, type ActionTerms, type Given, type GivenTerms } from "./action-roll.ts";
import { termsShowing } from "./game-roll.ts";

export interface CheckTerms extends ActionTerms {
  skillRanks: number;
  target: number | null;
}

const formulaOf = ({ skillRanks, modifier }: CheckTerms): string =>
  formatFormula({ pools: actionPools(CHECK_DICE, skillRanks), flat: modifier });

/** A major action: 3d6, a d3 for each skill rank, and the modifiers, against a target number. */
export class CheckRoll extends ActionRoll<CheckTerms> {
  /** For macros: reads what it is given, and plays by the world's rules. */
  static from(given: GivenTerms & { skillRanks?: Given; target?: Given }): CheckRoll {
    return this.of({
      ...readActionTerms(given, false),
      skillRanks: readOptionalWhole(given.skillRanks, t("Field.skill"), { min: 0, max: MAX_DICE }) ?? 0,
      target: readOptionalWhole(given.target, t("Field.target")),
      rules: ruleOptions(),
    });
  }

  static of(terms: CheckTerms): CheckRoll {
    return new this(formulaOf(terms), {}, { ...terms });
  }

  /** The roll that showed these faces. */
  static showing(terms: CheckTerms, faces: { actionDice: number[]; skillDice: number[] }): CheckRoll {
    return this.fromTerms(termsShowing(formulaOf(terms), [faces.actionDice, faces.skillDice]), { ...terms });
  }

  get skillDice(): number[] {
    return this.facesOf(1);
  }

  protected override get against() {
    return { label: t("Field.target"), number: this.options.target ?? null };
  }

  protected override resolve(modifier: number, target: number): CheckResult {
    const { actionDice, skillDice } = this;
    return resolveCheck({ actionDice, skillDice, modifier, target, cool: this.options.cool }, this.options.rules);
  }
}
