import { ArrayField, BooleanField, HTMLField } from "../data/fields.ts";
import { Roll } from "../dice/roll.ts";
import { ClientDocument } from "./document.ts";
import { common, type EmbeddedCollection, EmbeddedCollectionField, filed, image, number, text } from "./schema.ts";

export class TableResult extends ClientDocument {
  static override documentName = "TableResult" as const;

  declare description: string;
  declare range: [number, number];
  declare drawn: boolean;

  static override defineSchema() {
    return {
      ...common(),
      type: text("text", { choices: ["text", "document"] }),
      name: text(),
      img: image(),
      description: new HTMLField(),
      documentUuid: text("", { nullable: true, initial: null }),
      weight: number(1, { integer: true, positive: true }),
      range: new ArrayField(number(0, { integer: true }), { min: 2, max: 2 }),
      drawn: new BooleanField(),
    };
  }
}

export class RollTable extends ClientDocument {
  static override documentName = "RollTable" as const;

  declare img: string;
  declare description: string;
  declare formula: string;
  declare results: EmbeddedCollection<TableResult>;

  static override defineSchema() {
    return {
      ...common(),
      ...filed(),
      img: image("icons/svg/d20-grey.svg"),
      description: new HTMLField(),
      formula: text(),
      replacement: new BooleanField({ initial: true }),
      displayRoll: new BooleanField({ initial: true }),
      results: new EmbeddedCollectionField("TableResult"),
    };
  }

  async roll(): Promise<{ roll: Roll; results: TableResult[] }> {
    const roll = await Roll.create(this.formula).evaluate();
    const total = roll.total ?? 0;
    return {
      roll,
      results: this.results.filter(({ drawn, range: [low, high] }) => !drawn && low <= total && total <= high),
    };
  }
}
