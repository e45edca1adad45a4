// @module-tag full
import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import { expect, test } from "vitest";
import { readFolder } from "../../tools/files.ts";
import { scratch, workspace, write } from "../files.ts";
import { addPack, copyProject, start } from "./project.ts";

const project = workspace();

test("dev rewrites only what changed, outlives a broken build, and leaves an open pack alone", async () => {
  copyProject(project);
  addPack(project);
  const foundry = scratch({ "Config/": "", "Data/": "" });
  const target = path.join(foundry, "Data/systems/rule-of-cool");
  const writeTimes = () =>
    new Map([...readFolder(target).keys()].map((name) => [name, statSync(path.join(target, name)).mtimeMs]));
  const printed = start(project, `npm run dev "${foundry}"`);
  await printed(/Up to date/);

  write(project, { "styles/index.css": '@import "./missing.css";' });
  await printed(/missing\.css|No such file/);

  const before = writeTimes();
  write(project, {
    "styles/index.css": `${readFileSync("styles/index.css")}.changed { background: url("icons/die.svg") }`,
  });
  await printed(/Changed: rule-of-cool\.css/);
  const rewritten = [...writeTimes()].filter(([name, time]) => before.get(name) !== time);
  expect(rewritten.map(([name]) => name)).toEqual(["rule-of-cool.css"]);
  expect(readFileSync(path.join(target, "rule-of-cool.css"), "utf8")).toContain('url("icons/die.svg")');

  const pack = new ClassicLevel(path.join(target, "packs/sample"), { valueEncoding: "json" });
  const ropeName = async () => (await pack.get("!items!rope000000000000")).name;
  await pack.open();
  addPack(project, "Silk");
  await printed(/left alone.*packs\/sample[^]*Up to date/);
  await pack.close();
  await pack.open();
  expect(await ropeName()).toBe("Rope");
  await pack.close();

  write(project, { "lang/en.json": "{}" });
  await printed(/Changed: lang\/en\.json/);
  await pack.open();
  expect(await ropeName()).toBe("Silk");
  await pack.close();
});
