// The npm scripts: each sets up a fresh clone by itself, so this file imports only Node.
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readFileSync, writeFileSync } from "node:fs";
import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { readArguments } from "./foundry/install.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** @type {(command: string, parameters: string[], shell?: boolean) => void} */
function run(command, parameters, shell = false) {
  const { status } = spawnSync(command, parameters, { stdio: "inherit", shell });
  if (status !== 0) process.exit(status ?? 1);
}

/** @type {(...parameters: string[]) => void} */
const node = (...parameters) => run(process.execPath, parameters);

/** @type {(...parameters: string[]) => void} */
const playwright = (...parameters) =>
  node("node_modules/@playwright/test/cli.js", "test", "--workers=2", ...parameters);

/**
 * The browser tests that `test` leaves to `tours`: those so tagged, and the repeats on v13. One pattern serves both, so
 * none falls between them. Playwright matches it against a test's project, file and title, joined by spaces.
 */
const TOURS = String.raw`@tour\b|^\s*v13 `;

/** Installs the dependencies, unless those of this very lock file are already there. */
function install() {
  const stamp = "node_modules/.facanha-lock";
  const lock = createHash("sha256").update(readFileSync("package-lock.json")).digest("hex");
  // A linked folder is shared with another checkout, and `npm ci` would empty it.
  if (lstatSync("node_modules", { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === lock) return;
  // No dependency needs its install script. npm hands its own flags down when it prepares a package, so those that
  // would spoil this install are reset. On Windows, npm is a batch file and needs a shell.
  const flags = ["--include=dev", "--ignore-scripts", "--global=false", "--dry-run=false", "--prefix=."];
  run("npm", ["ci", ...flags], process.platform === "win32");
  writeFileSync(stamp, lock);
}

/** @type {(error: unknown, status?: number) => never} */
function fail(error, status = 1) {
  console.error(/** @type {Error} */ (error).message);
  process.exit(status);
}

function foundryArguments() {
  try {
    return readArguments(process.argv.slice(3), process.env.INIT_CWD ?? ".");
  } catch (error) {
    fail(error, 2);
  }
}

/** @type {Record<string, () => Promise<void>>} */
const TASKS = {
  build: async () => {},
  /** npm runs this before it packs the project, also when it installs from a git URL. */
  prepare: async () => (await import("./npm-link-fix.js")).mendGlobalLink(),
  package: async () => node("tools/package.js"),
  async start() {
    const { runTable } = await import(new URL("../build/table/server.js", import.meta.url).href);
    await runTable((await import("./cli/messages.js")).say);
  },
  async check() {
    if (!(await (await import("./check.js")).check())) process.exit(1);
  },
  async test() {
    if (!(await import("./chromium.js")).ensureChromium()) process.exit(1);
    await TASKS.check?.();
    playwright("--grep-invert", TOURS);
  },
  async tours() {
    if (!(await import("./chromium.js")).ensureChromium()) process.exit(1);
    playwright("--grep", TOURS, ...process.argv.slice(3));
  },
  mutation: async () => node("node_modules/@stryker-mutator/core/bin/stryker.js", "run", ...process.argv.slice(3)),
  async foundry() {
    if (!(await import("./chromium.js")).ensureChromium()) process.exit(1);
    process.exitCode = await (await import("./foundry/run.js")).testFoundry(foundryArguments()).catch(fail);
  },
  async bench() {
    if (!(await import("./chromium.js")).ensureChromium()) process.exit(1);
    node("bench/run.js", ...process.argv.slice(3));
  },
};

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Façanha needs Node 20.19 or later; this is ${process.versions.node}.`);
  process.exit(1);
}
const task = TASKS[process.argv[2] ?? ""];
if (!task) {
  console.error(`Usage: node tools/run.js ${Object.keys(TASKS).join("|")}`);
  process.exit(2);
}
// A wrong path is told before the time goes on installing and building.
if (task === TASKS.foundry) foundryArguments();
// When npm prepares the project after installing its dependencies itself, they must not be replaced beneath it.
if (task !== TASKS.prepare || !existsSync("node_modules/vite")) install();
node("tools/build.js");
await task();
