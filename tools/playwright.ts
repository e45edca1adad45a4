import { execSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { chromium } from "@playwright/test";

const ON_PATH = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

export function findBrowser(): string | undefined {
  const { PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  return [
    ...ON_PATH.flatMap((name) => PATH.split(path.delimiter).map((folder) => path.join(folder, name))),
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    ...[PROGRAMFILES, LOCALAPPDATA].flatMap((root) => (root ? `${root}\\Google\\Chrome\\Application\\chrome.exe` : [])),
    chromium.executablePath(),
  ].find((file) => existsSync(file));
}

function playwright(args: string[]): number {
  const cli = createRequire(import.meta.url).resolve("@playwright/test/cli");
  return spawnSync(process.execPath, [cli, ...args], { stdio: "inherit" }).status ?? 1;
}

function installBrowser(): string {
  const isRoot = process.getuid?.() === 0;
  if (playwright(["install", "--no-shell", "chromium"]) === 0) {
    if (isRoot) playwright(["install-deps", "chromium"]);
  } else if (isRoot) {
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    execSync("apt-get update && apt-get install -y --no-install-recommends chromium", {
      stdio: "inherit",
      env,
    });
  }
  const browser = findBrowser();
  if (!browser) throw new Error("The browser tests need Chromium or Chrome. Install one, or set CHROMIUM_PATH to it.");
  return browser;
}

/** Runs `playwright test` with CHROMIUM_PATH set to a browser that exists. */
export function main(args: string[]): void {
  const browser = (process.env.CHROMIUM_PATH ||= findBrowser() ?? installBrowser());
  if (!existsSync(browser)) throw new Error(`CHROMIUM_PATH is ${browser}, which does not exist.`);
  process.exitCode = playwright(["test", ...args]);
}
