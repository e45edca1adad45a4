// @module-tag full
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { beforeAll, describe, expect, test } from "vitest";
import { readFolder } from "../../tools/files.ts";
import { readJson, workspace, write } from "../files.ts";
import { addPack, attempt, copyProject, run } from "./project.ts";

const project = workspace();
const REPOSITORY = "https://git.example.org/owner/name";

function unzip() {
  const entries = Object.entries(unzipSync(readFileSync(path.join(project, "dist/rule-of-cool.zip"))));
  const zip = new Map(entries.map(([name, content]) => [name, Buffer.from(content)]));
  return { zip, names: [...zip.keys()], manifest: JSON.parse(zip.get("system.json")) };
}

beforeAll(() => {
  copyProject(project);
  addPack(project);
  write(project, { "template.json": "{}", "templates/notes.txt": "" });
});

describe("a release", () => {
  beforeAll(() => void run(project, `npm run release -- v9.8.7 --repo ${REPOSITORY}.git`));

  test("sets one version everywhere", () => {
    const files = ["package.json", "package-lock.json", "system.json", "dist/rule-of-cool/system.json"];
    expect(files.map((file) => readJson(project, file).version)).toEqual(files.map(() => "9.8.7"));
  });

  test("takes its addresses from the repository given", () => {
    expect(unzip().manifest).toMatchObject({
      url: REPOSITORY,
      manifest: `${REPOSITORY}/releases/latest/download/system.json`,
      download: `${REPOSITORY}/releases/download/v9.8.7/rule-of-cool.zip`,
      changelog: `${REPOSITORY}/blob/v9.8.7/CHANGELOG.md`,
    });
  });

  test("zips every path in its manifest", () => {
    const { names, manifest } = unzip();
    const { esmodules, styles, languages, packs, license, background, media = [], flags } = manifest;
    const paths = [
      ...[esmodules, styles.map((style) => style.src ?? style), languages.map((language) => language.path)].flat(),
      ...[license, background, ...media.flatMap(({ url, thumbnail }) => [url, thumbnail])].filter(Boolean),
      ...packs.map((pack) => `${pack.path}/CURRENT`),
      ...flags.hotReload.paths,
    ].map((file) => file.replace("systems/rule-of-cool/", ""));
    expect(paths.filter((file) => !names.some((name) => `${name}/`.startsWith(`${file}/`)))).toEqual([]);
  });

  test("zips every file that its stylesheet names", () => {
    const { zip } = unzip();
    const css = String(zip.get("rule-of-cool.css"));
    const urls = [...css.matchAll(/url\("?(?!"?(?:data:|#))([^")]+)/g)].map(([, url]) => url);
    expect(urls.filter((url) => !zip.has(path.posix.normalize(url)))).toEqual([]);
    expect(css).not.toContain("@import");
  });

  test("zips only what Foundry loads", () => {
    const loaded = [
      /^fonts\/[\w-]+(\.woff2|-LICENSE\.txt)$/,
      /^(system\.json|LICENSE|rule-of-cool\.(mjs|css)|self-check\.mjs)$/,
      /^(rule-of-cool|self-check)\.mjs\.map$/,
      /^[a-z-]+-[\w-]{8}\.mjs(\.map)?$/,
      /^(templates\/.+\.hbs|(lang|tours|campaigns)\/.+\.json|maps\/.+\.svg|icons\/.+\.(svg|png|webp))$/,
      /^packs\/[\w-]+\/(CURRENT|MANIFEST-\d+|\d+\.(ldb|log))$/,
    ];
    expect(unzip().names.filter((name) => !loaded.some((kind) => kind.test(name)))).toEqual([]);
  });

  test("gives the zip, the installer and the practice table the same system", () => {
    const { zip } = unzip();
    const text = (files) => new Map([...files].map(([name, content]) => [name, content.toString("latin1")]));
    for (const folder of ["dist/rule-of-cool", "dist/practice/vtt/systems/rule-of-cool"]) {
      expect(text(readFolder(path.join(project, folder)))).toEqual(text(zip));
    }
    expect(readJson(project, "dist/practice/vtt/packs/sample.json")).toMatchObject([{ name: "Rope" }]);
  });
});

test.each(["1.0.0", "1.0.0 --repo nobody"])("release %s is refused and changes no version", (args) => {
  const { version } = readJson(project, "package.json");
  const { status, stderr } = attempt(project, `npm run release -- ${args}`);
  expect([status, readJson(project, "package.json").version]).toEqual([1, version]);
  expect(stderr).toContain("Usage:");
});

test("--no-packs leaves the packs out of the manifest, the zip and the practice table", () => {
  run(project, "npm run build -- --no-packs");
  const { names, manifest } = unzip();
  expect(Object.keys(manifest).filter((field) => field.startsWith("pack"))).toEqual([]);
  const files = [...names, ...readdirSync(path.join(project, "dist"), { recursive: true })];
  expect(files.filter((name) => /\bpacks\b/.test(name))).toEqual([]);
});
