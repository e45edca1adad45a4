import { build, type InlineConfig, mergeConfig } from "vite";
import { type Files, readFolder, withScratchFolder } from "./files.ts";

/** Runs Vite and returns what it wrote, so that a failed build leaves the last good one in place. */
export function bundle(config: InlineConfig): Promise<Files> {
  return withScratchFolder(async (outDir) => {
    await build(mergeConfig(config, { logLevel: "warn", build: { outDir, emptyOutDir: false } }));
    return readFolder(outDir);
  });
}
