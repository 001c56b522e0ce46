import { defineConfig } from "@playwright/test";
import { CHROMIUM_ARGUMENTS, findChromium } from "./tools/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "**/*.spec.js",
  outputDir: "test-results",
  reporter: "list",
  workers: process.env.CI ? 2 : 1,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    actionTimeout: 20_000,
    navigationTimeout: 60_000,
    launchOptions: { executablePath: findChromium(), args: CHROMIUM_ARGUMENTS },
  },
  projects: [
    { name: "v14", use: { generation: 14 } },
    { name: "v13", use: { generation: 13 }, grep: /@both/ },
  ],
});
