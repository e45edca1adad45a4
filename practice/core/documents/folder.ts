import { ClientDocument } from "./document.ts";
import { common, ForeignDocumentField, name, text } from "./schema.ts";

export class Folder extends ClientDocument {
  static override documentName = "Folder" as const;

  declare folder: Folder | null;

  static override defineSchema() {
    return {
      ...common(),
      name: name(),
      type: text("", { blank: false, choices: ["Actor", "Item", "Scene", "JournalEntry", "Macro", "RollTable"] }),
      folder: new ForeignDocumentField("Folder"),
    };
  }
}
