import type { Data, DocumentName, Source } from "../shared/protocol.ts";
import { Collection } from "./collection.ts";
import type { CompendiumCollection } from "./compendium.ts";
import { getDocumentClass } from "./config.ts";
import { sourceOf } from "./data/field.ts";
import type { ModelContext } from "./data/model.ts";
import type { Combat } from "./documents/combat.ts";
import type { ClientDocument } from "./documents/document.ts";
import type { Scene } from "./documents/scene.ts";
import type { User } from "./documents/user.ts";
import { game } from "./game.ts";
import { deepClone, mergeObject } from "./utils.ts";

export class DocumentCollection<T extends ClientDocument> extends Collection<T> {
  readonly #invalid = new Map<string, Source>();

  constructor(readonly documentName: DocumentName) {
    super();
  }

  get documentClass(): typeof ClientDocument {
    return getDocumentClass(this.documentName);
  }

  get invalidDocumentIds(): Set<string> {
    return new Set(this.#invalid.keys());
  }

  getInvalid(id: string): T {
    const source = this.#invalid.get(id);
    if (!source) throw new Error(`${id} is not among the invalid ${this.documentName} documents.`);
    return this.documentClass.fromSource(source, { dropInvalidEmbedded: true }) as T;
  }

  override delete(id: string): boolean {
    return this.#invalid.delete(id) || super.delete(id);
  }

  /** Adds a stored document, or sets it aside when it is invalid. */
  _load(source: Source, context: ModelContext = {}): T | undefined {
    try {
      const document = new this.documentClass(source, { dropInvalidEmbedded: true, ...context }) as T;
      this.#invalid.delete(source._id);
      this.set(source._id, document);
      return document;
    } catch (error) {
      if (context.dropInvalidEmbedded === false) throw error;
      if (!this.#invalid.has(source._id))
        console.error(`Failed to initialize ${this.documentName} ${source._id}`, error);
      this.#invalid.set(source._id, source);
      return undefined;
    }
  }
}

export class WorldCollection<T extends ClientDocument> extends DocumentCollection<T> {
  readonly apps: { render(): unknown }[] = [];

  render(): void {
    for (const app of this.apps) app.render();
  }

  fromCompendium(document: ClientDocument | Data, { keepId = false, clearFolder = false } = {}): Data {
    const { _id, sort: _sort, ownership: _ownership, ...data } = deepClone(sourceOf(document) as Data);
    if (document.pack) mergeObject(data, { "_stats.compendiumSource": document.uuid });
    return { ...data, ...(keepId ? { _id } : {}), ...(clearFolder ? { folder: null } : {}) };
  }

  async importFromCompendium(pack: CompendiumCollection, id: string, changes: Data = {}, options: Data = {}) {
    const document = await pack.getDocument(id);
    if (!document) throw new Error(`${pack.collection} has no document ${id}.`);
    const data = mergeObject(this.fromCompendium(document, { clearFolder: true, ...options }), changes);
    return (await this.documentClass.create(data, { ...options, fromCompendium: true })) as T | undefined;
  }
}

export class Users extends WorldCollection<User> {
  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    const present = this.filter((user) => user.active && user.isGM);
    return present.toSorted((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

export class Scenes extends WorldCollection<Scene> {
  /** The id of a scene that this seat has gone to look at. */
  _chosen: string | null = null;

  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get current(): Scene | undefined {
    return this.viewed;
  }

  get viewed(): Scene | undefined {
    return this.get(this._chosen) ?? this.active;
  }
}

export class CombatEncounters extends WorldCollection<Combat> {
  get combats(): Combat[] {
    return this.filter((combat) => !combat.scene || combat.scene === game.scenes.current);
  }

  get active(): Combat | undefined {
    return this.combats.find((combat) => combat.active);
  }

  get viewed(): Combat | null {
    return this.active ?? this.combats[0] ?? null;
  }
}
