import type { Data } from "../../shared/protocol.ts";
import { CONFIG } from "../config.ts";
import { only, unavailable } from "../guard.ts";
import { seat } from "../state.ts";
import { deepClone, escapeHTML, getProperty } from "../utils.ts";
import { fulfill, registerResult } from "./fulfillment.ts";
import { diceAmong, type Die, type EvaluateOptions, OperatorTerm, parseFormula, RollTerm, totalOf } from "./terms.ts";

export interface RollData {
  class: string;
  options: Data;
  dice: Data[];
  formula: string;
  terms: Data[];
  total: number | undefined;
  evaluated: boolean;
}

interface RenderOptions {
  flavor?: string;
  isPrivate?: boolean;
}

interface MessageOptions {
  create?: boolean;
  rollMode?: string;
  messageMode?: string;
}

type ModeAppliers = Record<"applyRollMode" | "applyMode", (data: Data, mode?: string) => void>;

interface Handlebars {
  handlebars: { renderTemplate(path: string, data: object): Promise<string> };
}

export class Roll {
  /** Foundry's own is drawn here without a file. */
  static CHAT_TEMPLATE = "templates/dice/roll.hbs";

  data: Data;
  options: Data;
  terms: RollTerm[];
  _formula: string;
  _total: number | undefined;
  _evaluated = false;

