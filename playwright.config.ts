import { defineConfig } from "@playwright/test";
import { launchOptions, practiceServer } from "./test/browser/support/config.ts";

const { baseURL, webServer } = await practiceServer();

export default defineConfig<{ generation: 13 | 14 }>({
  testDir: "test/browser",
  workers: 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  webServer,
  // A new context costs Chromium three new processes. Playwright clears a reused one's storage, routes and scripts.
  use: { baseURL, launchOptions, actionTimeout: 20_000, reuseContext: true },
  // Both generations have the same markup and styles, so only `npm run test:full` plays every test on 13.
  projects: [
    { name: "v13", grep: process.env.ALL_ON_13 ? /./ : /@v13/, use: { generation: 13 } },
    { name: "v14", use: { generation: 14 } },
  ],
});
