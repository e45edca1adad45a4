import { existsSync } from "node:fs";
import path from "node:path";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import { ClassicLevel } from "classic-level";
import { load } from "js-yaml";
import { type Files, readFolder, withScratchFolder } from "./files.ts";

export interface Pack {
  /** The LevelDB folder that Foundry opens. */
  database: Files;
  /** The same documents read back out of it, embedded ones inline, as a JSON array for the practice table. */
  documents: Buffer;
}

/** Leaves out LevelDB's lock and its diagnostic log. */
const DATABASE_FILES = /^(?!LOCK|LOG)/;

/** Foundry's compiler would skip an entry without a key, and say nothing. */
function requireKeys(sources: string): void {
  const entries = readFolder(sources, /\.ya?ml$/);
  if (entries.size === 0) throw new Error(`${sources} holds no YAML file, but system.json lists it as a pack.`);
  for (const [name, text] of entries) {
    const filename = path.join(sources, name);
    const keyless = findKeyless(load(text.toString(), { filename }) ?? {}, true);
    if (keyless !== undefined) throw new Error(`${filename}: ${keyless} has no _key.`);
  }
}

function findKeyless(value: unknown, isEntry = false): string | undefined {
  if (typeof value !== "object" || value === null) return isEntry ? "the entry" : undefined;
  if (isEntry && !("_key" in value && value._key)) return "the entry";
  // An adventure's documents are stored inside it, and need no keys of their own.
  if ("_key" in value && String(value._key).startsWith("!adventures")) return undefined;
  if ("_id" in value && !("_key" in value)) return `the embedded document ${String(value._id)}`;
  const embedded: unknown[] = Object.values(value).filter(Array.isArray).flat();
  return embedded.map((child) => findKeyless(child)).find(Boolean);
}

export async function buildPack(name: string, root = "packs"): Promise<Pack> {
  const sources = path.join(root, name);
  requireKeys(sources);
  return withScratchFolder(async (scratch) => {
    const compiled = path.join(scratch, "compiled");
    await compilePack(sources, compiled, { yaml: true, recursive: true });
    const database = readFolder(compiled, DATABASE_FILES);

    const documents: object[] = [];
    await extractPack(compiled, path.join(scratch, "unused"), {
      transformEntry(entry) {
        documents.push(entry);
        return false;
      },
    });
    const text = JSON.stringify(documents, (field, value: unknown) => (field === "_key" ? undefined : value));
    return { database, documents: Buffer.from(text) };
  });
}

/** Foundry holds a pack's lock while a world is open. Replacing its files then would corrupt it. */
export async function isOpen(folder: string): Promise<boolean> {
  if (!existsSync(path.join(folder, "LOCK"))) return false;
  const database = new ClassicLevel(folder, { createIfMissing: false });
  try {
    await database.open();
    await database.close();
    return false;
  } catch (error) {
    const cause = error instanceof Error ? error.cause : undefined;
    return cause instanceof Error && "code" in cause && cause.code === "LEVEL_LOCKED";
  }
}
