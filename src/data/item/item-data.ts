import { TEXT } from "../field-options.ts";
import { SystemData, systemSchema } from "../system-data.ts";

const { HTMLField } = foundry.data.fields;

export const itemSchema = () => ({ ...systemSchema(), description: new HTMLField(TEXT) });

export abstract class ItemData<Schema extends ReturnType<typeof itemSchema>> extends SystemData<
  Schema,
  Item.Implementation
> {
  /** A major action goes when those are switched off. */
  get isMajor(): boolean {
    return false;
  }
}
