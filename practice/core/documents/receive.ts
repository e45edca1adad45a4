import { listOf } from "../../shared/delta.ts";
import { applyChanges } from "../../shared/objects.ts";
import { EMBEDDED, type EmbeddedName, type Source, type Write } from "../../shared/protocol.ts";
import { Hooks } from "../hooks.ts";
import { attempt } from "../state.ts";
import { deepClone } from "../utils.ts";
import { fromUuidSync } from "../uuid.ts";
import { Actor } from "./actor.ts";
import { collectionOf, findDocument } from "./backend.ts";
import type { ClientDocument } from "./document.ts";
import { TokenDocument } from "./token.ts";

const VERBS = { create: "Create", update: "Update", delete: "Delete" } as const;

function store({ action, type }: Write, parent: ClientDocument | null, entry: Source): ClientDocument | undefined {
  const document = findDocument(type, parent, entry._id);
  if (action === "update" && document) {
    applyChanges(document._source, entry);
    document._replaceSource({ ...document._source });
    if (!parent || type === "Actor") return document;
  }
  const collection = collectionOf(type, parent);
  const siblings = parent ? listOf(parent._source, EMBEDDED[type as EmbeddedName]) : [];
  const index = siblings.findIndex(({ _id }) => _id === entry._id);
  if (action === "delete") {
    collection.delete(entry._id);
    if (index >= 0) siblings.splice(index, 1);
    return document;
  }
  // An update may have repaired a document that was invalid.
  const source = () => (action === "create" ? entry : applyChanges(collection.getInvalid(entry._id)._source, entry));
  const stored = document ?? collection._load(source() as Source, { parent });
  if (stored) siblings[index < 0 ? siblings.length : index] = stored._source;
  return stored;
}

function ancestorsOf(parent: ClientDocument | null): ClientDocument[] {
  if (!parent) return [];
  return parent instanceof Actor ? [parent] : [parent, ...ancestorsOf(parent.parent)];
}

function refreshTokens(actor: ClientDocument | undefined, { delta }: Write): void {
  if (!(actor instanceof Actor)) return;
  if (actor.token && delta) actor.token._storeDelta(delta);
  for (const token of actor.getDependentTokens()) {
    if (!actor.isToken) token._rebuildActor();
    attempt(() => token._onRelatedUpdate());
  }
}

/** Applies a write that the server has accepted. It runs on every seat. */
export function receive(write: Write): ClientDocument[] {
  const { action, type, parentUuid, userId } = write;
  const parent = fromUuidSync(parentUuid) as ClientDocument | null;
  if (parentUuid && !parent) return [];
  const options = { ...write.options, parent, action };
  const changed = write.entries.flatMap((entry) => {
    const document = store(write, parent, entry);
    return document ? [{ document, entry }] : [];
  });
  const documents = changed.map(({ document }) => document);
  const ancestors = parent instanceof TokenDocument ? [] : ancestorsOf(parent);
  ancestors.at(-1)?.reset();
  for (const actor of parent && type !== "Actor" ? [ancestors.at(-1)] : documents) refreshTokens(actor, write);

  for (const { document, entry } of changed) {
    const data = deepClone(entry);
    if (action === "delete") attempt(() => document._onDelete(options, userId));
    else attempt(() => document[`_on${VERBS[action]}`](data, options, userId));
    Hooks.callAll(action + type, document, ...(action === "update" ? [data] : []), options, userId);
  }

  const collection = EMBEDDED[type as EmbeddedName];
  const data = action === "delete" ? write.entries.map(({ _id }) => _id) : write.entries;
  for (const ancestor of ancestors) {
    if (write.options.render !== false)
      ancestor.render(false, { renderContext: action + collection, renderData: data });
  }
  return documents;
}
