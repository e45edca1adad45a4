import { existsSync } from "node:fs";
import path from "node:path";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import { ClassicLevel } from "classic-level";
import { type Files, json, mirror, readFolder, withScratchFolder } from "../files.ts";
import { adventureOf } from "./adventure.ts";
import { documentOf, withoutKeys } from "./documents.ts";
import { Library, requireDistinct } from "./sources.ts";

export interface Pack {
  /** The LevelDB folder that Foundry opens. */
  database: Files;
  /** The same documents read back out of it, embedded ones inline, as a JSON array for the practice table. */
  documents: Buffer;
}

/** Leaves out LevelDB's lock and its diagnostic log. */
const DATABASE_FILES = /^(?!LOCK|LOG)/;

export async function buildPack(name: string, project = "."): Promise<Pack> {
  const library = new Library(project);
  const entries = library.entries.filter(({ pack }) => pack === name);
  requireDistinct(entries.map(({ id }) => id));
  const sources: Files = new Map(
    entries.map((entry) => [
      `${entry.id}.json`,
      json(entry.type === "Adventure" ? adventureOf(project, entry) : documentOf(library, entry)),
    ]),
  );
  return withScratchFolder(async (scratch) => {
    const [expanded, compiled] = [path.join(scratch, "expanded"), path.join(scratch, "compiled")];
    mirror(sources, expanded);
    await compilePack(expanded, compiled);
    const database = readFolder(compiled, DATABASE_FILES);

    const documents: object[] = [];
    await extractPack(compiled, path.join(scratch, "unused"), {
      transformEntry(entry) {
        documents.push(entry);
        return false;
      },
    });
    return { database, documents: Buffer.from(JSON.stringify(documents, withoutKeys)) };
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
