import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import path from "node:path";
import { expect, test } from "vitest";
import { buildCommands } from "../../../tools/build.ts";
import { bundle } from "../../../tools/bundle.ts";
import { buildSystem, readManifest } from "../../../tools/system.ts";
import { scratch } from "../../files.ts";

async function script(files) {
  const lib = { entry: path.join(scratch(files), "main.ts"), fileName: () => "main.mjs" };
  return String((await bundle({ configFile: "vite.config.ts", build: { lib } })).get("main.mjs"));
}

test("the script is minified, and its classes keep their names even when two share one", async () => {
  const code = await script({
    "other.ts": "export class TestRoll {}",
    "main.ts": `import { TestRoll as Other } from "./other.ts";
      class TestRoll { total(longParameter: number) { return longParameter + 1; } }
      export const classes = [TestRoll, Other];`,
  });
  const { classes } = await import(`data:text/javascript;base64,${btoa(code)}`);
  expect(classes.map(({ name }) => name)).toEqual(["TestRoll", "TestRoll"]);
  expect(code).not.toContain("longParameter");
});

test("the script names a source map beside it, which holds each source under its path in the project", async () => {
  const lib = { entry: "src/rules/damage.ts", fileName: () => "main.mjs" };
  const files = await bundle({ configFile: "vite.config.ts", build: { lib } });
  expect(String(files.get("main.mjs"))).toContain("//# sourceMappingURL=main.mjs.map");
  const { sources, sourcesContent } = JSON.parse(String(files.get("main.mjs.map")));
  expect(sources.toSorted()).toEqual(["src/rules/damage.ts", "src/rules/dice.ts"]);
  expect(sourcesContent).toEqual(sources.map((source) => readFileSync(source, "utf8")));
});

test("the main script loads the self-check from beside itself, and holds none of it", async () => {
  const code = await script({
    "self-check/index.ts": 'export const report = "all is well";',
    "main.ts": 'export const check = () => import("./self-check/index.ts");',
  });
  expect(code).toMatch(/import\(.\.\/self-check\.mjs.\)/);
  expect(code).not.toContain("all is well");
});

test("a seat starts without the rare windows, and no script imports the main one, whose URL may have a query", async () => {
  const files = await buildSystem(readManifest(), "production");
  const importsOf = (name) => [...String(files.get(name)).matchAll(/(?:from|import)"\.\/(.+?)"/g)].map(([, to]) => to);
  const atStart = ["rule-of-cool.mjs", ...importsOf("rule-of-cool.mjs")];
  expect(atStart.flatMap(importsOf).filter((name) => !atStart.includes(name))).toEqual([]);
  const scripts = [...files.keys()].filter((name) => name.endsWith(".mjs"));
  expect(scripts.flatMap(importsOf)).not.toContain("rule-of-cool.mjs");
  for (const rare of ["builder/footer", "campaign/footer", "roc-gm-names", "endsInRound"]) {
    const holding = scripts.filter((name) => files.get(name).includes(rare));
    expect(holding, rare).not.toEqual([]);
    expect(
      holding.filter((name) => atStart.includes(name)),
      rare,
    ).toEqual([]);
  }
});

test("the commands import nothing but Node, and come with the licences of the libraries inside them", async () => {
  const files = await buildCommands();
  const imported = [...String(files.get("main.js")).matchAll(/^import .*"(.+)";$/gm)].map(([, name]) => name);
  expect(imported).toContain("node:http");
  expect(imported.filter((name) => !isBuiltin(name))).toEqual([]);
  const licences = String(files.get("THIRD-PARTY-LICENSES.md"));
  for (const name of ["open", "sirv"]) expect(licences).toContain(`## ${name} - `);
});
