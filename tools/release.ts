import { execSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { build } from "./build.ts";
import { readManifest } from "./system.ts";

const USAGE = "Usage: npm run release -- <version> --repo <owner/name or URL>";

export function parseVersion(typed: string): string {
  const version = typed.trim().replace(/^v/i, "");
  if (/^(0|[1-9]\d*)(\.(0|[1-9]\d*)){2}$/.test(version)) return version;
  throw new Error(`"${typed}" is not a version such as 1.2.3.\n${USAGE}`);
}

/** The web address of a repository given as owner/name, as a URL, or as git's SSH address. */
export function parseRepository(typed: string): string {
  const address = /^(?:(?:git\+)?(?:https?|ssh):\/\/)?(?:[^@/\s]+@)?([\w-]+(?:\.[\w-]+)+)[/:]/i;
  const text = typed.trim().replace(/(\.git)?\/*$/, "");
  const host = address.exec(text)?.[1] ?? "github.com";
  const name = text.replace(address, "");
  if (/^[\w-]+\/[\w.-]+$/.test(name)) return `https://${host.toLowerCase()}/${name}`;
  throw new Error(`"${typed}" is not a repository such as owner/name.\n${USAGE}`);
}

function setVersion(version: string): void {
  execSync(`npm version ${version} --no-git-tag-version --allow-same-version --ignore-scripts`);
  const manifest = readFileSync("system.json", "utf8");
  writeFileSync("system.json", manifest.replace(/^( {2}"version": )".*"/m, `$1"${version}"`));
}

export async function main(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: { repo: { type: "string" } }, allowPositionals: true });
  const [typedVersion, ...extra] = positionals;
  if (!typedVersion || !values.repo || extra.length > 0) throw new Error(USAGE);
  const version = parseVersion(typedVersion);
  const url = parseRepository(values.repo);

  setVersion(version);
  const manifest = `${url}/releases/latest/download/system.json`;
  const download = `${url}/releases/download/v${version}/rule-of-cool.zip`;
  const changelog = `${url}/blob/v${version}/CHANGELOG.md`;
  await build({ ...readManifest(), url, manifest, download, changelog });

  console.log(`Attach dist/rule-of-cool.zip and dist/rule-of-cool/system.json to the release v${version}.`);
  console.log(`On a host with GitHub's release addresses, Foundry then installs from ${manifest}`);
}
