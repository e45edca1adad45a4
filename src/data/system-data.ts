import { FORMAT } from "../constants.ts";
import { notify, t } from "../i18n.ts";
import { readList } from "../input.ts";
import { salvageJunk, type Junk } from "./migrations/salvage.ts";

const { ArrayField, NumberField, SchemaField, StringField } = foundry.data.fields;

/** Foundry's fields may be missing or null unless they are told otherwise. */
export const WHOLE = { required: true, nullable: false, integer: true, initial: 0 } as const;
export const OPTIONAL_WHOLE = { required: true, nullable: true, integer: true, initial: null } as const;
export const TEXT = { required: true, blank: true, initial: "" } as const;

/** Free words, such as tags. */
export const wordsField = () => new ArrayField(new StringField(TEXT));

/** For a `SchemaField` that is stored only where it is given. */
export const OMITTED = { required: false, initial: undefined } as const;

type DataSchema = foundry.data.fields.DataSchema;

/** The values of a schema, as a prepared model holds them. */
export type ValuesOf<Schema extends DataSchema> = foundry.data.fields.SchemaField.InitializedData<Schema>;

export const systemSchema = () => ({
  format: new NumberField({ ...WHOLE, initial: FORMAT }),
  /** Stored values that no longer fit their field. They are kept here until the GM has seen them. */
  salvaged: new ArrayField(new SchemaField({ path: new StringField(TEXT), value: new StringField(TEXT) })),
});

/** What every subtype shares: the format that it was stored in, and a place for junk. */
export abstract class SystemData<
  Schema extends ReturnType<typeof systemSchema>,
  Parent extends foundry.abstract.Document.Any,
  Derived extends Record<string, unknown> = {},
> extends foundry.abstract.TypeDataModel<Schema, Parent, {}, Derived> {
  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    salvageJunk(this.schema, source);
    return super.migrateData(source);
  }

  /** An update is migrated too. Junk in one is refused, and the old value stays. An import replaces all, and opens whole. */
  protected override async _preUpdate(
    ...args: Parameters<foundry.abstract.TypeDataModel<Schema, Parent, {}, Derived>["_preUpdate"]>
  ): Promise<boolean | void> {
    const known = JSON.stringify(foundry.utils.getProperty(this._source, "salvaged"));
    const salvaged = foundry.utils.getProperty(args[0], "system.salvaged");
    const junk = Array.isArray(salvaged) && salvaged.find((each) => !known.includes(JSON.stringify(each)));
    if (!junk || !args[1].recursive) return super._preUpdate(...args);
    notify("warn", t("Salvage.refused", junk));
    return false;
  }
}

const isModel = (Model: unknown): Model is { schema: { fields: Record<string, unknown> } } =>
  Object.prototype.isPrototypeOf.call(SystemData, Object(Model));

/** What a document's data, or that of an item in it, holds and its field cannot. */
function junkIn(data: unknown, models: Record<string, unknown>): Junk[] {
  const given: { type?: string; system?: Record<string, unknown>; items?: unknown } = foundry.utils.expandObject(
    Object(data),
  );
  const [Model, system] = [models[given.type ?? ""], given.system ?? {}];
  const isOlder = Number(system.format) < FORMAT;
  const own = isModel(Model) && !isOlder ? salvageJunk(Model.schema, foundry.utils.deepClone(system)) : [];
  return [...own, ...readList(given.items).flatMap((item) => junkIn(item, CONFIG.Item.dataModels))];
}

/**
 * Junk in what a creator gives is refused, as in an update. Data of an older format opens whole, and so does a copy or
 * an import, whose junk was salvaged when it was read.
 */
export function refusesJunk(data: object, models: Record<string, unknown>): boolean {
  const [junk] = junkIn(data, models);
  if (junk) notify("warn", t("Salvage.refused", { ...junk }));
  return junk !== undefined;
}
