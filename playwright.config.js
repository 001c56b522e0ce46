import { defineConfig } from "@playwright/test";
import { CHROMIUM_ARGUMENTS, findChromium } from "./tools/chromium.js";

/** The install that `npm run test:foundry` was given, if any. */
const install = process.env.FACANHA_FOUNDRY && JSON.parse(process.env.FACANHA_FOUNDRY);

/** Each test launches a Foundry, whose map needs WebGL even with no GPU. */
const FOUNDRY = {
  name: "foundry",
  grepInvert: /@table/,
  timeout: 600_000,
  use: {
    generation: install?.generation,
    install,
    launchOptions: { executablePath: findChromium(), args: [...CHROMIUM_ARGUMENTS, "--enable-unsafe-swiftshader"] },
  },
};

/** Fewer processes to pass messages between, and compiled scripts kept for the next load. */
const THRIFT = [
  "--in-process-gpu",
  "--disable-software-rasterizer",
  "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
  "--js-flags=--no-flush-bytecode",
];

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "**/*.spec.js",
  outputDir: "test-results",
  reporter: "list",
  workers: 1,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    actionTimeout: 20_000,
    navigationTimeout: 60_000,
    launchOptions: { executablePath: findChromium(), args: [...CHROMIUM_ARGUMENTS, ...THRIFT] },
  },
  projects: install
    ? [FOUNDRY]
    : [
        { name: "v14", use: { generation: 14 } },
        { name: "v13", use: { generation: 13 }, grep: /@both/ },
      ],
});
