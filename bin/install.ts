import fs from "node:fs";
import path from "node:path";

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
  if (found.isSymbolicLink())
    throw new Error(`${target} is a link, so it was left alone. Remove the link to install here.`);
  const inTheWay = (what: string): Error =>
    new Error(`${target} is ${what}, so it was left alone. Move it away to install here.`);
  if (!found.isDirectory()) throw inTheWay("not an installed Rule of Cool");
  const names = fs.readdirSync(target);
  if (names.includes(".git") || names.includes("package.json")) throw inTheWay("a source checkout");
  if (names.length > 0 && !installedVersion(target)) throw inTheWay("not an installed Rule of Cool");
  return target;
}

/** Foundry writes to its packs, and runs as whoever owns its Data folder. Returns the lines of a warning if that user cannot have them. */
function handOver(paths: string[], data: string): string[] {
  const { uid, gid } = fs.statSync(data);
  try {
    for (const each of paths) if (fs.lstatSync(each).uid !== uid) fs.lchownSync(each, uid, gid);
    return [];
  } catch (error) {
    return [
      `Warning: ${data} belongs to another user, and the system could not be given to them: ${(error as Error).message}`,
      "Foundry may be unable to open the compendia. Install again as the user who runs Foundry.",
    ];
  }
}

/** Returns the lines of a warning if something stays. */
function remove(folder: string): string[] {
  try {
    fs.rmSync(folder, { recursive: true, force: true });
    return [];
  } catch (error) {
    return [
      `Warning: the old copy could not be deleted: ${(error as Error).message}`,
      `What is left of it is in ${folder}. Foundry does not need it, so delete it when you can.`,
    ];
  }
}

/** Copies beside the target and swaps by renaming, so Foundry finds the old system or the new one, whole. Returns warnings. */
function swapIn(source: string, target: string, data: string): string[] {
  const madeSystems = fs.mkdirSync(path.dirname(target), { recursive: true });
  const staging = fs.mkdtempSync(path.join(path.dirname(target), `.${SYSTEM_ID}-`));
  const fresh = path.join(staging, "new");
  const old = path.join(staging, "old");
  const warnings: string[] = [];
  try {
    fs.cpSync(source, fresh, { recursive: true });
    const copies = fs.readdirSync(fresh, { recursive: true, encoding: "utf8" }).map((name) => path.join(fresh, name));
    warnings.push(...handOver([...(madeSystems ? [path.dirname(target)] : []), fresh, ...copies], data));
    if (fs.existsSync(target)) fs.renameSync(target, old);
    fs.renameSync(fresh, target);
  } finally {
    if (fs.existsSync(old) && !fs.existsSync(target)) fs.renameSync(old, target);
    warnings.push(...remove(staging));
  }
  return warnings;
}

/** Returns what to tell the user. */
export function install(source: string, data: string): string {
  const version = installedVersion(source);
  if (!version) throw new Error('Rule of Cool has not been built yet. Run "npm run build" in its folder first.');
  const target = systemFolder(data);
  const old = installedVersion(target);
  const done = old
    ? `Replaced Rule of Cool ${old} with ${version} in ${target}\nRestart Foundry to use it.`
    : `Installed Rule of Cool ${version} in ${target}\nRestart Foundry, then create a world with this system.`;
  try {
    return [done, ...swapIn(source, target, data)].join("\n");
  } catch (error) {
    const reason = `Nothing was changed, because ${target} could not be written: ${(error as Error).message}`;
    throw new Error(`${reason}\nIf Foundry is running, close it and try again.`, { cause: error });
  }
}
