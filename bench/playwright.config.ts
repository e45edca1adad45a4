import { defineConfig } from "@playwright/test";
import { launchOptions, practiceServer } from "../test/browser/support/config.ts";

const { baseURL, webServer } = await practiceServer();

export default defineConfig({
  testMatch: "*.bench.ts",
  outputDir: "../test-results/bench",
  workers: 1,
  timeout: 300_000,
  reporter: "./reporter.ts",
  webServer,
  use: { baseURL, launchOptions },
});
