import { resultSchema, rollOf, rollSchema, type Action } from "../action.ts";
import { extentSchema } from "../extent.ts";
import { goodsSchema, ItemData, itemSchema, usesSchema } from "./item-data.ts";

const { BooleanField, SchemaField } = foundry.data.fields;

const gearSchema = () => ({
  ...itemSchema(),
  ...goodsSchema(),
  consumed: new BooleanField(),
  ...rollSchema(),
  ...resultSchema(),
  ...extentSchema(),
  uses: new SchemaField(usesSchema()),
});

type GearSchema = ReturnType<typeof gearSchema>;

export class GearData extends ItemData<GearSchema> {
  static override LOCALIZATION_PREFIXES = ["ROC.Goods", "ROC.Action", "ROC.Uses", "ROC.Gear"];

  static override defineSchema(): GearSchema {
    return gearSchema();
  }

  override prepareDerivedData(): void {
    this.roll = rollOf(this);
  }

  get action(): Action {
    return this;
  }

  override get isMajor(): boolean {
    return this.roll === "attack" || this.roll === "check";
  }
}
