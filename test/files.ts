import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, onTestFinished } from "vitest";

export const readJson = (...parts) => JSON.parse(readFileSync(path.join(...parts), "utf8"));

/** Writes files by relative path. A path that ends in a slash is an empty folder. */
export function write(root, files) {
  for (const [name, text] of Object.entries(files)) {
    const file = path.join(root, name);
    mkdirSync(name.endsWith("/") ? file : path.dirname(file), { recursive: true });
    if (!name.endsWith("/")) writeFileSync(file, text);
  }
}

function temporaryFolder(prefix, removeWhen) {
  const root = realpathSync(mkdtempSync(path.join(tmpdir(), prefix)));
  removeWhen(() => rmSync(root, { recursive: true, force: true }));
  return root;
}

/** A folder that lasts until the end of the test. Its name has spaces, as a user's may. */
export function scratch(files = {}) {
  const root = temporaryFolder("rule of cool ", onTestFinished);
  write(root, files);
  return root;
}

/** A folder that lasts until the end of the test file. */
export const workspace = () => temporaryFolder("rule-of-cool-test-", afterAll);
