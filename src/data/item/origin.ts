import { RANGES } from "../../rules/index.ts";
import { WHOLE, type ValuesOf } from "../system-data.ts";
import { ItemData, itemSchema } from "./item-data.ts";

const { ArrayField, BooleanField, DocumentUUIDField, NumberField, SchemaField, StringField } = foundry.data.fields;

export const ORIGIN_KINDS = ["ancestry", "class", "background"] as const;

const levelGrantSchema = () => ({
  uuid: new DocumentUUIDField({ required: true, nullable: false }),
  level: new NumberField({ ...WHOLE, min: 2, max: RANGES.level.max, initial: 2 }),
  /** The character takes one of those that have this at one level. */
  isChoice: new BooleanField(),
});

export type LevelGrant = ValuesOf<ReturnType<typeof levelGrantSchema>>;

const originSchema = () => ({
  ...itemSchema(),
  kind: new StringField({ required: true, choices: ORIGIN_KINDS, initial: "ancestry" }),
  grants: new ArrayField(new DocumentUUIDField({ required: true, nullable: false })),
  byLevel: new ArrayField(new SchemaField(levelGrantSchema())),
});

type OriginSchema = ReturnType<typeof originSchema>;

/** Its effects raise scores and ranks; `grants` holds the UUIDs of the items that come with it, and `byLevel` those that come later. */
export class OriginData extends ItemData<OriginSchema> {
  static override LOCALIZATION_PREFIXES = ["ROC.Origin"];

  static override readonly isGrantable = false;

  static override defineSchema(): OriginSchema {
    return originSchema();
  }
}
