import path from "node:path";
import { watch } from "chokidar";
import { findDataFolder } from "../bin/data-folder.ts";
import { systemFolder } from "../bin/install.ts";
import { mirror } from "./files.ts";
import { buildPack, isOpen } from "./packs/compile.ts";
import { buildSystem, readManifest, SOURCES } from "./system.ts";

const PACK_SOURCES = /^(packs|system\.json|docs)/;
/** An editor's save, or a change of branch, is a burst of events. */
const SETTLE_MS = 100;

/** Resolves to whether every pack could be written. */
async function updatePacks(target: string): Promise<boolean> {
  const open: string[] = [];
  for (const { name } of readManifest().packs ?? []) {
    const folder = path.join(target, "packs", name);
    if (await isOpen(folder)) open.push(`packs/${name}`);
    else mirror((await buildPack(name)).database, folder);
  }
  if (open.length > 0) console.log(`Open in Foundry, so left alone until a later change: ${open.join(", ")}`);
  return open.length === 0;
}

async function updateSystem(target: string): Promise<string[]> {
  return mirror(await buildSystem(readManifest(), "development"), target, /^packs\//);
}

export function main(args: string[]): void {
  if (args.length > 1) throw new Error("Usage: npm run dev [DATA_DIR]. Put a name with spaces in quotes.");
  // npm runs scripts in the project's root, but a relative folder means one from where it was typed.
  const target = systemFolder(findDataFolder(args[0], { cwd: process.env.INIT_CWD }));
  console.log(`Building into ${target} on every change. Press Ctrl+C to stop.`);

  let packEdits = 1;
  let packEditsBuilt = 0;
  async function update(): Promise<void> {
    const changed = await updateSystem(target);
    const edits = packEdits;
    if (edits > packEditsBuilt && (await updatePacks(target))) packEditsBuilt = edits;
    console.log(
      `Up to date. Changed: ${changed.length > 5 ? `${changed.length} files` : changed.join(", ") || "no file"}`,
    );
  }

  let builds = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  const queueUpdate = () => (builds = builds.then(update).catch((error: Error) => console.error(error.message)));
  watch([...SOURCES, "packs", "docs/rules.md"]).on("all", (_event, file) => {
    if (PACK_SOURCES.test(file)) packEdits++;
    clearTimeout(timer);
    timer = setTimeout(queueUpdate, SETTLE_MS);
  });
}
