import path from "node:path";
import { watch } from "chokidar";
import { findDataFolder } from "../bin/data-folder.ts";
import { systemFolder } from "../bin/install.ts";
import { reasonOf } from "../bin/messages.ts";
import { mirror } from "./files.ts";
import { buildPack, isOpen } from "./packs.ts";
import { buildSystem, readManifest, SOURCES } from "./system.ts";

const PACK_SOURCES = /^(packs|system\.json)/;
/** An editor's save, or a change of branch, is a burst of events. */
const SETTLE_MS = 100;

async function updatePacks(target: string): Promise<void> {
  for (const { name } of readManifest().packs ?? []) {
    const folder = path.join(target, "packs", name);
    const { database } = await buildPack(name);
    if (await isOpen(folder)) console.log(`Left packs/${name} alone: it is open. Return to Setup, then save again.`);
    else mirror(database, folder);
  }
}

async function update(target: string, changes: string[]): Promise<void> {
  try {
    const written = mirror(await buildSystem(readManifest(), "development"), target, /^packs\//);
    if (changes.some((file) => PACK_SOURCES.test(file))) await updatePacks(target);
    console.log(`Up to date. Changed: ${written.slice(0, 5).join(", ") || "no file"}${written.length > 5 ? "…" : ""}`);
  } catch (error) {
    console.error(reasonOf(error));
  }
}

export function main(args: string[]): void {
  if (args.length > 1) throw new Error("Usage: npm run dev [DATA_DIR]. Put a name with spaces in quotes.");
  // npm runs scripts in the project's root, but a relative folder means one from where it was typed.
  const target = systemFolder(findDataFolder(args[0], { cwd: process.env.INIT_CWD }));
  console.log(`Building into ${target} on every change. Press Ctrl+C to stop.`);

  const changes: string[] = [];
  let builds = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  watch([...SOURCES, "packs"]).on("all", (_event, file) => {
    changes.push(file);
    clearTimeout(timer);
    timer = setTimeout(() => (builds = builds.then(() => update(target, changes.splice(0)))), SETTLE_MS);
  });
}
