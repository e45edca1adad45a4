import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { zipSync } from "fflate";
import { bundle } from "./bundle.ts";
import { type Files, mirror, under } from "./files.ts";
import { buildPack } from "./packs/compile.ts";
import { buildRules } from "./rules.ts";
import { buildSystem, type Manifest, readManifest } from "./system.ts";

/** Vite writes the licence of each library that it bundles into this file. */
const license = { fileName: "THIRD-PARTY-LICENSES.md" };

/** The commands carry their libraries inside them, so that the installed package depends on nothing. */
export const buildCommands = (): Promise<Files> =>
  bundle({ configFile: false, publicDir: false, ssr: { noExternal: true }, build: { ssr: "bin/main.ts", license } });

/** Writes all of dist/, once every part of it has built. */
export async function build(manifest: Manifest): Promise<void> {
  const system = await buildSystem(manifest, "production");
  const practice = await bundle({ configFile: "practice/vite.config.ts", build: { license } });
  const commands = await buildCommands();
  const rules = buildRules();

  for (const { name } of manifest.packs ?? []) {
    const { database, documents } = await buildPack(name);
    for (const [file, content] of under(`packs/${name}`, database)) system.set(file, content);
    practice.set(`vtt/packs/${name}.json`, documents);
  }

  mirror(system, "dist/rule-of-cool");
  mirror(new Map([...practice, ...under("vtt/systems/rule-of-cool", system)]), "dist/practice");
  mirror(commands, "dist/commands");
  mirror(rules, "dist/rules");
  writeFileSync("dist/rule-of-cool.zip", zipSync(Object.fromEntries(system)));
}

export async function main(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { "no-packs": { type: "boolean" } } });
  await build({ ...readManifest(), ...(values["no-packs"] && { packs: undefined, packFolders: undefined }) });
}
