import { readFileSync } from "node:fs";

type Summary = Record<string, { lines: { total: number; covered: number } }>;

/** Sums up what c8 has written, with and without the windows, which the browser tests cover too. */
export function main(): void {
  const summary: Summary = JSON.parse(readFileSync("dist/coverage/coverage-summary.json", "utf8"));
  const files = Object.entries(summary).filter(([file]) => file !== "total");
  const groups = {
    "in src/": files,
    "outside applications/": files.filter(([file]) => !/src.applications./.test(file)),
  };
  for (const [name, group] of Object.entries(groups)) {
    const sum = (what: "total" | "covered") => group.reduce((count, [, { lines }]) => count + lines[what], 0);
    console.log(`Lines ${name}: ${((100 * sum("covered")) / sum("total")).toFixed(1)}% of ${sum("total")}`);
  }
}
