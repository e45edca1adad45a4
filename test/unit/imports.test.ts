import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../files.ts";

const MAY_IMPORT = {
  applications: ["documents", "play", "integrations", "dice", "data", "rules"],
  documents: ["play", "integrations", "dice", "data", "rules"],
  play: ["integrations", "dice", "data", "rules"],
  integrations: ["dice", "data", "rules"],
  dice: ["data", "rules"],
  data: ["rules"],
  rules: [],
};
const LAYERS = Object.keys(MAY_IMPORT);
const IMPORT_RULE = "eslint(no-restricted-imports)";

const importing = (source) => `import { thing } from "${source}";\nexport const copy = thing;\n`;

/** The files in which the project's linter settings find a fault of this kind. */
function refused(files, rule = IMPORT_RULE) {
  const cwd = scratch({ ...files, ".oxlintrc.json": readFileSync(".oxlintrc.json") });
  const oxlint = path.resolve("node_modules/oxlint/bin/oxlint");
  const { stdout } = spawnSync(process.execPath, [oxlint, "--format=json"], { cwd, encoding: "utf8" });
  const report = JSON.parse(stdout);
  expect(report.number_of_files).toBe(Object.keys(files).length);
  return new Set(report.diagnostics.filter(({ code }) => code === rule).map(({ filename }) => filename));
}

test.each([
  ["", "../"],
  ["deeper/", "../../"],
])("imports between layers point one way, from src/<layer>/%s", (folder, up) => {
  const pairs = LAYERS.flatMap((from) => LAYERS.filter((to) => to !== from).map((to) => [from, to]));
  const file = ([from, to]) => `src/${from}/${folder}${to}.ts`;
  const files = Object.fromEntries(pairs.map((pair) => [file(pair), importing(`${up}${pair[1]}/index.ts`)]));
  expect(refused(files)).toEqual(new Set(pairs.filter(([from, to]) => !MAY_IMPORT[from].includes(to)).map(file)));
});

test("every layer but the rules may import the files directly in src", () => {
  const files = Object.fromEntries(LAYERS.map((layer) => [`src/${layer}/a.ts`, importing("../compat.ts")]));
  expect(refused(files)).toEqual(new Set(["src/rules/a.ts"]));
});

test("the rules import each other, and no package", () => {
  const files = {
    "src/rules/sibling.ts": importing("./dice.ts"),
    "src/rules/deeper/parent.ts": importing("../dice.ts"),
    "src/rules/package.ts": importing("node:fs"),
  };
  expect(refused(files)).toEqual(new Set(["src/rules/package.ts"]));
});

test("a type may be imported from above, but a value may not be passed on", () => {
  const files = {
    "src/data/type.ts": 'import type { Sheet } from "../applications/sheet.ts";\nexport type Copy = Sheet;\n',
    "src/data/value.ts": 'export { sheet } from "../applications/sheet.ts";\n',
  };
  expect(refused(files)).toEqual(new Set(["src/data/value.ts"]));
});

test("an explicit any is refused", () => {
  expect(refused({ "src/a.ts": "export type A = any;" }, "typescript(no-explicit-any)")).toEqual(new Set(["src/a.ts"]));
});