  constructor(formula = "", data: Data = {}, options: Data = {}) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string.");
    this.data = data;
    this.options = options;
    this.terms = parseFormula(Roll.replaceFormulaData(formula, data, { missing: "0" }));
    this._formula = this.formula;
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new (CONFIG.Dice.rolls[0] ?? Roll)(formula, data, options);
  }

  static replaceFormulaData(formula: string, data: Data, { missing }: { missing?: string } = {}): string {
    return formula.replace(/@([\w.-]+)/g, (match, path: string) => {
      const value = getProperty(data, path) as string | number | null | undefined;
      return String(value ?? missing ?? match).trim();
    });
  }

  static validate(formula: string): boolean {
    try {
      new this(formula.replace(/@[\w.-]+/g, "1")).evaluateSync({ minimize: true });
      return true;
    } catch {
      return false;
    }
  }

  static fromData(data: RollData): Roll {
    const Class = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!Class) throw new Error(`The roll class ${data.class} is not in CONFIG.Dice.rolls.`);
    if (Class !== this) return Class.fromData(data);
    const roll = new this(data.formula, {}, deepClone(data.options));
    roll.terms = data.terms.map((term) => RollTerm.fromData(term));
    return data.evaluated ? Object.assign(roll, { _total: data.total, _evaluated: true }) : roll;
  }

  /** The roll is evaluated if its terms are. */
  static fromTerms(terms: RollTerm[], options: Data = {}): Roll {
    const operands = terms.filter((term) => !(term instanceof OperatorTerm));
    const states = new Set(operands.map((term) => term._evaluated));
    if (states.size > 1) throw new Error("A roll's terms must be all evaluated, or none.");
    const roll = new this(terms.map(({ formula }) => formula).join(""), {}, options);
    roll.terms = terms;
    return states.has(true) ? roll._settle() : roll;
  }

  /** How a module hands over a physical die's face. */
  static registerResult(method: string, denomination: string, result: number): boolean {
    return registerResult(method, denomination, result);
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as RollData);
  }

  get formula(): string {
    return this.terms
      .map(({ formula }) => formula)
      .join("")
      .trim();
  }

  get result(): string {
    return this.terms
      .map(({ total }) => total)
      .join("")
      .trim();
  }

  get total(): number | undefined {
    return this._total;
  }

  get dice(): Die[] {
    return diceAmong(this.terms);
  }

  get isDeterministic(): boolean {
    return this.terms.every((term) => term.isDeterministic);
  }

  async evaluate(options: EvaluateOptions = {}): Promise<this> {
    if ("async" in options) unavailable("The async option of Roll#evaluate");
    // Yielding first makes a forgotten `await` show.
    await Promise.resolve();
    const { allowInteractive = true, minimize, maximize } = options;
    if (allowInteractive && !minimize && !maximize && !this._evaluated) await fulfill(this.dice);
    return this._roll(this.terms, options);
  }

  /** Only the formula, the data and the options carry over. The terms' own options do not. */
  clone(): this {
    return new (this.constructor as typeof Roll)(this._formula, this.data, this.options) as this;
  }

  reroll(options: EvaluateOptions = {}): Promise<this> {
    return this.clone().evaluate(options);
  }

  resetFormula(): string {
    return (this._formula = this.formula);
  }

  evaluateSync(options: EvaluateOptions = {}): this {
    if (options.minimize || options.maximize || this.isDeterministic) return this._roll(this.terms, options);
    if (options.strict ?? true) throw new Error("This roll has dice, and cannot be evaluated synchronously.");
    return this._roll(
      this.terms.filter((term) => term.isDeterministic),
      options,
    );
  }

  toJSON(): RollData {
    const { options, _formula: formula, _total: total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }

  async toMessage(data: Data = {}, options: MessageOptions = {}): Promise<unknown> {
    if ("rollMode" in options) only(13, "The rollMode option");
    if ("messageMode" in options) only(14, "The messageMode option");
    const Message = CONFIG.ChatMessage.documentClass as typeof CONFIG.ChatMessage.documentClass & ModeAppliers;
    const audience: Data = {};
    Message[seat.generation === 13 ? "applyRollMode" : "applyMode"](audience, options.rollMode ?? options.messageMode);
    if (!this._evaluated) await this.evaluate({ allowInteractive: !audience.blind });
    const source = { content: String(this.total), sound: CONFIG.sounds.dice, ...data, ...audience, rolls: [this] };
    return (options.create ?? true) ? Message.create(source) : new Message(source).toObject();
  }

  async getTooltip(): Promise<string> {
    const sections = this.dice.map(({ expression, total, faces, results }) => {
      const header = `<span class="part-formula">${expression}</span> <span class="part-total">${total}</span>`;
      const dice = results
        .map(({ result, active }) => `<li class="roll die d${faces}${active ? "" : " discarded"}">${result}</li>`)
        .join("");
      return `<section class="tooltip-part"><header class="part-header">${header}</header><ol class="dice-rolls">${dice}</ol></section>`;
    });
    return `<div class="dice-tooltip">${sections.join("")}</div>`;
  }

  async render(options: RenderOptions = {}) {
    if (!this._evaluated) await this.evaluate();
    const context = await this._prepareChatRenderContext(options);
    const template = (this.constructor as typeof Roll).CHAT_TEMPLATE;
    if (template !== Roll.CHAT_TEMPLATE)
      return (seat.half.applications as Handlebars).handlebars.renderTemplate(template, context);
    const flavor = context.flavor ? `<div class="dice-flavor">${escapeHTML(context.flavor)}</div>` : "";
    const formula = `<div class="dice-formula">${escapeHTML(context.formula)}</div>`;
    const total = `<h4 class="dice-total">${escapeHTML(context.total)}</h4>`;
    return `<div class="dice-roll">${flavor}<div class="dice-result">${formula}${context.tooltip}${total}</div></div>`;
  }

  protected async _prepareChatRenderContext({ flavor, isPrivate = false }: RenderOptions = {}) {
    if (isPrivate) return { formula: "???", flavor: null, tooltip: "", total: "?" };
    const tooltip = await this.getTooltip();
    return { formula: this._formula, flavor: flavor ?? this.options.flavor, tooltip, total: this.total };
  }

  private _roll(terms: RollTerm[], options: EvaluateOptions): this {
    if (this._evaluated) throw new Error("This roll has already been evaluated, and is immutable.");
    for (const term of terms) if (!term._evaluated) term.evaluate(options);
    return this._settle();
  }

  private _settle(): this {
    this._evaluated = true;
    this._total = totalOf(this.terms);
    return this;
  }
}
