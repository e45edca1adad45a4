import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

/** A folder in memory: contents by relative path, with forward slashes. */
export type Files = Map<string, Buffer>;

export const json = (value: unknown): Buffer => Buffer.from(`${JSON.stringify(value, null, 2)}\n`);

export const under = (folder: string, files: Files): Files =>
  new Map([...files].map(([name, content]) => [`${folder}/${name}`, content]));

function list(folder: string): string[] {
  if (!fs.existsSync(folder)) return [];
  return fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name)).replaceAll(path.sep, "/"))
    .toSorted();
}

export function readFolder(folder: string, wanted = /./): Files {
  const names = list(folder).filter((name) => wanted.test(name));
  return new Map(names.map((name) => [name, fs.readFileSync(path.join(folder, name))]));
}

function removeEmptyFolders(folder: string): void {
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) removeEmptyFolders(path.join(folder, entry.name));
  }
  if (fs.readdirSync(folder).length === 0) fs.rmdirSync(folder);
}

/** Makes a folder hold just these files, touching only those that differ, and returns the names of those. */
export function mirror(files: Files, folder: string, spared?: RegExp): string[] {
  const stale = list(folder).filter((name) => !files.has(name) && !spared?.test(name));
  for (const name of stale) fs.rmSync(path.join(folder, name));
  if (stale.length > 0) removeEmptyFolders(folder);

  const written: string[] = [];
  for (const [name, content] of files) {
    const file = path.join(folder, name);
    if (fs.existsSync(file) && content.equals(fs.readFileSync(file))) continue;
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, content);
    written.push(name);
  }
  return [...stale, ...written];
}

export async function withScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = fs.mkdtempSync(path.join(tmpdir(), "rule-of-cool-"));
  try {
    return await work(folder);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}
