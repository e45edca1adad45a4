import { LIMITS } from "../../constants.ts";
import { resultSchema, rollOf, rollSchema, type Action } from "../action.ts";
import { WHOLE } from "../field-options.ts";
import { ItemData, itemSchema } from "./item-data.ts";

const { BooleanField, NumberField } = foundry.data.fields;

const gearSchema = () => ({
  ...itemSchema(),
  quantity: new NumberField({ ...WHOLE, ...LIMITS.count, initial: 1 }),
  consumed: new BooleanField(),
  ...rollSchema(),
  ...resultSchema(),
});

type GearSchema = ReturnType<typeof gearSchema>;

export class GearData extends ItemData<GearSchema> {
  static override LOCALIZATION_PREFIXES = ["ROC.Action", "ROC.Gear"];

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
