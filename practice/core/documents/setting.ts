import type { Data } from "../../shared/protocol.ts";
import { DocumentIdField } from "../data/fields.ts";
import { game } from "../game.ts";
import { ClientDocument } from "./document.ts";
import { common, name, text } from "./schema.ts";

export class Setting extends ClientDocument {
  static override documentName = "Setting" as const;

  declare key: string;
  declare value: string;
  declare user: string | null;

  static override defineSchema() {
    return { ...common(), key: name(), value: text("null"), user: new DocumentIdField() };
  }

  override _onCreate(_data: Data, options: Data, userId: string): void {
    this.#announce(options, userId);
  }

  override _onUpdate(_changes: Data, options: Data, userId: string): void {
    this.#announce(options, userId);
  }

  #announce(options: Data, userId: string): void {
    const config = game.settings.settings.get(this.key);
    if (!config || (this.user && this.user !== game.userId)) return;
    config.onChange?.(game.settings.get(config.namespace, config.key), options, userId);
  }
}
