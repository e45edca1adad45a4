import { seesNumbers } from "../data/gate.ts";
import { t } from "../i18n.ts";
import { readOptionalWhole } from "../input.ts";
import { plus } from "../rules/formula.ts";
import { resolveTest, type RuleOptions, type TestResult } from "../rules/index.ts";
import { ruleOptions } from "../settings.ts";
import { ActionRoll, readActionTerms, type ActionTerms, type Given, type GivenTerms } from "./action-roll.ts";
import { paintAsResistance, termsShowing } from "./game-roll.ts";

export interface TestTerms extends ActionTerms {
  rules: Partial<RuleOptions> & Pick<RuleOptions, "testDice">;
  difficulty: number | null;
  /** The roll of a Down or Fainted actor. */
  helpless?: boolean;
  /** A contest against one. */
  unopposed?: boolean;
}

interface TestFaces {
  actionDice: number[];
  resistanceDice: number[];
  tieDie: number | null;
}

const TIE_DIE = " + 1d6[tie]";

const formulaOf = ({ rules, modifier }: TestTerms): string =>
  `${rules.testDice}d6${plus(modifier)} - ${rules.testDice}d6`;

function painted<Test extends TestRoll>(roll: Test): Test {
  paintAsResistance(roll.dice[1]);
  return roll;
}

/** Action dice against resistance dice and a DL. On a tie, it rolls its tie die too. */
export class TestRoll extends ActionRoll<TestTerms> {
  /** For macros: reads what it is given, and plays by the world's rules. */
  static from(given: GivenTerms & { difficulty?: Given }): TestRoll {
    const difficulty = readOptionalWhole(given.difficulty, t("Field.difficulty"));
    return this.of({ ...readActionTerms(given, true), difficulty, rules: ruleOptions() });
  }

  static of(terms: TestTerms): TestRoll {
    return painted(new this(formulaOf(terms), {}, { ...terms }));
  }

  /** The roll that showed these faces. */
  static showing(terms: TestTerms, { actionDice, resistanceDice, tieDie }: TestFaces): TestRoll {
    const formula = formulaOf(terms) + (tieDie ? TIE_DIE : "");
    return painted(this.fromTerms(termsShowing(formula, [actionDice, resistanceDice, [tieDie ?? 0]]), { ...terms }));
  }

  get resistanceDice(): number[] {
    return this.facesOf(1);
  }

  get tieDie(): number | null {
    return this.facesOf(2)[0] ?? null;
  }

  protected override get against() {
    return { label: t("Field.difficulty"), number: this.options.difficulty ?? null };
  }

  protected override resolve(modifier: number, difficulty: number): TestResult {
    const { actionDice, resistanceDice, tieDie } = this;
    const { cool, helpless, unopposed, rules } = this.options;
    return resolveTest({ actionDice, resistanceDice, tieDie, modifier, difficulty, cool, helpless, unopposed }, rules);
  }

  protected override notes(): string[] {
    const tied = seesNumbers() && this.tieDie !== null && this.margin === 0 && !this.critical;
    return [...super.notes(), ...(tied ? [t(this.outcome === "success" ? "Card.tieEven" : "Card.tieOdd")] : [])];
  }

  override async evaluate(...args: Parameters<Roll["evaluate"]>): Promise<Roll.Evaluated<this>> {
    const evaluated = await super.evaluate(...args);
    if (this.outcome === "tie") this.addTieDie(await new Roll(`0${TIE_DIE}`).evaluate(...args));
    return evaluated;
  }

  override evaluateSync(...args: Parameters<Roll["evaluateSync"]>): Roll.Evaluated<this> {
    const evaluated = super.evaluateSync(...args);
    if (this.outcome === "tie") this.addTieDie(new Roll(`0${TIE_DIE}`).evaluateSync(...args));
    return evaluated;
  }

  /** `reroll` starts from a clone, which has a tie die only if it ties again. */
  override clone(): this {
    const clone = super.clone();
    if (this.tieDie !== null) clone.terms = clone.terms.slice(0, -2);
    clone.resetFormula();
    return painted(clone);
  }

  private addTieDie({ terms }: Roll): void {
    this.terms.push(...terms.slice(1));
    this.resetFormula();
  }
}
