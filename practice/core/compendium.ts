import { CONST } from "../shared/constants.ts";
import type { Data, PackManifest, Source } from "../shared/protocol.ts";
import { Collection } from "./collection.ts";
import { DocumentCollection } from "./collections.ts";
import type { ClientDocument } from "./documents/document.ts";
import type { User } from "./documents/user.ts";
import { game } from "./game.ts";
import { fetchJson, seat } from "./state.ts";
import { deepClone, getProperty, setProperty } from "./utils.ts";

export interface IndexEntry extends Source {
  name: string;
  uuid: string;
  img?: string;
  type?: string;
}

const INDEXED = ["_id", "name", "img", "type", "sort", "folder"];

export class CompendiumCollection extends DocumentCollection<ClientDocument> {
  readonly index = new Collection<IndexEntry>();
  readonly metadata: PackManifest & { id: string; packageName: string; packageType: string };
  readonly #sources: Map<string, Source>;

  constructor(manifest: PackManifest, sources: Source[]) {
    super(manifest.type);
    const packageName = seat.manifest.id;
    this.metadata = { ...manifest, id: `${packageName}.${manifest.name}`, packageName, packageType: "system" };
    this.#sources = new Map(sources.map((source) => [source._id, source]));
    this.#indexFields(INDEXED);
  }

  static async load(manifest: PackManifest): Promise<CompendiumCollection> {
    return new CompendiumCollection(manifest, await fetchJson<Source[]>(`packs/${manifest.name}.json`));
  }

  declare readonly documentName: PackManifest["type"];

  get collection(): string {
    return this.metadata.id;
  }

  get title(): string {
    return seat.generation === 14 ? game.i18n.localize(this.metadata.label) : this.metadata.label;
  }

  get visible(): boolean {
    return this.getUserLevel() >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
  }

  getUserLevel(user: User = game.user): number {
    const levels: Record<string, number> = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    const ownership = Object.entries(this.metadata.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" });
    return Math.max(0, ...ownership.filter(([role]) => user.hasRole(role)).map(([, level]) => levels[level] ?? 0));
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<IndexEntry>> {
    this.#indexFields(fields);
    return this.index;
  }

  async getDocument(id: string): Promise<ClientDocument | null> {
    const source = this.#sources.get(id);
    return this.get(id) ?? (source && this._load(source, { pack: this.collection })) ?? null;
  }

  async getDocuments(query: Data = {}): Promise<ClientDocument[]> {
    const matches = (source: Source) =>
      Object.entries(query).every(([key, wanted]) =>
        key.endsWith("__in")
          ? (wanted as unknown[]).includes(getProperty(source, key.slice(0, -4)))
          : getProperty(source, key) === wanted,
      );
    const found = [...this.#sources.values()].filter(matches);
    return (await Promise.all(found.map(({ _id }) => this.getDocument(_id)))).filter((document) => !!document);
  }

  #indexFields(fields: string[]): void {
    for (const [id, source] of this.#sources) {
      const entry = this.index.get(id) ?? ({ uuid: this.getUuid(id) } as IndexEntry);
      for (const path of fields) {
        const value = getProperty(source, path);
        if (value !== undefined) setProperty(entry, path, deepClone(value));
      }
      this.index.set(id, entry);
    }
  }
}
