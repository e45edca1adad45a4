import { LIMITS } from "../../constants.ts";
import { setting } from "../../settings.ts";
import { asReaction, resultSchema, rollOf, rollSchema, type Action } from "../action.ts";
import { extentSchema } from "../extent.ts";
import { TEXT, WHOLE } from "../system-data.ts";
import { ItemData, itemSchema, usesSchema } from "./item-data.ts";

const { BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;

const CASTING_UNITS = ["actions", "rounds", "minutes", "hours"] as const;

const spellSchema = () => ({
  ...itemSchema(),
  ...rollSchema("attack"),
  ...resultSchema(),
  ...extentSchema(),
  reaction: new BooleanField(),
  uses: new SchemaField(usesSchema()),
  components: new SchemaField({
    words: new BooleanField(),
    gestures: new BooleanField(),
    material: new StringField(TEXT),
    consumed: new BooleanField(),
  }),
  castingTime: new SchemaField({
    value: new NumberField({ ...WHOLE, ...LIMITS.positive, initial: 1 }),
    units: new StringField({ required: true, choices: CASTING_UNITS, initial: "actions" }),
  }),
  greaterEffect: new StringField(TEXT),
  mishap: new StringField(TEXT),
});

type SpellSchema = ReturnType<typeof spellSchema>;

export class SpellData extends ItemData<SpellSchema> {
  static override LOCALIZATION_PREFIXES = ["ROC.Action", "ROC.Uses", "ROC.Spell"];

  static override get isListed(): boolean {
    return setting("majorActions");
  }

  static override defineSchema(): SpellSchema {
    return spellSchema();
  }

  override prepareDerivedData(): void {
    this.roll = rollOf(this);
  }

  get action(): Action {
    return this.reaction ? asReaction(this) : this;
  }

  override get isMajor(): boolean {
    return true;
  }
}
