import { defineConfig } from "vitest/config";

/** The tests that mutation testing runs: those of the two rules folders. */
export default defineConfig({
  test: { include: ["tests/unit/{age,alpha}/*.test.js"], isolate: false, testTimeout: 60_000 },
});
