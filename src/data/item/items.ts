import { LIMITS } from "../../constants.ts";
import { blankAction, resultSchema, rollSchema, type Action } from "../action.ts";
import { choice, flag, group, html, list, optionalWhole, text, whole, type Schema } from "../fields.ts";
import { model, type ModelClass } from "../model.ts";

export const WEAPON_KINDS = ["melee", "ranged"] as const;
type WeaponKind = (typeof WEAPON_KINDS)[number];

export const ORIGIN_KINDS = ["ancestry", "class", "background"] as const;

export function itemModel<S extends Schema>(
  schema: () => S,
): ModelClass<S & { description: ReturnType<typeof html> }, Item.Implementation> {
  return model(() => ({ ...schema(), description: html() }));
}

/** A strike with no item at all: a kick, or a thrown stone. */
export function strike(kind: WeaponKind): Action {
  const melee = kind === "melee";
  return {
    ...blankAction(),
    roll: "attack",
    stat: "body",
    skill: melee ? "strength" : "finesse",
    attribute: melee ? "str" : "dex",
  };
}

export class WeaponData extends itemModel(() => ({ kind: choice(WEAPON_KINDS), bonus: whole(), ...resultSchema() })) {
  get action(): Action {
    const { bonus, damage, heals, save, condition } = this;
    return { ...strike(this.kind), bonus, damage, heals, save, condition };
  }
}

export class ArmorData extends itemModel(() => ({ bonus: whole(1), worn: flag(true) })) {}

/** `spent` counts only within `period`: the round, night or game session in which it was spent. */
const usesField = () =>
  group({
    max: optionalWhole(LIMITS.positive),
    per: choice(["rest", "round", "session"]),
    spent: whole(0, LIMITS.count),
    period: text(),
  });

export class SpellData extends itemModel(() => ({
  ...rollSchema("attack"),
  ...resultSchema(),
  uses: usesField(),
  components: group({ words: flag(), gestures: flag(), material: text(), consumed: flag() }),
  castingTime: group({ value: whole(1, LIMITS.positive), units: choice(["actions", "rounds", "minutes", "hours"]) }),
  greaterEffect: text(),
  mishap: text(),
})) {}

export class AbilityData extends itemModel(() => ({ ...rollSchema(), ...resultSchema(), uses: usesField() })) {}

export class GearData extends itemModel(() => ({
  quantity: whole(1, LIMITS.count),
  consumed: flag(),
  ...rollSchema(),
  ...resultSchema(),
})) {}

/** Its effects raise scores and ranks; `grants` holds the UUIDs of the items that come with it. */
export class OriginData extends itemModel(() => ({ kind: choice(ORIGIN_KINDS), grants: list(text()) })) {}
