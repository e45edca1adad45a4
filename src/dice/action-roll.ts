import { templatePath } from "../constants.ts";
import { seesNumbers } from "../data/gate.ts";
import { numeral, signed, t } from "../i18n.ts";
import { readChoice, readOptionalWhole } from "../input.ts";
import {
  coolOptions,
  FULL_GAME,
  type CheckResult,
  type CoolOption,
  type Critical,
  type Outcome,
  type RuleOptions,
  type TestResult,
} from "../rules/index.ts";
import { GameRoll } from "./game-roll.ts";

export interface ActionTerms extends Roll.Options {
  modifier: number;
  cool: CoolOption | null;
  /** The rules in force when it was rolled. */
  rules: Partial<RuleOptions>;
  /** On a card, the id of the attempt that it stands for. */
  attempt?: string;
}

/** A number as a macro passes it. */
export type Given = number | string | null;

export interface GivenTerms {
  modifier?: Given;
  cool?: string | null;
}

export const readActionTerms = (
  { modifier, cool }: GivenTerms,
  opposed: boolean,
): Pick<ActionTerms, "modifier" | "cool"> => ({
  modifier: readOptionalWhole(modifier, t("Field.modifier")) ?? 0,
  cool: readChoice(cool, t("Cool.name"), ["", ...coolOptions(opposed)]) || null,
});

/**
 * What a test and a check share. The number to beat may be hidden from players, so it is in neither the formula nor
 * the total: the margin is the total less that number.
 */
export abstract class ActionRoll<Terms extends ActionTerms> extends GameRoll<Terms> {
  static override CHAT_TEMPLATE = templatePath("dice/action-roll");

  /** The DL or target number. Null until the GM names one. */
  protected abstract get against(): { label: string; number: number | null };

  protected abstract resolve(modifier: number, against: number): TestResult | CheckResult;

  /** Null until there are dice, terms and a number to hold them against. */
  protected resultAgainst(number: number | null): TestResult | CheckResult | null {
    const { modifier } = this.options;
    return modifier === undefined || number === null || !this.actionDice.length ? null : this.resolve(modifier, number);
  }

  get actionDice(): number[] {
    return this.facesOf(0);
  }

  get outcome(): Outcome | null {
    return this.resultAgainst(this.against.number)?.outcome ?? null;
  }

  get margin(): number | null {
    return this.resultAgainst(this.against.number)?.margin ?? null;
  }

  get critical(): Critical {
    return this.resultAgainst(0)?.critical ?? null;
  }

  /** The dice as the rules count them: after the rule of cool, and without a tie die. */
  override get total(): number | undefined {
    return this.resultAgainst(0)?.margin ?? super.total;
  }

  protected override async _prepareChatRenderContext(options: { isPrivate?: boolean } = {}): Promise<object> {
    const context = await super._prepareChatRenderContext(options);
    return options.isPrivate ? context : { ...context, verdict: this.verdictView() };
  }

  protected notes(): string[] {
    const { cool } = this.options;
    const { fixedAction, fixedResistance } = { ...FULL_GAME, ...this.options.rules };
    return cool ? [t(`Cool.option.${cool}`, { value: cool === "fixAction" ? fixedAction : fixedResistance })] : [];
  }

  private verdictView(): object | undefined {
    const { label, number } = this.against;
    const result = this.resultAgainst(number);
    if (!result || number === null) return undefined;
    const { outcome, critical, margin } = result;
    return {
      outcome,
      critical,
      text: t(`Verdict.${critical ? "critical." : ""}roll.${outcome}`),
      margin: seesNumbers() && t("Card.margin", { margin: margin ? signed(margin) : 0 }),
      notes: [...(seesNumbers() ? [`${label} ${numeral(number)}`] : []), ...this.notes()],
    };
  }
}
