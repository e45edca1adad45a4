import { deepClone, isId, isPlain, readChange } from "../../shared/objects.ts";
import type { Data } from "../../shared/protocol.ts";
import { adopt, check, type CleanOptions, DataField, SchemaField, sourceOf } from "./field.ts";
import type { DataModel } from "./model.ts";

export { DataField, SchemaField };

type Choices = unknown[] | Data | (() => unknown[] | Data);

function checkChoice(choices: Choices | undefined, value: string | number): void {
  const list = typeof choices === "function" ? choices() : choices;
  if (!list || (Array.isArray(list) ? list.includes(value) : Object.hasOwn(list, value))) return;
  throw new Error(`${value} is not a valid choice`);
}

export class BooleanField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, initial: false };
  }

  protected override _cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }

  protected override _validateType(value: unknown): void {
    if (typeof value !== "boolean") throw new Error("must be a boolean");
  }
}

export class NumberField extends DataField {
  declare min?: number;
  declare max?: number;
  declare step?: number;
  declare integer: boolean;
  declare positive: boolean;
  declare choices?: Choices;

  constructor(options: Data = {}) {
    super(options);
    if (this.choices && !("nullable" in options)) this.nullable = false;
  }

  static override get _defaults(): Data {
    const limits = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...limits, nullable: true, integer: false, positive: false };
  }

  protected override _cast(value: unknown): number | null {
    return value === "" && this.nullable ? null : Number(value);
  }

  protected override _cleanType(value: unknown): unknown {
    if (typeof value !== "number") return value;
    let number = this.integer ? Math.round(value) : value;
    if (this.step) number = Number((Math.round(number / this.step) * this.step).toFixed(8));
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }

  protected override _validateType(value: unknown): void {
    if (typeof value !== "number" || !Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.integer && !Number.isInteger(value)) throw new Error("must be an integer");
    if (this.positive && value <= 0) throw new Error("must be positive");
    if (value < (this.min ?? -Infinity) || value > (this.max ?? Infinity)) throw new Error("is out of range");
    checkChoice(this.choices, value);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;
  declare choices?: Choices;

  constructor(options: Data = {}) {
    super(options);
    if (this.choices && !("blank" in options)) this.blank = false;
  }

  static override get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true, choices: undefined };
  }

  override clean(value: unknown, options?: CleanOptions): unknown {
    const text = typeof value === "string" && this.trim ? value.trim() : value;
    if (text !== "" || this.blank) return super.clean(text, options);
    return this.nullable ? null : text;
  }

  protected override _emptyValue(): unknown {
    return this.blank ? "" : super._emptyValue();
  }

  protected override _cast(value: unknown): string {
    return String(value);
  }

  protected override _validateType(value: unknown): void {
    if (typeof value !== "string") throw new Error("must be a string");
    if (value === "" && !this.blank) throw new Error("may not be a blank string");
    if (value !== "") this._validateText(value);
  }

  protected _validateText(text: string): void {
    checkChoice(this.choices, text);
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
}

class ReferenceField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, nullable: true, blank: false, initial: null };
  }
}

const EXTENSIONS: Record<string, RegExp> = {
  IMAGE: /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i,
  VIDEO: /\.(m4v|mp4|ogv|webm)(\?.*)?$/i,
};

export class FilePathField extends ReferenceField {
  declare categories: string[];

  constructor(options: Data = {}) {
    super(options);
    if (this.categories.length === 0) throw new Error("A FilePathField needs categories.");
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: false, categories: [] };
  }

  protected override _validateText(path: string): void {
    if (!this.categories.some((name) => EXTENSIONS[name]?.test(path))) throw new Error("has no valid file extension");
  }
}

export class DocumentIdField extends ReferenceField {
  protected override _cast(value: unknown): string {
    return (value as { _id?: string })._id ?? String(value);
  }

  protected override _validateText(id: string): void {
    if (!isId(id)) throw new Error("must be 16 letters and digits");
  }
}

