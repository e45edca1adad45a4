import { LIMITS } from "../../constants.ts";
import { WHOLE } from "../field-options.ts";

const { NumberField } = foundry.data.fields;

/** What can be carried, given and sold. The price is for one of a stack, and 0 is no price. */
export const goodsSchema = () => ({
  quantity: new NumberField({ ...WHOLE, ...LIMITS.count, initial: 1 }),
  price: new NumberField({ ...WHOLE, ...LIMITS.money }),
});
