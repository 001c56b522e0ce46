import { defineConfig } from "vitest/config";

/** Tests of other code than the rules and the engine, and those that need a build or read the source as text. */
const ELSEWHERE = ["tests/unit/*.test.js", "tests/unit/{forum,importers,release,table}/**"];
/** Random play reaches nearly every line, so it would run again for each mutant, and take most of the time. */
const TOO_SLOW = ["tests/unit/invariants/**"];

/** The tests that mutation testing runs. */
export default defineConfig({
  test: {
    include: ["tests/unit/**/*.test.js"],
    exclude: [...ELSEWHERE, ...TOO_SLOW],
    isolate: false,
    testTimeout: 60_000,
  },
});
