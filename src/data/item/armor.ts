import { LIMITS } from "../../constants.ts";
import { TEXT, WHOLE } from "../field-options.ts";
import { goodsSchema } from "./goods.ts";
import { ItemData, itemSchema } from "./item-data.ts";

const { BooleanField, NumberField, StringField } = foundry.data.fields;

const ARMOR_SLOTS = ["body", "shield"] as const;

const armorSchema = () => ({
  ...itemSchema(),
  ...goodsSchema(),
  bonus: new NumberField({ ...WHOLE, ...LIMITS.number, initial: 1 }),
  /** Armor with no slot excludes nothing. */
  slot: new StringField({ ...TEXT, choices: ARMOR_SLOTS }),
  worn: new BooleanField({ initial: true }),
});

type ArmorSchema = ReturnType<typeof armorSchema>;

export class ArmorData extends ItemData<ArmorSchema> {
  static override LOCALIZATION_PREFIXES = ["ROC.Goods", "ROC.Armor"];

  static override defineSchema(): ArmorSchema {
    return armorSchema();
  }
}
