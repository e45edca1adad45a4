import { readdirSync, statSync } from "node:fs";
import path from "node:path";
import { expect, test } from "@playwright/test";
import { report } from "./rows.ts";

const SYSTEM = path.resolve(import.meta.dirname, "../dist/rule-of-cool");
/** The size of draw-steel's script. */
const LIMIT = 417_000;

test("the size of the scripts", () => {
  const scripts = readdirSync(SYSTEM, { recursive: true, encoding: "utf8" }).filter(
    (file) => /\.m?js$/.test(file) && file !== "self-check.mjs",
  );
  expect(scripts).toContain("rule-of-cool.mjs");
  const bytes = scripts.reduce((sum, file) => sum + statSync(path.join(SYSTEM, file)).size, 0);
  report({
    what: "All scripts but the self-check, minified",
    measured: `${bytes.toLocaleString("en")} bytes`,
    figure: `${(bytes / 1000).toFixed(1)} kB`,
    target: `≤ ${LIMIT / 1000} kB`,
    held: bytes <= LIMIT,
  });
});