const UUID =
  /^(Compendium\.[\w-]+\.[\w-]+\.)?([A-Z][A-Za-z]+)\.[A-Za-z0-9]{16}(?:\.([A-Z][A-Za-z]+)\.[A-Za-z0-9]{16})*$/;

/** Foundry also takes a compendium's UUID from before version 11, which names no type. */
export class DocumentUUIDField extends ReferenceField {
  declare type?: string;

  static override get _defaults(): Data {
    return { ...super._defaults, type: undefined };
  }

  protected override _validateText(uuid: string): void {
    if (/^Compendium(\.[\w-]+){2}\.[A-Za-z0-9]{16}$/.test(uuid)) return;
    const [, , primary, embedded] = UUID.exec(uuid) ?? [];
    if (!primary) throw new Error("must be a document's UUID");
    if (this.type && this.type !== (embedded ?? primary)) throw new Error(`must be the UUID of a ${this.type}`);
  }
}

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  override initialize(value: unknown, _model?: DataModel): unknown {
    return deepClone(value);
  }

  protected override _emptyValue(): unknown {
    return {};
  }

  protected override _cast(value: unknown): unknown {
    const source = sourceOf(value);
    return isPlain(source) ? source : {};
  }

  protected override _validateType(value: unknown, _options: CleanOptions): void {
    if (!isPlain(value)) throw new Error("must be an object");
  }
}

/** `getField` finds no entry by its key: dnd5e's MappingField has to add that. */
export class TypedObjectField extends ObjectField {
  readonly element: DataField;

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = adopt(this, element, "element");
  }

  override initialize(value: unknown, model?: DataModel): unknown {
    return mapEntries(value, (inner) => this.element.initialize(inner, model));
  }

  override toObject(value: unknown): unknown {
    return mapEntries(value, (inner) => this.element.toObject(inner));
  }

  protected override _cleanType(value: unknown, options: CleanOptions): Data {
    const data = value as Data;
    for (const [key, raw] of Object.entries(data)) {
      if (readChange(key, raw).how === "merge") data[key] = this.element.clean(raw, options);
    }
    return data;
  }

  protected override _validateType(value: unknown, options: CleanOptions): void {
    super._validateType(value, options);
    for (const [key, inner] of Object.entries(value as Data)) check(this.element, key, inner, options);
  }
}

function mapEntries(value: unknown, make: (inner: unknown) => unknown): unknown {
  return isPlain(value) ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, make(inner)])) : value;
}

export class ArrayField extends DataField {
  declare min: number;
  declare max: number;
  readonly element: DataField;

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = adopt(this, element, "element");
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  override initialize(value: unknown, model?: DataModel): unknown {
    return Array.isArray(value) ? value.map((inner) => this.element.initialize(inner, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return value ? Array.from(value as unknown[], (inner) => this.element.toObject(inner)) : value;
  }

  override _getField([key, ...rest]: string[]): DataField | undefined {
    if (key === undefined) return this;
    return this.element._getField(key === "element" ? rest : [key, ...rest]);
  }

  protected override _emptyValue(): unknown {
    return [];
  }

  protected override _cast(value: unknown): unknown[] {
    if (Array.isArray(value) || value instanceof Set) return [...(value as unknown[])];
    if (!isPlain(value)) return [value];
    const list: unknown[] = [];
    for (const [key, inner] of Object.entries(value)) if (/^\d+$/.test(key)) list[Number(key)] = inner;
    return Array.from(list);
  }

  protected override _cleanType(value: unknown, options: CleanOptions): unknown {
    return (value as unknown[]).map((inner) => this.element.clean(inner, { ...options, partial: false }));
  }

  protected override _validateType(value: unknown, options: CleanOptions): void {
    if (!Array.isArray(value)) throw new Error("must be an array");
    if (value.length < this.min || value.length > this.max) throw new Error("has too few or too many elements");
    value.forEach((inner, index) => check(this.element, index, inner, { ...options, partial: false }));
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model?: DataModel): unknown {
    return Array.isArray(value) ? new Set(super.initialize(value, model) as unknown[]) : value;
  }
}
