import { LIMITS } from "../../constants.ts";
import { setting } from "../../settings.ts";
import { migrateFormat2Action, noteNewAttack } from "../migrations/format-2-item.ts";
import { OPTIONAL_WHOLE, SystemData, systemSchema, TEXT, WHOLE } from "../system-data.ts";

const { HTMLField, NumberField, StringField } = foundry.data.fields;

export const itemSchema = () => ({ ...systemSchema(), description: new HTMLField(TEXT) });

/** With these fields, an item is goods. The price is for one of a stack, and 0 is no price. */
export const goodsSchema = () => ({
  quantity: new NumberField({ ...WHOLE, ...LIMITS.count, initial: 1 }),
  price: new NumberField({ ...WHOLE, ...LIMITS.money }),
});

/** When uses come back. Those that `never` do are charges. */
const PERIODS = ["rest", "round", "fight", "session", "never"] as const;

/** Limited uses. `spent` counts only within `period`: the round, fight, night or game session in which it was spent. */
export const usesSchema = () => ({
  max: new NumberField({ ...OPTIONAL_WHOLE, ...LIMITS.positive }),
  per: new StringField({ required: true, choices: PERIODS, initial: "rest" }),
  spent: new NumberField({ ...WHOLE, ...LIMITS.count }),
  period: new StringField(TEXT),
});

/** A model says what its type is, so that no list of types stands elsewhere. One with an `action` can be used. */
export abstract class ItemData<Schema extends ReturnType<typeof itemSchema>> extends SystemData<
  Schema,
  Item.Implementation
> {
  /** Whether it can be carried, given and sold. */
  static get isGoods(): boolean {
    return "price" in this.schema.fields;
  }

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    migrateFormat2Action(source);
    return super.migrateData(source);
  }

  protected override async _preUpdate(
    ...args: Parameters<SystemData<Schema, Item.Implementation>["_preUpdate"]>
  ): Promise<boolean | void> {
    noteNewAttack(this._source, Object(foundry.utils.getProperty(args[0], "system")));
    return super._preUpdate(...args);
  }

  /** Whether an origin can grant it. */
  static readonly isGrantable: boolean = true;

  /** Whether an actor's sheet has a section for it. */
  static get isListed(): boolean {
    return true;
  }

  /** A major action goes when those are switched off. */
  get isMajor(): boolean {
    return false;
  }

  /** Whether it can be used under the rules in force. */
  get isInPlay(): boolean {
    return setting("majorActions") || !this.isMajor;
  }

  /** The type that a card gives its use. */
  get usedAs(): string {
    return this.parent.type;
  }

  /** Its user keeps this count with the round's actions, for an item that is stored nowhere and so can count no uses. */
  get isOnceARound(): boolean {
    return false;
  }
}
