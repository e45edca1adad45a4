import { isPlain, randomID } from "../../shared/objects.ts";
import type { Data, DocumentName, EmbeddedName, Source } from "../../shared/protocol.ts";
import { DocumentCollection } from "../collections.ts";
import { CONFIG } from "../config.ts";
import { type CleanOptions, DataField, SchemaField, sourceOf } from "../data/field.ts";
import { DocumentIdField, FilePathField, NumberField, ObjectField, StringField } from "../data/fields.ts";
import type { DataModel, ModelContext } from "../data/model.ts";
import { game } from "../game.ts";
import type { ClientDocument } from "./document.ts";

/** An id in the source, and the document itself once prepared. */
export class ForeignDocumentField extends DocumentIdField {
  constructor(
    private readonly documentName: DocumentName,
    options: Data = {},
  ) {
    super(options);
  }

  override initialize(value: unknown): unknown {
    return () => game.collections.get(this.documentName)?.get(value as string) ?? null;
  }

  override toObject(value: unknown): unknown {
    return (value as ClientDocument | null)?.id ?? null;
  }
}

class TypeDataField extends ObjectField {
  constructor(private readonly documentName: DocumentName) {
    super();
  }

  override initialize(value: unknown, parent?: DataModel): unknown {
    const Model = this.model(parent?._source);
    return Model ? new Model(value as Data, { parent, shared: true }) : super.initialize(value);
  }

  override toObject(value: unknown): unknown {
    return isPlain(value) ? super.toObject(value) : (value as DataModel).toObject(false);
  }

  override _migrateValue(value: unknown, source: Data): void {
    if (isPlain(value)) this.model(source)?.migrateDataSafe(value);
  }

  override clean(value: unknown, options?: CleanOptions): unknown {
    return super.clean(value ?? {}, options);
  }

  protected override _cleanType(value: unknown, { source, partial }: CleanOptions): unknown {
    return this.model(source)?.cleanData(value as Data, { partial }) ?? value;
  }

  protected override _validateType(value: unknown, { source }: CleanOptions): void {
    const Model = this.model(source);
    const failure = Model?.schema.validate(value);
    if (failure) throw failure.asError();
    Model?.validateJoint(value as Data);
  }

  private model(source: Data | undefined): typeof DataModel | undefined {
    return CONFIG[this.documentName].dataModels[String(source?.type)];
  }
}

export class EmbeddedCollection<T extends ClientDocument> extends DocumentCollection<T> {
  toObject(source = true): Data[] {
    return this.map((document) => document.toObject(source));
  }

  /** Keeps each document that is still in the parent's source, and shares its source object with the parent. */
  _synchronize(sources: Source[], context: ModelContext): void {
    const known = new Map(this.byKey);
    this.clear();
    sources.forEach((source, index) => {
      const document = known.get(source._id) ?? this._load(source, context);
      if (!document) return;
      if (known.has(source._id)) document._replaceSource(source);
      this.set(source._id, document);
      sources[index] = document._source;
    });
  }
}

export class EmbeddedCollectionField extends DataField {
  constructor(readonly documentName: EmbeddedName) {
    super({ required: true, initial: [] });
  }

  override initialize(value: unknown, model?: DataModel): unknown {
    const parent = model as ClientDocument;
    const collection = (parent.collections[this.name ?? ""] ??= new EmbeddedCollection(this.documentName));
    const { pack, _dropInvalid: dropInvalidEmbedded } = parent;
    collection._synchronize(value as Source[], { parent, pack, dropInvalidEmbedded });
    return collection;
  }

  override toObject(value: unknown): unknown {
    return (value as EmbeddedCollection<ClientDocument>).toObject(false);
  }

  protected override _cast(value: unknown): unknown {
    return Array.from(value as Iterable<unknown>, (child) => {
      const source = sourceOf(child) as Data;
      return { ...source, _id: source._id ?? randomID() };
    });
  }
}

export const number = (initial: number | null, options: Data = {}) =>
  new NumberField({ required: true, nullable: initial === null, initial, ...options });
export const text = (initial = "", options: Data = {}) => new StringField({ required: true, initial, ...options });
export const image = (initial: unknown = null) => new FilePathField({ categories: ["IMAGE", "VIDEO"], initial });
export const name = () => new StringField({ required: true, blank: false });

export const common = () => ({
  _id: new DocumentIdField(),
  flags: new ObjectField(),
  _stats: new SchemaField({
    createdTime: number(null),
    modifiedTime: number(null),
    lastModifiedBy: new DocumentIdField(),
    compendiumSource: new StringField({ nullable: true, initial: null }),
    systemVersion: new StringField({ nullable: true, initial: null }),
  }),
});

export const filed = () => ({
  name: name(),
  folder: new ForeignDocumentField("Folder"),
  sort: number(0, { integer: true }),
  ownership: new ObjectField({ initial: { default: 0 } }),
});

export const typed = (documentName: DocumentName, initial?: string) => ({
  type: new StringField({ required: true, initial, choices: () => game.documentTypes[documentName] }),
  system: new TypeDataField(documentName),
});
