import fs from "node:fs";
import path from "node:path";
import { message, reasonOf } from "./messages.ts";

const SYSTEM_ID = "rule-of-cool";

function installedVersion(folder: string): string | undefined {
  try {
    const { id, version } = JSON.parse(fs.readFileSync(path.join(folder, "system.json"), "utf8"));
    return id === SYSTEM_ID ? String(version) : undefined;
  } catch {
    return undefined;
  }
}

/** The system's place in a Data folder. Throws if something is there that an install did not put there. */
export function systemFolder(data: string): string {
  const target = path.join(data, "systems", SYSTEM_ID);
  const found = fs.lstatSync(target, { throwIfNoEntry: false });
  if (!found) return target;
  if (found.isSymbolicLink()) throw new Error(message("isLink", { target }));
  if (!found.isDirectory()) throw new Error(message("isForeign", { target }));
  const names = fs.readdirSync(target);
  if (names.includes(".git") || names.includes("package.json")) throw new Error(message("isCheckout", { target }));
  if (names.length > 0 && !installedVersion(target)) throw new Error(message("isForeign", { target }));
  return target;
}

/** Copies beside the target and swaps by renaming, so Foundry finds the old system or the new one, whole. */
function swapIn(source: string, target: string): void {
  fs.mkdirSync(path.dirname(target), { recursive: true });
  const staging = fs.mkdtempSync(path.join(path.dirname(target), `.${SYSTEM_ID}-`));
  const fresh = path.join(staging, "new");
  const old = path.join(staging, "old");
  try {
    fs.cpSync(source, fresh, { recursive: true });
    if (fs.existsSync(target)) fs.renameSync(target, old);
    fs.renameSync(fresh, target);
  } finally {
    if (fs.existsSync(old) && !fs.existsSync(target)) fs.renameSync(old, target);
    fs.rmSync(staging, { recursive: true, force: true });
  }
}

/** Returns what to tell the user. */
export function install(source: string, data: string): string {
  const version = installedVersion(source);
  if (!version) throw new Error(message("notBuilt"));
  const target = systemFolder(data);
  const old = installedVersion(target);
  try {
    swapIn(source, target);
  } catch (error) {
    throw new Error(message("cannotInstall", { target, reason: reasonOf(error) }), { cause: error });
  }
  return old ? message("replaced", { old, version, target }) : message("installed", { version, target });
}
