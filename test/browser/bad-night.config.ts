// `npm run bad-night`: the long run. BAD_NIGHT_ACTIONS and BAD_NIGHT_SEED change its length and its dice.
import { defineConfig } from "@playwright/test";
import config from "../../playwright.config.ts";

process.env.BAD_NIGHT_ACTIONS ??= "10000";

export default defineConfig({ ...config, testDir: ".", testMatch: "bad-night.spec.ts" });
