import { SchemaField } from "../data/field.ts";
import { BooleanField, DocumentIdField, ObjectField, SetField } from "../data/fields.ts";
import { seat } from "../state.ts";
import { ClientDocument } from "./document.ts";
import { number, text } from "./schema.ts";

export class AmbientLightDocument extends ClientDocument {
  static override documentName = "AmbientLight" as const;

  declare x: number;
  declare y: number;
  declare hidden: boolean;
  declare config: { bright: number; dim: number };

  static override defineSchema() {
    return {
      _id: new DocumentIdField(),
      x: number(0, { integer: true }),
      y: number(0, { integer: true }),
      hidden: new BooleanField(),
      config: new SchemaField({
        bright: number(0, { min: 0 }),
        dim: number(0, { min: 0 }),
        color: text(),
        alpha: number(0.5, { min: 0, max: 1 }),
        animation: new SchemaField({ type: text(), speed: number(5), intensity: number(5) }),
      }),
      flags: new ObjectField(),
      ...(seat.generation === 14 && { levels: new SetField(new DocumentIdField()) }),
    };
  }
}
