import { CONST } from "../../shared/constants.ts";
import { applyChanges } from "../../shared/objects.ts";
import { OWNER, ownershipLevel } from "../../shared/permissions.ts";
import { EMBEDDED } from "../../shared/protocol.ts";
import type { Data, DocumentName, EmbeddedName, Source } from "../../shared/protocol.ts";
import type { CompendiumCollection } from "../compendium.ts";
import { getDocumentClass } from "../config.ts";
import { sourceOf } from "../data/field.ts";
import { DataModel, type ModelContext, TypeDataModel, type UpdateOptions } from "../data/model.ts";
import { game } from "../game.ts";
import { onlyOptions } from "../guard.ts";
import { type App, attempt, seat } from "../state.ts";
import { expandObject, getProperty } from "../utils.ts";
import { createDocuments, deleteDocuments, updateDocuments } from "./backend.ts";
import type { EmbeddedCollection } from "./schema.ts";
import type { User } from "./user.ts";

export interface DocumentOptions extends Data {
  parent?: ClientDocument | null;
}

export class ClientDocument extends DataModel {
  declare static documentName: DocumentName;

  declare _source: Source;
  declare _id: string | null;
  declare name: string;
  declare flags: Data;
  declare _stats: { createdTime: number | null; modifiedTime: number | null; lastModifiedBy: string | null };
  declare parent: ClientDocument | null;
  declare pack: string | null;
  declare apps: Record<string, App>;
  declare collections: Record<string, EmbeddedCollection<ClientDocument>>;
  declare _dropInvalid: boolean;
  declare _initializing: boolean;
  declare private _sheet: App | null;

  static get implementation(): typeof ClientDocument {
    return getDocumentClass(this.documentName);
  }

  static async create(data: object, options: DocumentOptions = {}): Promise<unknown> {
    const created = await this.createDocuments(Array.isArray(data) ? (data as Data[]) : [data], options);
    return Array.isArray(data) ? created : created[0];
  }

  static createDocuments(data: object[] = [], options: DocumentOptions = {}): Promise<ClientDocument[]> {
    return createDocuments(this.documentName, data, options);
  }

  static deleteDocuments(ids: string[] = [], options: DocumentOptions = {}): Promise<ClientDocument[]> {
    return deleteDocuments(this.documentName, ids, options);
  }

  /** Null, despite its type, until the document is saved. */
  get id(): string {
    return this._id as string;
  }

  get documentName(): DocumentName {
    return (this.constructor as typeof ClientDocument).documentName;
  }

  get uuid(): string {
    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return `${prefix ? `${prefix}.` : ""}${this.documentName}.${this.id}`;
  }

  get compendium(): CompendiumCollection | null {
    return game.packs.get(this.pack) ?? null;
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return game.users.players.some((user) => this.testUserPermission(user, "OWNER"));
  }

  get sheet(): App | null {
    return (this._sheet ??= seat.half.createSheet(this));
  }

  getUserLevel(user: User = game.user): number {
    return this.compendium?.getUserLevel(user) ?? this.parent?.getUserLevel(user) ?? ownershipLevel(this._source, user);
  }

  testUserPermission(user: User, permission: string | number, { exact = false } = {}): boolean {
    const wanted =
      typeof permission === "number" ? permission : getProperty(CONST.DOCUMENT_OWNERSHIP_LEVELS, permission);
    if (typeof wanted !== "number") throw new Error(`"${permission}" is not an ownership level.`);
    const level = user.isGM ? OWNER : this.getUserLevel(user);
    return exact ? level === wanted : level >= wanted;
  }

  async update(changes: Data = {}, options: Data = {}): Promise<this | undefined> {
    const [updated] = await updateDocuments(this.documentName, [{ ...changes, _id: this.id }], this._address(options));
    return updated as this | undefined;
  }

  /** An unsaved copy. */
  clone(changes: Data = {}, options: { keepId?: boolean } = {}): this {
    onlyOptions("Document#clone", options, ["keepId"]);
    const data = applyChanges(this.toObject(), expandObject(changes));
    if (!options.keepId) delete data._id;
    const Class = this.constructor as new (data: Data, context: ModelContext) => this;
    return new Class(data, { parent: this.parent, pack: this.pack });
  }

