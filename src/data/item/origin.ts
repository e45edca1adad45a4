import { ItemData, itemSchema } from "./item-data.ts";

const { ArrayField, DocumentUUIDField, StringField } = foundry.data.fields;

export const ORIGIN_KINDS = ["ancestry", "class", "background"] as const;

const originSchema = () => ({
  ...itemSchema(),
  kind: new StringField({ required: true, choices: ORIGIN_KINDS, initial: "ancestry" }),
  grants: new ArrayField(new DocumentUUIDField({ required: true, nullable: false })),
});

type OriginSchema = ReturnType<typeof originSchema>;

/** Its effects raise scores and ranks; `grants` holds the UUIDs of the items that come with it. */
export class OriginData extends ItemData<OriginSchema> {
  static override LOCALIZATION_PREFIXES = ["ROC.Origin"];

  static override defineSchema(): OriginSchema {
    return originSchema();
  }
}
