import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { expect, test } from "@playwright/test";
import { report } from "./rows.ts";

const SYSTEM = path.resolve(import.meta.dirname, "../dist/rule-of-cool");
/** The size of draw-steel's script. */
const LIMIT = 417_000;

/** A script, and all that a browser loads before it runs that one. */
function withImports(file: string): string[] {
  const imports = readFileSync(path.join(SYSTEM, file), "utf8").matchAll(/(?:from|import)"\.\/(.+?)"/g);
  return [file, ...[...imports].flatMap(([, name]) => withImports(name))];
}

test("the size of the scripts", () => {
  const scripts = readdirSync(SYSTEM, { recursive: true, encoding: "utf8" }).filter(
    (file) => /\.m?js$/.test(file) && file !== "self-check.mjs",
  );
  expect(scripts).toContain("rule-of-cool.mjs");
  const sizeOf = (files: string[]): number =>
    files.reduce((sum, file) => sum + statSync(path.join(SYSTEM, file)).size, 0);
  const bytes = sizeOf([...new Set(withImports("rule-of-cool.mjs"))]);
  report({
    what: "The scripts that every seat loads, minified",
    measured: `${bytes.toLocaleString("en")} of ${sizeOf(scripts).toLocaleString("en")} bytes`,
    figure: `${(bytes / 1000).toFixed(1)} kB`,
    target: `≤ ${LIMIT / 1000} kB`,
    held: bytes <= LIMIT,
  });
});
