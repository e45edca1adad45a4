import { ForcedDeletion, ForcedReplacement, isPlain } from "../../shared/objects.ts";
import type { Data, DocumentName, Operation } from "../../shared/protocol.ts";
import type { DocumentCollection } from "../collections.ts";
import { getDocumentClass } from "../config.ts";
import { sourceOf } from "../data/field.ts";
import { rejectOldOperators } from "../data/model.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { request } from "../socket.ts";
import { seat } from "../state.ts";
import { expandObject, isEmpty } from "../utils.ts";
import type { ClientDocument, DocumentOptions } from "./document.ts";

export function collectionOf(type: DocumentName, parent?: ClientDocument | null): DocumentCollection<ClientDocument> {
  const collection = parent ? parent.getEmbeddedCollection(type) : game.collections.get(type);
  if (!collection) throw new Error(`A ${type} needs a parent.`);
  return collection;
}

export function findDocument(type: DocumentName, parent: ClientDocument | null | undefined, id: string) {
  if (type === "Actor" && parent && "actor" in parent) return (parent.actor as ClientDocument | null) ?? undefined;
  return collectionOf(type, parent).get(id);
}

function existing(type: DocumentName, { parent, pack }: DocumentOptions, id: string): ClientDocument {
  if (pack) throw new Error(`The compendium ${pack as string} is locked.`);
  const document = findDocument(type, parent, id);
  if (document) return document;
  const collection = collectionOf(type, parent);
  if (collection.invalidDocumentIds.has(id)) return collection.getInvalid(id);
  throw new Error(`${type} "${id}" does not exist.`);
}

/** As in Foundry, invalid data is reported and skipped, and the call resolves. */
function unlessInvalid<T>(build: () => T): T | undefined {
  try {
    return build();
  } catch (error) {
    console.error(error);
    seat.half.ui.notifications.error((error as Error).message);
    return undefined;
  }
}

async function send(action: Operation["action"], type: DocumentName, entries: Data[], all: DocumentOptions) {
  const { parent, pack, ...options } = all;
  if (pack) throw new Error(`The compendium ${pack as string} is locked.`);
  if (entries.length === 0) return [];
  try {
    return (await request({ action, type, parentUuid: parent?.uuid ?? null, entries, options })) as ClientDocument[];
  } catch (error) {
    seat.half.ui.notifications.error((error as Error).message);
    throw error;
  }
}

export async function createDocuments(type: DocumentName, list: object[], given: DocumentOptions) {
  const options = { render: true, ...given };
  const entries: Data[] = [];
  for (const each of list) {
    const data = expandObject(sourceOf(each) as Data);
    if (!given.keepId) delete data._id;
    const document = unlessInvalid(() => new (getDocumentClass(type))(data, { parent: given.parent }));
    if (!document || (await document._preCreate(data, options, game.user)) === false) continue;
    if (Hooks.call(`preCreate${type}`, document, data, options, game.userId)) entries.push(document.toObject());
  }
  return send("create", type, entries, options);
}

export async function createDocument<T extends ClientDocument>(
  type: DocumentName,
  data: object,
  options: DocumentOptions = {},
) {
  return (await createDocuments(type, [data], options))[0] as T | undefined;
}

function prepareChanges(document: ClientDocument, update: Data): Data {
  const Class = getDocumentClass(document.documentName);
  const changes = expandObject(update);
  rejectOldOperators(changes);
  const { type } = document._source;
  if (
    changes.type &&
    changes.type !== type &&
    !("==system" in changes) &&
    !(changes.system instanceof ForcedReplacement)
  ) {
    throw new Error("Changing a document's type needs its system data force-replaced in the same update.");
  }
  // The subtype's model migrates the partial update too, so it must be told the type.
  const borrowsType = type !== undefined && !("type" in changes);
  if (borrowsType) changes.type = type;
  Class.migrateDataSafe(changes);
  if (borrowsType) delete changes.type;
  if (seat.generation === 13) return changes;
  const embedded = Object.entries(changes).filter(([key]) => key in document.collections);
  return { ...Class.cleanData(changes, { partial: true, source: document._source }), ...Object.fromEntries(embedded) };
}

/** 14 replaces nothing by itself. It deletes the keys that this client's copy has, which has been migrated already. */
function asMerge(changes: Data, known: Data, isTop = true): Data {
  const gone = isTop ? [] : Object.keys(known).filter((key) => !(key in changes));
  const merged = Object.entries(changes).map(([key, value]) => {
    const old = known[key];
    return [key, isPlain(value) && isPlain(old) ? asMerge(value, old, false) : value];
  });
  return Object.fromEntries([...gone.map((key) => [key, new ForcedDeletion()]), ...merged]) as Data;
}

export async function updateDocuments(type: DocumentName, updates: Data[], given: DocumentOptions) {
  const options = { diff: true, recursive: true, render: true, ...given };
  const entries: Data[] = [];
  for (const update of updates) {
    const document = existing(type, options, update._id as string);
    const changes = prepareChanges(document, update);
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!Hooks.call(`preUpdate${type}`, document, changes, options, game.userId)) continue;
    const isDiffed = seat.generation === 14 && !options.recursive;
    const [sent, how] = isDiffed
      ? [asMerge(changes, document._source), { ...options, recursive: true }]
      : [changes, options];
    const diff = unlessInvalid(() => document.updateSource(sent, { ...how, dryRun: true }));
    if (!isEmpty(diff)) entries.push({ ...diff, _id: document.id });
  }
  return send("update", type, entries, options);
}

export async function deleteDocuments(type: DocumentName, ids: string[], given: DocumentOptions) {
  const options = { render: true, ...given };
  const documents = [];
  for (const id of ids) {
    const document = existing(type, options, id);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (Hooks.call(`preDelete${type}`, document, options, game.userId)) documents.push(document);
  }
  const Class = documents[0]?.constructor as typeof ClientDocument | undefined;
  if ((await Class?._preDeleteOperation(documents, options, game.user)) === false) return [];
  return send(
    "delete",
    type,
    documents.map(({ id }) => ({ _id: id })),
    options,
  );
}
