import { applyChanges, deepClone, ForcedReplacement, isPlain, readChange } from "../../shared/objects.ts";
import type { Data } from "../../shared/protocol.ts";
import { only } from "../guard.ts";
import { expandObject } from "../utils.ts";
import { type CleanOptions, type DataField, SchemaField, sourceOf } from "./field.ts";

export interface ModelContext {
  parent?: DataModel | null;
  pack?: string | null;
  strict?: boolean;
  /** The data is this model's share of its parent's source, and has been cleaned there. */
  shared?: boolean;
  dropInvalidEmbedded?: boolean;
}

export interface UpdateOptions {
  dryRun?: boolean;
  diff?: boolean;
  recursive?: boolean;
}

interface ValidateOptions {
  changes?: Data;
  strict?: boolean;
  clean?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

export function rejectOldOperators(changes: Data): void {
  for (const [key, value] of Object.entries(changes)) {
    if (/^(-=|==)/.test(key)) only(13, `The update key "${key}"`);
    if (isPlain(value)) rejectOldOperators(value);
  }
}

/** The part of an update that matters, holding the cleaned values. */
function difference(changes: Data, before: Data, after: Data, all: boolean): Data {
  const diff: Data = {};
  for (const [key, raw] of Object.entries(changes)) {
    const { name, how, value } = readChange(key, raw);
    const [old, now] = [before[name], after[name]];
    if (now === undefined) {
      if (how === "delete" && old !== undefined) diff[key] = raw;
    } else if (how === "merge" && isPlain(value) && isPlain(old) && isPlain(now)) {
      const inner = difference(value, old, now, all);
      if (Object.keys(inner).length > 0) diff[key] = inner;
    } else if (all || JSON.stringify(old) !== JSON.stringify(now)) {
      const copy = deepClone(now);
      diff[how === "delete" ? name : key] = raw instanceof ForcedReplacement ? new ForcedReplacement(copy) : copy;
    }
  }
  return diff;
}

export class DataModel {
  declare _source: Data;
  declare parent: DataModel | null;

  constructor(data: object = {}, context: ModelContext = {}) {
    const source = context.shared ? data : this._initializeSource(expandObject(sourceOf(data) as Data), context);
    Object.defineProperties(this, {
      _source: { value: source, writable: true },
      parent: { value: context.parent ?? null },
    });
    this._configure(context);
    if (!context.shared) this.validate({ strict: context.strict ?? true });
    this._initialize(context);
  }

  static LOCALIZATION_PREFIXES: string[] = [];

  static defineSchema(): Record<string, DataField> {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    if (!schemas.has(this)) schemas.set(this, new SchemaField(this.defineSchema()));
    return schemas.get(this) as SchemaField;
  }

  static migrateData(source: Data): Data {
    this.schema._migrateValue(source);
    return source;
  }

  static migrateDataSafe(source: Data): Data {
    if (this.migrateData(source) !== source) throw new Error(`${this.name}.migrateData must return its argument.`);
    return source;
  }

  static cleanData(source: Data = {}, options: CleanOptions = {}): Data {
    return this.schema.clean(source, options) as Data;
  }

  static validateJoint(_source: Data): void {}

  static fromSource<T>(this: new (data: object, context: ModelContext) => T, source: Data, context = {}): T {
    return new this(source, { strict: false, ...context });
  }

  get schema(): SchemaField {
    return (this.constructor as typeof DataModel).schema;
  }

  validate({ changes = this._source, strict = true, clean = false }: ValidateOptions = {}): boolean {
    const partial = changes !== this._source;
    if (clean) this.schema.clean(changes, { partial, source: this._source });
    const failure = this.schema.validate(partial ? this._preview(changes) : changes, {
      partial,
      source: { ...this._source, ...changes },
    });
    if (failure && strict) throw new Error(`${this.constructor.name} validation errors: ${failure.message}`);
    if (!failure && !partial) (this.constructor as typeof DataModel).validateJoint(changes);
    return !failure;
  }

  updateSource(update: Data = {}, { dryRun = false, diff = true, recursive = true }: UpdateOptions = {}): Data {
    let changes = expandObject(update);
    rejectOldOperators(changes);
    if (!recursive) changes = Object.fromEntries(Object.entries(changes).map(this._forceReplacement));
    const after = this._preview(changes);
    this.validate({ changes: after });
    (this.constructor as typeof DataModel).validateJoint({ ...this._source, ...after });
    const result = difference(changes, this._source, after, !diff);
    if (!dryRun) {
      Object.assign(this._source, after);
      this.reset();
    }
    return result;
  }

  reset(): void {
    this._initialize();
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : (this.schema.toObject(this) as Data);
  }

  toJSON(): Data {
    return this.toObject();
  }

  protected _initializeSource(data: Data, _context: ModelContext): Data {
    const Model = this.constructor as typeof DataModel;
    return Model.cleanData(Model.migrateDataSafe(data));
  }

  protected _configure(_context: ModelContext): void {}

  protected _initialize(_context: ModelContext = {}): void {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(this._source[name], this);
      // Assignment throws when a subclass has a getter of the same name, as it does in Foundry.
      if (typeof value !== "function") (this as unknown as Data)[name] = value;
      else Object.defineProperty(this, name, { get: value as () => unknown, configurable: true });
    }
  }

  /** The top-level fields that an update touches, as they would be after it. */
  private _preview(changes: Data): Data {
    const names = Object.entries(changes).map(([key, value]) => readChange(key, value).name);
    const after = applyChanges(Object.fromEntries(names.map((name) => [name, deepClone(this._source[name])])), changes);
    const source = { ...this._source, ...after };
    for (const name of names) {
      const field = this.schema.get(name);
      if (field) after[name] = field.clean(after[name], { source });
      else delete after[name];
    }
    return after;
  }

  private _forceReplacement(this: void, [key, value]: [string, unknown]): [string, unknown] {
    return [key, isPlain(value) ? new ForcedReplacement(value) : value];
  }
}

export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(_data: Data, _options: Data, _user: unknown): Promise<boolean | void> {}
  async _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<boolean | void> {}
  async _preDelete(_options: Data, _user: unknown): Promise<boolean | void> {}
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changes: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}
