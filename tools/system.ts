import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { bundle as bundleCss, Features } from "lightningcss";
import { bundle } from "./bundle.ts";
import { type Files, json, readFolder, under } from "./files.ts";

export interface Manifest {
  version: string;
  packs?: { name: string }[];
  [field: string]: unknown;
}

type Mode = "production" | "development";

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

function script(entry: string, name: string, mode: Mode): Promise<Files> {
  return bundle({ configFile: "vite.config.ts", mode, build: { lib: { entry, fileName: () => name } } });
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
    ...(await script("src/main.ts", "rule-of-cool.mjs", mode)),
    ...(await script("src/self-check/index.ts", "self-check.mjs", mode)),
    ...Object.entries(ASSETS).flatMap(([folder, wanted]) => Array.from(under(folder, readFolder(folder, wanted)))),
  ]);
}
