import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["tests/unit/**/*.test.js"], isolate: false, testTimeout: 60_000 },
});
