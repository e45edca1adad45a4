import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";

interface Computer {
  platform: NodeJS.Platform;
  home: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
}

const isFolder = (folder: string): boolean => existsSync(folder) && statSync(folder).isDirectory();

const WHERE_TO_LOOK =
  "Give the User Data Path that Foundry's Setup screen shows in its configuration: the folder that holds Config and Data.";

const refusal = (reason: string): Error => new Error(`${reason}\n${WHERE_TO_LOOK}`);

/** In Foundry's order: https://foundryvtt.com/article/user-data/ */
function usualFolders({ platform, home, env }: Omit<Computer, "cwd">): string[] {
  if (platform === "win32") return [path.join(env.LOCALAPPDATA ?? path.join(home, "AppData/Local"), "FoundryVTT")];
  if (platform === "darwin") return [path.join(home, "Library/Application Support/FoundryVTT")];
  return [path.join(home, ".local/share"), home, "/local"].map((parent) => path.join(parent, "FoundryVTT"));
}

/** When the data is moved in Foundry's setup, the old folder's options say where to. */
function followDataPath(folder: string): string {
  const file = path.join(folder, "Config/options.json");
  if (!existsSync(file)) return folder;
  let dataPath: unknown;
  try {
    ({ dataPath } = JSON.parse(readFileSync(file, "utf8").trim()));
  } catch (error) {
    throw refusal(
      `${file} cannot be read, so it is not known where Foundry keeps its data: ${(error as Error).message}`,
    );
  }
  if (typeof dataPath !== "string" || dataPath === "") return folder;
  const moved = path.resolve(folder, dataPath);
  if (!isFolder(path.join(moved, "Data")))
    throw refusal(`${file} says that Foundry's data is in ${moved}, which has no Data folder.`);
  return moved;
}

function dataIn(folder: string): string {
  const data = path.join(folder, "Data");
  if (!isFolder(data)) throw refusal(`${folder} is not Foundry's user data folder: it has no Data folder.`);
  const names = readdirSync(data);
  const holdsPackages = names.some((name) => ["systems", "modules", "worlds"].includes(name));
  if (holdsPackages || names.length === 0 || isFolder(path.join(folder, "Config"))) return data;
  throw refusal(
    `${folder} is not Foundry's user data folder: it has no Config, and its Data has no systems, modules or worlds.`,
  );
}

function namedDataFolder(typed: string, home: string, cwd: string): string {
  // Windows hands over "C:\My Data\" with its closing quote.
  const name = typed.trim().replace(/^["']|["']$/g, "");
  if (name === "") throw refusal("The folder's name is empty.");
  const folder = path.resolve(
    cwd,
    name.replace(/^~(?=$|[\\/])/, () => home),
  );
  if (!existsSync(folder)) throw refusal(`${folder} does not exist.`);
  if (!isFolder(folder)) throw refusal(`${folder} is a file, not a folder.`);

  // A named folder's own Data comes first: in a backup or a container's volume, dataPath names some other place.
  if (isFolder(path.join(folder, "Data"))) return dataIn(folder);
  const dataItself = folder.match(/^(.*[\\/])Data(?:[\\/]systems)?$/i);
  return dataIn(dataItself?.[1] ? path.resolve(dataItself[1]) : followDataPath(folder));
}

/** The Data folder, where Foundry keeps systems and worlds, from what the user typed or from the usual places. */
export function findDataFolder(typed?: string, computer: Partial<Computer> = {}): string {
  const { platform = process.platform, home = homedir(), cwd = process.cwd(), env = process.env } = computer;
  if (typed !== undefined) return namedDataFolder(typed, home, cwd);
  const folders = usualFolders({ platform, home, env });
  const folder = folders.find((usual) => ["Config", "Data"].some((name) => isFolder(path.join(usual, name))));
  if (!folder)
    throw refusal(
      `Foundry's user data folder is not in its usual place (${folders.join(", ")}). Start Foundry once, or name the folder.`,
    );
  return dataIn(followDataPath(folder));
}
