import type { DocumentName } from "../shared/protocol.ts";
import type { Collection } from "./collection.ts";
import { CompendiumCollection, type IndexEntry } from "./compendium.ts";
import { findDocument } from "./documents/backend.ts";
import type { ClientDocument } from "./documents/document.ts";
import { game } from "./game.ts";

function parseUuid(uuid: unknown) {
  if (typeof uuid !== "string" || !uuid) return null;
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : undefined;
  const [primaryType, primaryId, ...embedded] = parts;
  const collection: Collection<ClientDocument> | undefined = pack
    ? game.packs.get(pack)
    : game.collections.get(primaryType);
  return { collection, primaryId, embedded };
}

function descend(document: ClientDocument | null | undefined, [type, id, ...rest]: string[]): ClientDocument | null {
  if (!document || !type) return document ?? null;
  return descend(findDocument(type as DocumentName, document, id ?? ""), rest);
}

export async function fromUuid(uuid: unknown): Promise<ClientDocument | null> {
  const { collection, primaryId = "", embedded = [] } = parseUuid(uuid) ?? {};
  const isPack = collection instanceof CompendiumCollection;
  return descend(isPack ? await collection.getDocument(primaryId) : collection?.get(primaryId), embedded);
}

export function fromUuidSync(uuid: unknown, { strict = true } = {}): ClientDocument | IndexEntry | null {
  const { collection, primaryId, embedded = [] } = parseUuid(uuid) ?? {};
  if (!(collection instanceof CompendiumCollection)) return descend(collection?.get(primaryId), embedded);
  if (embedded.length === 0) return collection.index.get(primaryId) ?? null;
  if (strict) throw new Error(`${String(uuid)} is embedded in a compendium, and cannot be found synchronously.`);
  return null;
}
