import { test } from "@playwright/test";
import { readStatBlocks } from "../src/rules/stat-blocks/read.ts";
import { SAMPLES } from "../test/unit/rules/stat-block-samples.ts";
import { byTurns, reportRatio } from "./rows.ts";

/** Each makes a text of about that many characters. The last is the slowest that is known. */
const TEXTS = {
  "stat blocks": (size: number) => `${SAMPLES.fifth2014}\n${"It is large. ".repeat(140)}\n`.repeat(size / 3125),
  "one line of open brackets": (size: number) => "AC 1 ([<a ".repeat(size / 10),
  "broken words": (size: number) => "a-\n".repeat(size / 3),
  "rules about every attack": (size: number) =>
    `X\n4 HP, 8 STR${", bite (d6)".repeat(30)} ${"save hit bite. ".repeat(800)}\n`.repeat(size / 12_500),
};

async function timed(text: string) {
  const start = performance.now();
  readStatBlocks(text);
  return { ms: performance.now() - start };
}

test("reading pasted text takes time in step with its length", async () => {
  for (const [name, make] of Object.entries(TEXTS)) {
    const [long, short] = [make(500_000), make(125_000)];
    const sides = await byTurns([() => timed(long), () => timed(short)], { warmUp: 1, rounds: 3 });
    reportRatio(`Pasting ${name}: 500 kB / 125 kB`, sides, { atMost: 6 });
  }
});
