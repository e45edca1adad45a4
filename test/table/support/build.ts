// Vitest's global setup: bundles the host and the system once, for every seat of every test.
import path from "node:path";
import type { TestProject } from "vitest/node";
import { bundle } from "../../../tools/bundle.ts";
import { type Files, mirror, under } from "../../../tools/files.ts";
import { buildPack } from "../../../tools/packs/compile.ts";
import { buildSystem, readManifest } from "../../../tools/system.ts";
import { SERVED } from "./served.ts";

/** Reading a name through `with` is slow, so the commonest are bound once. */
const BOUND =
  "Array, Boolean, Error, Infinity, JSON, Map, Math, Number, Object, Promise, Reflect, Set, String, Symbol, undefined";

const RENAMING = /([\w$]+) as ([\w$]+)/g;

/** The map's paths start from the scratch folder that the module was built in. */
function pointAtSources(comment: string) {
  return comment.replace(/(?<=base64,).*/, (encoded) => {
    const map = JSON.parse(Buffer.from(encoded, "base64").toString());
    const sources = map.sources.map((file) => path.resolve(file.slice(file.lastIndexOf("src/"))));
    return Buffer.from(JSON.stringify({ ...map, sources })).toString("base64");
  });
}

/**
 * Turns a bundled module into a function of a seat's window, which gives the module's exports. No line of code moves,
 * so its source map still holds.
 */
function asFunction(module: Buffer): Buffer {
  const [code, map = ""] = module.toString().split(/^(?=\/\/# sourceMappingURL=)/m);
  const body = code
    .replaceAll(/(?<![.\w])import\(/g, "__load(")
    .replaceAll(
      /^import \{(.*)\} from (".*");$/gm,
      (_, names, url) => `const {${names.replaceAll(RENAMING, "$1: $2")}} = await __load(${url});`,
    )
    .replace(/^export \{(.*)\};$/m, (_, names) => `return {${names.replaceAll(RENAMING, "$2: $1")}};`);
  const start = `(function (window) { with (window) return (async (${BOUND}) => { "use strict"; `;
  return Buffer.from(`${start}${body}\n})(${BOUND}); })\n${pointAtSources(map)}`);
}

const FURNITURE = /\/(token-strip|scenery|tracker|directories|hotbar)\.ts$/;

const furnitureOnDemand = {
  name: "furniture-on-demand",
  enforce: "pre",
  resolveId: (source, importer) =>
    FURNITURE.test(importer) && source.endsWith("/activity.ts") ? `${import.meta.dirname}/sight.js` : null,
};

/** Only a page with a layout has any use for the map's image and pieces. What lies over them is kept. */
const noMap = {
  name: "no-map",
  load: (file) => (file.endsWith("/desk/map.ts") ? 'export { scenery as sceneMap } from "./scenery.ts";' : null),
};

const buildHost = () =>
  bundle({
    configFile: false,
    publicDir: false,
    plugins: [furnitureOnDemand, noMap],
    resolve: {
      alias: {
        "handlebars/dist/handlebars.js": `${import.meta.dirname}/handlebars-of-seat.js`,
        dompurify: `${import.meta.dirname}/purifier-of-seat.js`,
      },
    },
    build: {
      target: "es2023",
      minify: false,
      lib: { entry: `${import.meta.dirname}/on-demand.js`, formats: ["es"], fileName: () => "seat.mjs" },
      rolldownOptions: { output: { keepNames: true, codeSplitting: false } },
    },
  });

async function build() {
  const manifest = readManifest();
  const files: Files = new Map([
    ...(await buildHost()),
    ...under("systems/rule-of-cool", await buildSystem(manifest, "development")),
  ]);
  for (const [name, content] of files) if (name.endsWith(".mjs")) files.set(name, asFunction(content));
  for (const { name } of manifest.packs) files.set(`packs/${name}.json`, (await buildPack(name)).documents);
  mirror(files, SERVED);
}

export default async function setup(project: TestProject) {
  // Each generation is a project, and one build serves both.
  if (Reflect.has(project.vitest, "tableBuild")) return project.vitest.tableBuild;
  project.onTestsRerun(build);
  await (project.vitest.tableBuild = build());
}
