// This runs in a fresh clone, so it imports no dependency.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import project from "../package.json" with { type: "json" };

/** @param {[name: string, version: string]} dependency */
function isInstalled([name, version]) {
  const file = `node_modules/${name}/package.json`;
  return existsSync(file) && JSON.parse(readFileSync(file, "utf8")).version === version;
}

export function installDependencies() {
  if (Object.entries(project.devDependencies).every(isInstalled)) return;
  // A global install from a git URL builds too, and would hand its settings down.
  execSync("npm install --prefix . --global=false --include=dev --ignore-scripts --no-audit --no-fund", {
    stdio: "inherit",
  });
}
