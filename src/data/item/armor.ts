import { LIMITS } from "../../constants.ts";
import { TEXT, WHOLE } from "../system-data.ts";
import { goodsSchema, ItemData, itemSchema } from "./item-data.ts";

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
  static override LOCALIZATION_PREFIXES = ["ROC.Armor", "ROC.Goods"];

  static override defineSchema(): ArmorSchema {
    return armorSchema();
  }

  /** All that its bearer has put on in its slot, itself included. */
  get wornInSlot(): Item.Implementation[] {
    const items = (this.slot && this.parent.actor?.items.contents) || [this.parent];
    return items.filter(
      ({ system }) => system instanceof ArmorData && system.worn && system.quantity > 0 && system.slot === this.slot,
    );
  }

  /** Whether it counts. Only one in a slot does, even before the other has been taken off. */
  get isWorn(): boolean {
    return this.wornInSlot.at(-1) === this.parent;
  }
}
