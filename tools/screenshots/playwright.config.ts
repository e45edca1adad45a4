import { defineConfig } from "@playwright/test";
import { launchOptions, practiceServer } from "../../test/browser/support/config.ts";

const { baseURL, webServer } = await practiceServer();

export default defineConfig({
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  webServer,
  use: { baseURL, launchOptions, actionTimeout: 20_000 },
});
