import { CONST } from "../../shared/constants.ts";
import { ownershipLevel } from "../../shared/permissions.ts";
import { SchemaField } from "../data/field.ts";
import { BooleanField, HTMLField, ObjectField } from "../data/fields.ts";
import { game } from "../game.ts";
import { ClientDocument } from "./document.ts";
import {
  common,
  type EmbeddedCollection,
  EmbeddedCollectionField,
  filed,
  image,
  name,
  number,
  text,
} from "./schema.ts";

const { INHERIT } = CONST.DOCUMENT_OWNERSHIP_LEVELS;

export class JournalEntryPage extends ClientDocument {
  static override documentName = "JournalEntryPage" as const;

  declare type: string;
  declare sort: number;
  declare title: { show: boolean; level: number };
  declare text: { content: string };
  declare parent: JournalEntry | null;

  static override defineSchema() {
    return {
      ...common(),
      name: name(),
      type: text("text", { choices: ["text", "image"] }),
      sort: number(0),
      src: image(),
      title: new SchemaField({ show: new BooleanField({ initial: true }), level: number(1) }),
      text: new SchemaField({ content: new HTMLField(), format: number(1) }),
      ownership: new ObjectField({ initial: { default: INHERIT } }),
    };
  }

  override getUserLevel(user = game.user): number {
    const own = ownershipLevel(this._source, user);
    return own === INHERIT || this.compendium ? super.getUserLevel(user) : own;
  }
}

export class JournalEntry extends ClientDocument {
  static override documentName = "JournalEntry" as const;

  declare pages: EmbeddedCollection<JournalEntryPage>;

  static override defineSchema() {
    return { ...common(), ...filed(), pages: new EmbeddedCollectionField("JournalEntryPage") };
  }
}
