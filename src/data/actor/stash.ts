import { LIMITS } from "../../constants.ts";
import { SystemData, systemSchema, TEXT, WHOLE } from "../system-data.ts";

const { BooleanField, HTMLField, NumberField } = foundry.data.fields;

const stashSchema = () => ({
  ...systemSchema(),
  money: new NumberField({ ...WHOLE, ...LIMITS.money }),
  shop: new BooleanField(),
  notes: new HTMLField(TEXT),
});

type StashSchema = ReturnType<typeof stashSchema>;

/** Loot, the party's goods, or a shop, which charges its prices. */
export class StashData extends SystemData<StashSchema, Actor.Implementation> {
  static override defineSchema(): StashSchema {
    return stashSchema();
  }
}
