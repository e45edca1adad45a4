import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { zipSync } from "fflate";
import { bundle } from "./bundle.ts";
import { mirror, under } from "./files.ts";
import { buildPack } from "./packs/compile.ts";
import { buildRules } from "./rules.ts";
import { buildSystem, type Manifest, readManifest } from "./system.ts";

/** Writes all of dist/, once every part of it has built. */
export async function build(manifest: Manifest): Promise<void> {
  const system = await buildSystem(manifest, "production");
  const practice = await bundle({ configFile: "practice/vite.config.ts" });
  const commands = await bundle({ configFile: false, publicDir: false, build: { ssr: "bin/main.ts" } });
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
