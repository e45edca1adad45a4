import { LIMITS } from "../../constants.ts";
import { DEFAULT_TARGET } from "../../rules/index.ts";
import { NO_ROLL, resultOf, resultSchema, type Action } from "../action.ts";
import { SystemData, systemSchema, TEXT, WHOLE } from "../system-data.ts";

const { BooleanField, HTMLField, NumberField } = foundry.data.fields;

const trapSchema = () => ({
  ...systemSchema(),
  concealment: new NumberField({ ...WHOLE, ...LIMITS.number, initial: DEFAULT_TARGET }),
  complexity: new NumberField({ ...WHOLE, ...LIMITS.number, initial: DEFAULT_TARGET }),
  armed: new BooleanField({ initial: true }),
  ...resultSchema(),
  notes: new HTMLField(TEXT),
});

type TrapSchema = ReturnType<typeof trapSchema>;

export class TrapData extends SystemData<TrapSchema, Actor.Implementation> {
  static override LOCALIZATION_PREFIXES = ["ROC.Action", "ROC.Trap"];

  static override defineSchema(): TrapSchema {
    return trapSchema();
  }

  get action(): Action {
    return { ...NO_ROLL, ...resultOf(this) };
  }
}
