import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { readJson, write } from "../files.ts";

const env = { ...process.env, NODE_ENV: undefined, npm_config_prefer_offline: "true" };

/** Copies the working tree, so that no test rebuilds the dist/ that the browser tests are reading. */
export function copyProject(folder, { dependencies = true } = {}) {
  const files = execFileSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const file of String(files).split("\0").filter(fs.existsSync)) fs.cpSync(file, path.join(folder, file));
  if (dependencies) fs.symlinkSync(path.resolve("node_modules"), path.join(folder, "node_modules"), "junction");
}

export function addPack(project, name = "Rope") {
  const manifest = readJson(project, "system.json");
  const pack = { name: "sample", label: "Sample", type: "Item", path: "packs/sample", system: manifest.id };
  const packs = [...manifest.packs.filter((other) => other.name !== pack.name), pack];
  write(project, {
    "packs/sample/rope.yml": `{ _id: rope000000000000, name: ${name} }`,
    "system.json": JSON.stringify({ ...manifest, packs }, null, 2),
  });
}

export const attempt = (cwd, command) => spawnSync(command, { cwd, env, shell: true, encoding: "utf8" });

export function run(cwd, command) {
  const { status, stdout, stderr } = attempt(cwd, command);
  expect(status, `${command}\n${stdout}\n${stderr}`).toBe(0);
  return stdout;
}

/** Starts a command that runs until the test ends. The function returned waits for its next line like a pattern. */
export function start(cwd, command) {
  const child = spawn(command, { cwd, env, shell: true, detached: process.platform !== "win32" });
  const closed = once(child, "close");
  let unread = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (unread += text));
  onTestFinished(async () => {
    if (child.exitCode !== null) return;
    if (process.platform === "win32") execFileSync("taskkill", ["/pid", String(child.pid), "/t", "/f"]);
    else process.kill(-child.pid);
    await closed;
  });
  return async (pattern) => {
    await vi.waitUntil(() => pattern.test(unread) || child.exitCode !== null, { timeout: 240_000 });
    expect(unread).toMatch(pattern);
    const match = pattern.exec(unread);
    unread = unread.slice(match.index + match[0].length);
    return match[0];
  };
}

export async function expectTable(cwd, command) {
  const url = await start(cwd, command)(/http:\/\/127\.0\.0\.1:\d+\//);
  expect(await (await fetch(url)).text()).toMatch(/<script/);
  expect(await (await fetch(`${url}vtt/systems/rule-of-cool/system.json`)).json()).toHaveProperty("id", "rule-of-cool");
}
