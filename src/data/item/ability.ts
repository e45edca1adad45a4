import { setting } from "../../settings.ts";
import { extentSchema, resultSchema, rollOf, rollSchema, type Action } from "../action.ts";
import { ItemData, itemSchema, usesSchema } from "./item-data.ts";

const { SchemaField } = foundry.data.fields;

const abilitySchema = () => ({
  ...itemSchema(),
  ...rollSchema(),
  ...resultSchema(),
  ...extentSchema(),
  uses: new SchemaField(usesSchema()),
});

type AbilitySchema = ReturnType<typeof abilitySchema>;

export class AbilityData extends ItemData<AbilitySchema> {
  static override LOCALIZATION_PREFIXES = ["ROC.Action", "ROC.Uses"];

  static override get isListed(): boolean {
    return setting("majorActions");
  }

  static override defineSchema(): AbilitySchema {
    return abilitySchema();
  }

  override prepareDerivedData(): void {
    this.roll = rollOf(this);
  }

  get action(): Action {
    return this;
  }

  override get isMajor(): boolean {
    return true;
  }
}
