// Lint, types and unit tests, side by side. They need a build.
import { spawn } from "node:child_process";
import { availableParallelism } from "node:os";

/** @type {(project: string) => string[]} */
const types = (project) => ["node_modules/typescript/bin/tsc", "--project", project];

/** The slowest come first, so that the quick ones fill the gaps. */
const STEPS = {
  "Types of the system": types("tsconfig.json"),
  "Unit tests": ["node_modules/vitest/vitest.mjs", "run"],
  Lint: ["node_modules/eslint/bin/eslint.js", "."],
  "Types of the practice table": types("sandbox"),
  "Types of the tools": types("tools"),
  "Types of the rules": types("tsconfig.rules.json"),
};

/**
 * Runs a step, and prints its output in one piece once it ends.
 * @type {(name: string, parameters: string[]) => Promise<boolean>}
 */
function runStep(name, parameters) {
  const start = Date.now();
  const child = spawn(process.execPath, parameters, { stdio: ["ignore", "pipe", "pipe"] });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", (text) => (output += text));
  child.on("error", ({ message }) => (output += `${message}\n`));
  return new Promise((resolve) => {
    child.on("close", (status) => {
      console.log(
        `${output}${name}: ${status === 0 ? "passed" : "FAILED"} in ${Math.round((Date.now() - start) / 1000)} s`,
      );
      resolve(status === 0);
    });
  });
}

/**
 * Runs every step, even after one fails.
 * @returns {Promise<boolean>} Whether all passed.
 */
export async function check() {
  const waiting = Object.entries(STEPS);
  /** @type {string[]} */
  const failed = [];
  const work = async () => {
    for (let step; (step = waiting.shift());) if (!(await runStep(...step))) failed.push(step[0]);
  };
  await Promise.all(Array.from({ length: Math.max(2, availableParallelism()) }, work));
  if (failed.length) console.error(`Failed: ${failed.join("; ")}.`);
  return !failed.length;
}
