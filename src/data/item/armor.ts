import { LIMITS } from "../../constants.ts";
import { WHOLE } from "../field-options.ts";
import { ItemData, itemSchema } from "./item-data.ts";

const { BooleanField, NumberField } = foundry.data.fields;

const armorSchema = () => ({
  ...itemSchema(),
  bonus: new NumberField({ ...WHOLE, ...LIMITS.number, initial: 1 }),
  worn: new BooleanField({ initial: true }),
});

type ArmorSchema = ReturnType<typeof armorSchema>;

export class ArmorData extends ItemData<ArmorSchema> {
  static override LOCALIZATION_PREFIXES = ["ROC.Armor"];

  static override defineSchema(): ArmorSchema {
    return armorSchema();
  }
}
