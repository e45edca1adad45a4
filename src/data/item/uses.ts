import { LIMITS } from "../../constants.ts";
import { OPTIONAL_WHOLE, TEXT, WHOLE } from "../field-options.ts";

const { NumberField, StringField } = foundry.data.fields;

/** `spent` counts only within `period`: the round, night or game session in which it was spent. */
export const usesSchema = () => ({
  max: new NumberField({ ...OPTIONAL_WHOLE, ...LIMITS.positive }),
  per: new StringField({ required: true, choices: ["rest", "round", "session"] as const, initial: "rest" }),
  spent: new NumberField({ ...WHOLE, ...LIMITS.count }),
  period: new StringField(TEXT),
});
