import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readJson } from "../files.ts";

function flatten(tree, prefix = "") {
  return Object.entries(tree).flatMap(([name, value]) =>
    typeof value === "string" ? [[prefix + name, value]] : flatten(value, `${prefix}${name}.`),
  );
}

const strings = (file) => Object.fromEntries(flatten(readJson(file)));
const placeholders = (texts) =>
  Object.fromEntries(
    Object.entries(texts).map(([key, text]) => [key, [...new Set(text.match(/{[^}]*}/g))].toSorted()]),
  );

const { languages } = readJson("system.json");
const english = strings("lang/en.json");
// A model's labels count as its prefix. test/table/models.test.ts holds each one to a field.
const keys = Object.keys(english).flatMap((key) => /^ROC\.(.*?)(\.FIELDS\..*)?$/.exec(key)?.[1] ?? []);

const code = ["src", "templates", "tours"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
  .filter((file) => /\.(ts|hbs|json)$/.test(file))
  .map((file) => readFileSync(file, "utf8"))
  .join("\n");
const matches = (pattern) => [...code.matchAll(pattern)].map((match) => match[1]);

const sections = [...new Set(keys.map((key) => key.split(".")[0]))].join("|");
const named = new Set([
  ...matches(new RegExp(`["'](?:ROC\\.)?((?:${sections})\\.[\\w.]*\\w)["']`, "g")),
  ...matches(/\bt\(\s*"([\w.]+)"/g),
  ...matches(/["']ROC\.([\w.]*\w)["']/g),
  ...matches(/new Refusal\(\s*"([\w.]+)"/g).map((reason) => `Refusal.${reason}`),
]);

describe("the language files", () => {
  test("are the five in the manifest", () => {
    expect(languages.map(({ lang }) => lang)).toEqual(["en", "fr", "de", "es", "pt-BR"]);
    expect(readdirSync("lang").toSorted()).toEqual(languages.map(({ path }) => path.slice("lang/".length)).toSorted());
  });

  test.each(languages.slice(1))("$name has the same keys and placeholders as English", ({ path }) => {
    expect(placeholders(strings(path))).toEqual(placeholders(english));
  });

  test("have every key that the code names", () => {
    expect([...named].filter((key) => !keys.includes(key))).toEqual([]);
  });

  // A key that the code builds, such as `Term.${skill}`, counts only if the code also has the word that ends it.
  test("have no key that the code cannot reach", () => {
    const prefixes = matches(new RegExp(`[\`"'](?:ROC\\.)?((?:${sections})\\.[\\w.]*)(?:\\$\\{|["'] )`, "g"));
    const words = new Set(code.match(/\w+/g));
    const isBuilt = (key) =>
      [...prefixes, "Choice."].some((prefix) => key.startsWith(prefix)) && words.has(key.split(".").at(-1));
    expect(keys.filter((key) => !named.has(key) && !isBuilt(key))).toEqual([]);
  });
});
