import { SYSTEM_ID } from "../../constants.ts";
import { setting } from "../../settings.ts";
import { asReaction, isWelcome, resultSchema, rollOf, rollSchema, type Action } from "../action.ts";
import { extentSchema } from "../extent.ts";
import { OMITTED } from "../system-data.ts";
import { ItemData, itemSchema, usesSchema } from "./item-data.ts";
import { signatureSchema } from "./signature.ts";

const { BooleanField, SchemaField } = foundry.data.fields;

const abilitySchema = () => ({
  ...itemSchema(),
  ...rollSchema(),
  ...resultSchema(),
  ...extentSchema(),
  /** It is its user's attack with a weapon, and what it does itself comes on top. */
  withWeapon: new BooleanField(),
  reaction: new BooleanField(),
  uses: new SchemaField(usesSchema()),
  /** With this it is a signature move, which makes another roll in place of its own action. */
  signature: new SchemaField(signatureSchema(), OMITTED),
});

type AbilitySchema = ReturnType<typeof abilitySchema>;

export class AbilityData extends ItemData<AbilitySchema> {
  static override LOCALIZATION_PREFIXES = ["ROC.Action", "ROC.Uses", "ROC.Ability"];

  static override get isListed(): boolean {
    return setting("majorActions");
  }

  static override defineSchema(): AbilitySchema {
    return abilitySchema();
  }

  override prepareDerivedData(): void {
    if (this.reaction || isWelcome(this)) this.withWeapon = false;
    this.roll = this.withWeapon ? "attack" : rollOf(this);
  }

  get action(): Action {
    return this.reaction ? asReaction(this) : this;
  }

  get isManeuver(): boolean {
    return Boolean(this.parent.getFlag(SYSTEM_ID, "maneuver"));
  }

  /** The maneuvers and the signature moves have switches of their own. */
  override get isMajor(): boolean {
    return !this.isManeuver && !this.signature;
  }

  override get usedAs(): string {
    return this.isManeuver ? "maneuver" : super.usedAs;
  }

  override get isOnceARound(): boolean {
    return this.isManeuver;
  }
}
