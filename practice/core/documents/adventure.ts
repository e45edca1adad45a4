import { COLLECTIONS, type Data, type Source } from "../../shared/protocol.ts";
import { getDocumentClass } from "../config.ts";
import { ArrayField, HTMLField, ObjectField } from "../data/fields.ts";
import { game } from "../game.ts";
import { createDocuments, updateDocuments } from "./backend.ts";
import { ClientDocument } from "./document.ts";
import { common, image, name } from "./schema.ts";

const CONTENTS = ["Actor", "Item", "Scene", "JournalEntry", "RollTable"] as const;

type ByName<Value> = Partial<Record<(typeof CONTENTS)[number], Value[]>>;

interface ImportData {
  toCreate: ByName<Data>;
  toUpdate: ByName<Data>;
  documentCount: number;
}

/** It lives only in a compendium, and holds its documents inline. */
export class Adventure extends ClientDocument {
  static override documentName = "Adventure" as const;

  declare description: string;

  static override defineSchema() {
    const contents = CONTENTS.map((type) => [COLLECTIONS[type], new ArrayField(new ObjectField())] as const);
    return { ...common(), name: name(), img: image(), description: new HTMLField(), ...Object.fromEntries(contents) };
  }

  /** The data is as this generation's schema leaves it. */
  async prepareImport(): Promise<ImportData> {
    const data: ImportData = { toCreate: {}, toUpdate: {}, documentCount: 0 };
    for (const type of CONTENTS) {
      for (const source of this.toObject()[COLLECTIONS[type]] as Source[]) {
        const lists = game[COLLECTIONS[type]].has(source._id) ? data.toUpdate : data.toCreate;
        (lists[type] ??= []).push(new (getDocumentClass(type))(source).toObject());
        data.documentCount++;
      }
    }
    return data;
  }

  /** Every document keeps its id, and one that is already in the world is replaced, not merged. Nothing is redrawn. */
  async importContent({ toCreate, toUpdate, documentCount }: ImportData) {
    if ([toCreate, toUpdate].flatMap((lists) => Object.values(lists).flat()).length !== documentCount)
      throw new Error("An import counts its progress by documentCount, so its notice would never end.");
    const created: ByName<ClientDocument> = {};
    const updated: ByName<ClientDocument> = {};
    for (const type of CONTENTS) {
      if (toCreate[type]) created[type] = await createDocuments(type, toCreate[type], { keepId: true, render: false });
      if (toUpdate[type])
        updated[type] = await updateDocuments(type, toUpdate[type], { diff: false, recursive: false, render: false });
    }
    return { created, updated };
  }
}
