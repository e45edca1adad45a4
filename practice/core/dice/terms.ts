import type { Data } from "../../shared/protocol.ts";
import { CONFIG } from "../config.ts";
import { deepClone } from "../utils.ts";

interface DieResult {
  result: number;
  active: boolean;
  discarded?: boolean;
}

export interface EvaluateOptions {
  minimize?: boolean;
  maximize?: boolean;
  allowInteractive?: boolean;
  strict?: boolean;
}

const MOST_DICE = 999;

export abstract class RollTerm {
  options: Data & { flavor?: string };
  _evaluated = false;

  constructor({ options = {} }: { options?: Data }) {
    this.options = options;
  }

  static fromData(data: Data): RollTerm {
    const Term = { Die, NumericTerm, OperatorTerm, ParentheticalTerm, StringTerm }[data.class as "Die"];
    if (!Term) throw new Error(`${String(data.class)} is not a kind of roll term.`);
    return Object.assign(new Term(deepClone(data)), { _evaluated: Boolean(data.evaluated) });
  }

  abstract get expression(): string;
  abstract get total(): number | string | undefined;

  get flavor(): string {
    return this.options.flavor ?? "";
  }

  get formula(): string {
    return this.expression + (this.flavor && `[${this.flavor}]`);
  }

  get isDeterministic(): boolean {
    return true;
  }

  evaluate(_options: EvaluateOptions = {}): this {
    if (this._evaluated) throw new Error(`The term ${this.formula} has already been evaluated.`);
    this._evaluated = true;
    return this;
  }

  toJSON(): Data {
    const { _evaluated: evaluated, ...own } = Object.fromEntries<unknown>(Object.entries(this));
    return deepClone({ class: this.constructor.name, evaluated, ...own });
  }
}

class NumericTerm extends RollTerm {
  number: number;

  constructor(data: { number: number; options?: Data }) {
    super(data);
    this.number = data.number;
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  operator: string;

  constructor(data: { operator: string; options?: Data }) {
    super(data);
    this.operator = data.operator;
  }

  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.expression;
  }
}

/** A stray word parses, and fails only when it is evaluated. */
class StringTerm extends RollTerm {
  term: string;

  constructor(data: { term: string; options?: Data }) {
    super(data);
    this.term = data.term;
  }

  get expression(): string {
    return this.term;
  }

  get total(): string {
    return this.term;
  }

  override evaluate(): never {
    throw new Error(`Unresolved StringTerm ${this.term} requested for evaluation.`);
  }
}

export class Die extends RollTerm {
  number: number;
  faces: number;
  modifiers: string[];
  results: DieResult[];

  constructor(data: Partial<Pick<Die, "number" | "faces" | "modifiers" | "results" | "options">> = {}) {
    super(data);
    this.number = data.number ?? 1;
    this.faces = data.faces ?? 6;
    this.modifiers = data.modifiers ?? [];
    this.results = data.results ?? [];
    this._evaluated = this.results.length > 0;
  }

  get expression(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number | undefined {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  override get isDeterministic(): boolean {
    return false;
  }

  override evaluate({ minimize, maximize }: EvaluateOptions = {}, thrown: number[] = []): this {
    if (this.number > MOST_DICE) throw new Error(`A term may roll at most ${MOST_DICE} dice.`);
    super.evaluate();
    const face = () => (maximize ? this.faces : Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces));
    this.results = Array.from({ length: this.number }, (_, index) => ({
      result: thrown[index] ?? (minimize ? 1 : face()),
      active: true,
    }));
    for (const modifier of this.modifiers) {
      const count = Number(modifier.slice(2) || 1);
      const kept = this.results.filter(({ active }) => active).toSorted((a, b) => a.result - b.result);
      if (/^(kl|dh)/.test(modifier)) kept.reverse();
      const dropped = kept.slice(0, modifier.startsWith("k") ? Math.max(kept.length - count, 0) : count);
      for (const die of dropped) Object.assign(die, { active: false, discarded: true });
    }
    return this;
  }
}

export class ParentheticalTerm extends RollTerm {
  terms: RollTerm[];

