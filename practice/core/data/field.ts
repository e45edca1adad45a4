import { deepClone, isPlain, readChange } from "../../shared/objects.ts";
import type { Data } from "../../shared/protocol.ts";
import { seat } from "../state.ts";
import { unavailable } from "../guard.ts";
import type { DataModel } from "./model.ts";

export interface CleanOptions {
  partial?: boolean;
  source?: Data;
}

class ValidationFailure {
  constructor(readonly message: string) {}

  asError(): Error {
    return new Error(this.message);
  }
}

/** Each class of field builds its defaults from its parent's, and a seat makes thousands of fields as it starts. */
const defaults = new Map<typeof DataField, [string, unknown][]>();

function defaultsOf(Field: typeof DataField): [string, unknown][] {
  if (!defaults.has(Field)) defaults.set(Field, Object.entries(Field._defaults));
  return defaults.get(Field)!;
}

export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare readonly: boolean;
  declare label: string;
  declare hint: string;
  name?: string;
  parent?: DataField;

  constructor(readonly options: Data = {}) {
    if ("persisted" in options && seat.generation === 13) unavailable("The field option persisted");
    for (const [key, fallback] of defaultsOf(this.constructor as typeof DataField)) {
      (this as unknown as Data)[key] = key in options ? options[key] : fallback;
    }
  }

  static get _defaults(): Data {
    return { required: false, nullable: false, initial: undefined, readonly: false, label: "", hint: "" };
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source?: Data): unknown {
    if (typeof this.initial === "function") return (this.initial as (source?: Data) => unknown)(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this._emptyValue() : undefined;
  }

  clean(value: unknown, options: CleanOptions = {}): unknown {
    if (value === null && this.nullable) return null;
    if (value === null || value === undefined) return this.getInitialValue(options.source);
    return this._cleanType(this._cast(value), options);
  }

  validate(value: unknown, options: CleanOptions = {}): ValidationFailure | undefined {
    try {
      if (value === undefined && this.required) throw new Error("may not be undefined");
      if (value === null && !this.nullable) throw new Error("may not be null");
      if (value === undefined || value === null) return undefined;
      this._validateType(value, options);
      const custom = this.options.validate as ((value: unknown, options: object) => unknown) | undefined;
      if (custom?.(value, options) === false) throw new Error((this.options.validationError as string) ?? "is invalid");
      return undefined;
    } catch (error) {
      return new ValidationFailure((error as Error).message);
    }
  }

  initialize(value: unknown, _model?: DataModel): unknown {
    return value;
  }

  toObject(value: unknown): unknown {
    return deepClone(value);
  }

  /** Gives nested models their turn to migrate. */
  _migrateValue(_value: unknown, _source: Data): void {}

  _getField(path: string[]): DataField | undefined {
    return path.length === 0 ? this : undefined;
  }

  protected _emptyValue(): unknown {
    return this.nullable ? null : undefined;
  }

  protected _cast(value: unknown): unknown {
    return value;
  }

  protected _cleanType(value: unknown, _options: CleanOptions): unknown {
    return value;
  }

  protected _validateType(_value: unknown, _options: CleanOptions): void {}
}

export function adopt(parent: DataField, field: DataField, name: string): DataField {
  if (!(field instanceof DataField)) throw new Error(`"${name}" is not a DataField.`);
  if (field.parent) throw new Error(`The field "${name}" already belongs to another parent.`);
  return Object.assign(field, { parent, name });
}

export function check(field: DataField, name: string | number, value: unknown, options: CleanOptions): void {
  const failure = field.validate(value, options);
  if (failure) throw new Error(`${name}: ${failure.message}`);
}

export function sourceOf(value: unknown): unknown {
  const model = value as Partial<DataModel> | null | undefined;
  return typeof model?.toObject === "function" ? model.toObject() : value;
}

export class SchemaField extends DataField {
  readonly fields: Record<string, DataField> = {};

  constructor(fields: Record<string, DataField>, options: Data = {}) {
    super(options);
    for (const [name, field] of Object.entries(fields)) this.fields[name] = adopt(this, field, name);
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  [Symbol.iterator](): Iterator<DataField> {
    return this.values().values();
  }

  values(): DataField[] {
    return Object.values(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path: string | string[]): DataField | undefined {
    return this._getField(typeof path === "string" ? path.split(".") : path);
  }

  override _getField([name, ...rest]: string[]): DataField | undefined {
    return name === undefined ? this : this.get(name)?._getField(rest);
  }

  override initialize(value: unknown, model?: DataModel): unknown {
    if (!isPlain(value)) return value;
    const prepared: Data = {};
    for (const name in this.fields) prepared[name] = this.fields[name]?.initialize(value[name], model);
    return prepared;
  }

  override toObject(value: unknown): unknown {
    if (!value) return value;
    return Object.fromEntries(this.entries().map(([name, field]) => [name, field.toObject((value as Data)[name])]));
  }

  override _migrateValue(value: unknown): void {
    if (isPlain(value)) for (const [name, field] of this.entries()) field._migrateValue(value[name], value);
  }

  protected override _emptyValue(): unknown {
    return this._cleanType({}, {});
  }

  protected override _cast(value: unknown): unknown {
    const source = sourceOf(value);
    return isPlain(source) ? source : {};
  }

  protected override _cleanType(value: unknown, options: CleanOptions): Data {
    const data = value as Data;
    const inner = { ...options, source: options.source ?? data };
    for (const [key, raw] of Object.entries(data)) {
      const { name, how } = readChange(key, raw);
      const field = this.get(name);
      if (!field) delete data[key];
      else if (options.partial && how === "merge" && raw !== undefined) data[key] = field.clean(raw, inner);
    }
    if (!options.partial) for (const [name, field] of this.entries()) data[name] = field.clean(data[name], inner);
    return data;
  }

  protected override _validateType(value: unknown, options: CleanOptions): void {
    if (!isPlain(value)) throw new Error("must be an object");
    for (const [name, field] of this.entries()) {
      if (!options.partial || name in value) check(field, name, value[name], options);
    }
  }
}
