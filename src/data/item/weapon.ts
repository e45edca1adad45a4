import { LIMITS } from "../../constants.ts";
import { STATS } from "../../rules/index.ts";
import { NO_RESULT, NO_ROLL, resultOf, resultSchema, type Action } from "../action.ts";
import { extentSchema, MELEE_PACES } from "../extent.ts";
import { TEXT, WHOLE } from "../system-data.ts";
import { goodsSchema, ItemData, itemSchema } from "./item-data.ts";

const { NumberField, StringField } = foundry.data.fields;

export const WEAPON_KINDS = ["melee", "ranged"] as const;

/** A strike with no item at all: a kick, or a thrown stone. */
export function strike(kind: (typeof WEAPON_KINDS)[number]): Action {
  const melee = kind === "melee";
  return {
    ...NO_ROLL,
    ...NO_RESULT,
    roll: "attack",
    stat: "body",
    skill: melee ? "strength" : "finesse",
    attribute: melee ? "str" : "dex",
  };
}

const weaponSchema = () => ({
  ...itemSchema(),
  ...goodsSchema(),
  kind: new StringField({ required: true, choices: WEAPON_KINDS, initial: "melee" }),
  bonus: new NumberField({ ...WHOLE, ...LIMITS.number }),
  /** Left blank, these two are those of its kind. */
  stat: new StringField({ ...TEXT, choices: STATS }),
  skill: new StringField(TEXT),
  ...resultSchema(),
  ...extentSchema(),
});

type WeaponSchema = ReturnType<typeof weaponSchema>;

export class WeaponData extends ItemData<WeaponSchema> {
  static override LOCALIZATION_PREFIXES = ["ROC.Goods", "ROC.Action", "ROC.Weapon"];

  static override defineSchema(): WeaponSchema {
    return weaponSchema();
  }

  /** Words for its range may say more than the usual, so they leave it unmeasured until it has a number. */
  get rangeInPaces(): number | null {
    return this.paces ?? (this.kind === "melee" && !this.range.trim() ? MELEE_PACES : null);
  }

  get action(): Action {
    const usual = strike(this.kind);
    return {
      ...usual,
      stat: this.stat || usual.stat,
      skill: this.skill || usual.skill,
      bonus: this.bonus,
      ...resultOf(this),
    };
  }
}
