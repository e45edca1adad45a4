import { FORMAT } from "../constants.ts";
import { notify, t } from "../i18n.ts";
import { group, list, text, whole, type Schema, type Values } from "./fields.ts";
import { salvageJunk } from "./migrations/salvage.ts";

const commonSchema = () => ({
  format: whole(FORMAT),
  /** Stored values that no longer fit their field. They are kept here until the GM has seen them. */
  salvaged: list(group({ path: text(), value: text() })),
});

type Stored<S extends Schema> = Values<S> & Values<ReturnType<typeof commonSchema>>;

interface Model<S extends Schema, Parent> {
  readonly parent: Parent;
  readonly schema: foundry.data.fields.SchemaField.Any;
  readonly _source: Stored<S>;
  toObject(): Stored<S>;
  prepareBaseData(): void;
  prepareDerivedData(): void;
}

export type ModelClass<S extends Schema, Parent> = new () => Model<S, Parent> & Stored<S>;

type Base = foundry.abstract.TypeDataModel<{}, Actor.Implementation>;

/** The base class of a document subtype, typed from its schema. */
export function model<S extends Schema, Parent>(schema: () => S): ModelClass<S, Parent> {
  class SystemModel extends foundry.abstract.TypeDataModel<{}, Actor.Implementation> {
    static override defineSchema(): {} {
      return { ...commonSchema(), ...schema() };
    }

    static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
      salvageJunk(this.schema, source);
      return super.migrateData(source);
    }

    /** An update is migrated too. Junk in one is refused, and the old value stays. */
    protected override async _preUpdate(...args: Parameters<Base["_preUpdate"]>): Promise<boolean | void> {
      const known = JSON.stringify((this._source as Partial<Stored<S>>).salvaged);
      const { salvaged = [] } = (args[0] as { system?: Partial<Stored<{}>> }).system ?? {};
      const junk = salvaged.find((each) => !known.includes(JSON.stringify(each)));
      if (!junk) return super._preUpdate(...args);
      notify("warn", t("Salvage.refused", { ...junk }));
      return false;
    }
  }
  return SystemModel as unknown as ModelClass<S, Parent>;
}
