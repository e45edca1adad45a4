// @module-tag full
import { readdirSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { readFolder } from "../../tools/files.ts";
import { readJson, scratch, workspace, write } from "../files.ts";
import { attempt, copyProject, expectTable, run } from "./project.ts";

const root = workspace();
const { version } = readJson("package.json");

function tarball(project) {
  copyProject(project);
  run(project, "npm pack");
  return path.join(project, `rule-of-cool-${version}.tgz`);
}

function gitUrl(project) {
  copyProject(project, { dependencies: false });
  run(project, "git init && git add .");
  run(project, "git -c user.name=Test -c user.email=test@example.org -c commit.gpgsign=false commit -m Copy");
  return `git+${pathToFileURL(project)}`;
}

describe.each([
  ["npm pack", tarball],
  ["a git URL", gitUrl],
])("installed in another folder from %s", (_, publish) => {
  const user = path.join(root, `${publish.name} user`);
  const command = path.join("node_modules", ".bin", "rule-of-cool");

  beforeAll(() => {
    write(user, { "package.json": '{ "type": "module" }' });
    run(user, `npm install --no-audit --no-fund "${publish(path.join(root, publish.name))}"`);
  });

  test("it brings no other package", () => {
    expect(readdirSync(path.join(user, "node_modules")).filter((name) => name[0] !== ".")).toEqual(["rule-of-cool"]);
  });

  test("practice serves the table", () => expectTable(user, `${command} practice --port 0 --no-open`));

  test("install puts the built system into a data folder", () => {
    const foundry = scratch({ "Config/": "", "Data/": "" });
    run(user, `${command} install "${foundry}"`);
    const installed = readFolder(path.join(foundry, "Data/systems/rule-of-cool"));
    expect([...installed.keys()]).toContain("rule-of-cool.mjs");
    expect(installed).toEqual(readFolder(path.join(user, "node_modules/rule-of-cool/dist/rule-of-cool")));
  });

  test("the rules run in plain Node, and have types under nodenext", () => {
    write(user, {
      "bonus.ts": `import { attributeBonus } from "rule-of-cool/rules";
        export const bonus: number = attributeBonus(16);
        // @ts-expect-error A score is a number.
        export const wrong = () => attributeBonus("high");
        console.log(String(bonus));`,
    });
    run(user, `node "${path.resolve("node_modules/typescript/bin/tsc")}" --strict --module nodenext bonus.ts`);
    expect(run(user, "node bonus.js").trim()).toBe("3");
  });

  test("it has help and a version", () => {
    for (const args of ["", "--help", "install -h"]) expect(run(user, `${command} ${args}`)).toContain("[DATA_DIR]");
    expect(run(user, `${command} --version`).trim()).toBe(version);
  });

  test.each([
    ["play", 'no command "play"'],
    ["practice --port many", 'not "many"'],
    ["practice --port", 'not ""'],
    ["practice --prot 80", 'does not take "--prot"'],
    ["install --force", 'does not take "--force"'],
    ["install My Data", 'in quotes: "My Data"'],
    ["install .", "has no Data folder"],
  ])("%s fails with a reason, and no stack trace", (args, reason) => {
    const { status, stderr } = attempt(user, `${command} ${args}`);
    expect(stderr).toContain(reason);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(status).toBe(1);
  });
});

test("in a fresh clone, npm start alone installs, builds and serves the table", () => {
  const clone = path.join(root, "clone");
  copyProject(clone, { dependencies: false });
  return expectTable(clone, "npm start -- --port 0 --no-open");
});