  async delete(options: Data = {}): Promise<this | undefined> {
    return (await deleteDocuments(this.documentName, [this.id], this._address(options)))[0] as this | undefined;
  }

  getEmbeddedCollection(name: string): EmbeddedCollection<ClientDocument> {
    const collection = this.collections[EMBEDDED[name as EmbeddedName] ?? name];
    if (!collection) throw new Error(`${name} is not embedded in ${this.documentName}.`);
    return collection;
  }

  createEmbeddedDocuments(name: EmbeddedName, data: object[] = [], options: Data = {}): Promise<ClientDocument[]> {
    return createDocuments(name, data, { ...options, parent: this, pack: this.pack });
  }

  updateEmbeddedDocuments(name: EmbeddedName, updates: Data[] = [], options: Data = {}): Promise<ClientDocument[]> {
    return updateDocuments(name, updates, { ...options, parent: this, pack: this.pack });
  }

  deleteEmbeddedDocuments(name: EmbeddedName, ids: string[] = [], options: Data = {}): Promise<ClientDocument[]> {
    return deleteDocuments(name, ids, { ...options, parent: this, pack: this.pack });
  }

  getFlag(scope: string, key: string): unknown {
    if (!["core", "world", game.system.id].includes(scope)) throw new Error(`The flag scope "${scope}" is not valid.`);
    return getProperty(this, `flags.${scope}.${key}`);
  }

  override updateSource(update: Data = {}, options: UpdateOptions = {}): Data {
    const changes = expandObject(update);
    // Embedded documents are the one kind of array that merges: by id.
    for (const key of Object.keys(this.collections)) {
      if (!Array.isArray(changes[key]) || options.recursive === false) continue;
      const children = this.toObject()[key] as Data[];
      for (const child of changes[key].map(sourceOf) as Data[]) {
        const old = children.find(({ _id }) => _id === child._id);
        if (old) applyChanges(old, child);
        else children.push(child);
      }
      changes[key] = children;
    }
    return super.updateSource(changes, options);
  }

  toDragData(): Data {
    return this.id ? { type: this.documentName, uuid: this.uuid } : { type: this.documentName, data: this.toObject() };
  }

  render(force = false, options: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...options, force });
  }

  prepareData(): void {
    this._model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this._model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const children of Object.values(this.collections)) children.forEach((child) => child._safePrepareData());
  }

  prepareDerivedData(): void {}

  _safePrepareData(): void {
    attempt(() => this.prepareData());
  }

  _replaceSource(source: Source): void {
    if (source !== this._source) this._source = this._initializeSource(source, {}) as Source;
    this.reset();
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    return this._model?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    return this._model?._preUpdate(changes, options, user);
  }

  static async _preDeleteOperation(
    _documents: ClientDocument[],
    _operation: Data,
    _user: User,
  ): Promise<boolean | void> {}

  async _preDelete(options: Data, user: User): Promise<boolean | void> {
    return this._model?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === game.userId) void this.sheet?.render({ force: true });
    this._model?._onCreate(data, options, userId);
  }

  _onUpdate(changes: Data, options: Data, userId: string): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changes });
    this._model?._onUpdate(changes, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    this._closeApps();
    this._model?._onDelete(options, userId);
  }

  _closeApps(): void {
    for (const app of Object.values(this.apps)) void app.close({ submit: false });
    for (const children of Object.values(this.collections)) children.forEach((child) => child._closeApps());
  }

  protected override _configure({ pack = null, dropInvalidEmbedded = false }: ModelContext): void {
    const hidden = {
      pack,
      apps: {},
      collections: {},
      _dropInvalid: dropInvalidEmbedded,
      _sheet: null,
      _initializing: true,
    };
    for (const [key, value] of Object.entries(hidden)) Object.defineProperty(this, key, { value, writable: true });
  }

  protected override _initialize(): void {
    this._initializing = true;
    super._initialize();
    this._initializing = false;
    // A parent prepares its embedded documents itself, in its own order.
    if (seat.documentsReady && !this.parent?._initializing) this._safePrepareData();
  }

  private get _model(): TypeDataModel | undefined {
    const { system } = this as { system?: unknown };
    return system instanceof TypeDataModel ? system : undefined;
  }

  private _address(options: Data): DocumentOptions {
    return { ...options, parent: this.parent, pack: this.pack };
  }
}