  constructor(data: { terms: (RollTerm | Data)[]; options?: Data }) {
    super(data);
    this.terms = data.terms.map((term) => (term instanceof RollTerm ? term : RollTerm.fromData(term)));
  }

  get expression(): string {
    return `(${this.terms
      .map(({ formula }) => formula)
      .join("")
      .trim()})`;
  }

  get total(): number {
    return totalOf(this.terms);
  }

  override get isDeterministic(): boolean {
    return this.terms.every((term) => term.isDeterministic);
  }

  override evaluate(options: EvaluateOptions = {}): this {
    for (const term of this.terms) if (!term._evaluated) term.evaluate(options);
    return super.evaluate();
  }

  override toJSON(): Data {
    return { class: "ParentheticalTerm", evaluated: this._evaluated, terms: this.terms.map((term) => term.toJSON()) };
  }
}

export const diceAmong = (terms: RollTerm[]): Die[] =>
  terms.flatMap((term) =>
    term instanceof ParentheticalTerm ? diceAmong(term.terms) : term instanceof Die ? term : [],
  );

/** Products come before sums. */
export function totalOf(terms: RollTerm[]): number {
  const products: number[] = [];
  terms.forEach(({ total }, index) => {
    const before = terms[index - 1];
    const operator = before instanceof OperatorTerm ? before.operator : "+";
    if (typeof total !== "number") return;
    if (operator === "*") products.push(products.pop()! * total);
    else if (operator === "/") products.push(products.pop()! / total);
    else products.push(operator === "-" ? -total : total);
  });
  return products.reduce((sum, product) => sum + product, 0);
}

const OPERAND = /^(?:(\d*)d(\d+)((?:[kd][hl]\d*)*)|(\d+(?:\.\d+)?)|([a-z]+))(?:\[([^[\]]+)\])?$/i;

function parseOperand(text: string): RollTerm | undefined {
  const [matched, count, faces, modifiers = "", number, term, flavor] = OPERAND.exec(text) ?? [];
  const options = flavor ? { flavor } : {};
  if (!matched) return undefined;
  if (term) return new StringTerm({ term, options });
  if (number) return new NumericTerm({ number: Number(number), options });
  const list = modifiers.toLowerCase().match(/[kd][hl]\d*/g) ?? [];
  return new Die({ number: Number(count || 1), faces: Number(faces), modifiers: [...list], options });
}

/** Takes tokens up to the end, or up to the bracket that closes these terms. */
function parseTerms(tokens: string[], formula: string, isInner: boolean): RollTerm[] {
  const terms: RollTerm[] = [];
  let operator = "";
  for (let token = tokens.shift(); token !== (isInner ? ")" : undefined); token = tokens.shift()) {
    const isSign = (token === "+" || token === "-") && !/[*/]/.test(operator);
    const isFactor = (token === "*" || token === "/") && terms.length > 0 && !operator;
    if (isSign) operator = (operator === "-") === (token === "-") ? "+" : "-";
    if (isFactor) operator = token!;
    if (isSign || isFactor) continue;
    const operand =
      token === "(" ? new ParentheticalTerm({ terms: parseTerms(tokens, formula, true) }) : parseOperand(token ?? "");
    if (!operand || (terms.length > 0 && !operator))
      throw new Error(`"${formula}" cannot be parsed at "${token ?? "its end"}".`);
    if (terms.length > 0 || operator === "-") terms.push(new OperatorTerm({ operator }));
    terms.push(operand);
    operator = "";
  }
  if (operator) throw new Error(`"${formula}" ends in an operator.`);
  return terms;
}

export const parseFormula = (formula: string): RollTerm[] =>
  parseTerms([...(formula.match(/[-+*/()]|(?:\[[^\]]*\]|[^-\s+*/()])+/g) ?? [])], formula, false);
