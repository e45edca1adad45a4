import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { bundle as bundleCss, Features } from "lightningcss";
import type { Rolldown } from "vite";
import { bundle } from "./bundle.ts";
import { type Files, json, readFolder, under } from "./files.ts";

export interface Manifest {
  version: string;
  packs?: { name: string }[];
  [field: string]: unknown;
}

type Mode = "production" | "development";
type Splitting = Rolldown.OutputOptions["codeSplitting"];

const ASSETS = {
  templates: /\.hbs$/,
  lang: /\.json$/,
  icons: /\.(svg|webp|png)$/,
  maps: /\.svg$/,
  tours: /\.json$/,
  campaigns: /\.json$/,
};

export const SOURCES = ["system.json", "src", "styles", ...Object.keys(ASSETS)];

export function readManifest(): Manifest {
  return JSON.parse(readFileSync("system.json", "utf8"));
}

/**
 * What every seat loads is one script beside the main one. The scripts that are loaded later import that one, since
 * Foundry may add a query to the main one's URL, and a browser would then run it twice.
 */
const AT_START = {
  groups: [{ name: "start", tags: ["$initial"], test: (id: string) => !/src[\\/]main\.ts$/.test(id) }],
} satisfies Splitting;

function script(entry: string, name: string, mode: Mode, codeSplitting: Splitting): Promise<Files> {
  const build = { lib: { entry, fileName: () => name }, rolldownOptions: { output: { codeSplitting } } };
  return bundle({ configFile: "vite.config.ts", mode, build });
}

/** The font files that the stylesheet names, each with its licence. */
function fontsOf(css: string): Files {
  const { resolve } = createRequire(import.meta.url);
  const named = css.matchAll(/fonts\/(([a-z-]+)-[a-z]+-\d+-[a-z]+\.woff2)/g);
  return new Map(
    [...named].flatMap(([path, file, family]) => [
      [path, readFileSync(resolve(`@fontsource/${family}/files/${file}`))],
      [`fonts/${family}-LICENSE.txt`, readFileSync(resolve(`@fontsource/${family}/LICENSE`))],
    ]),
  );
}

/** Everything that Foundry loads, but the packs. */
export async function buildSystem(manifest: Manifest, mode: Mode): Promise<Files> {
  // A browser files a flat rule under its last class, but tries many a nested one on every element.
  const styles = bundleCss({ filename: "styles/index.css", include: Features.Nesting, minify: mode === "production" });
  const css = Buffer.from(styles.code);
  return new Map([
    ["system.json", json(manifest)],
    ["LICENSE", readFileSync("LICENSE")],
    ["rule-of-cool.css", css],
    ...fontsOf(css.toString()),
    ...(await script("src/main.ts", "rule-of-cool.mjs", mode, AT_START)),
    ...(await script("src/self-check/index.ts", "self-check.mjs", mode, false)),
    ...Object.entries(ASSETS).flatMap(([folder, wanted]) => Array.from(under(folder, readFolder(folder, wanted)))),
  ]);
}
