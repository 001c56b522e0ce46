// Starts a Foundry on a data folder and a world of its own, and talks to no other.
import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const START_MS = 120_000;

/** @typedef {import("./install.js").Install} Install */
/** @typedef {"starting" | "license" | "ready"} State */

/** @returns {Promise<number>} */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** @type {(folder: string, world: string, install: Install, dist: string) => void} */
function fillDataFolder(folder, world, { generation, build, license }, dist) {
  const { id, version } = JSON.parse(readFileSync(join(dist, "system.json"), "utf8"));
  const coreVersion = `${generation}.${build}`;
  const compatibility = { minimum: String(generation), verified: coreVersion };
  const manifest = { id: world, title: world, system: id, systemVersion: version, coreVersion, compatibility };
  for (const path of ["Config", `Data/worlds/${world}/data`]) mkdirSync(join(folder, path), { recursive: true });
  writeFileSync(join(folder, "Config/options.json"), JSON.stringify({ upnp: false, telemetry: false }));
  writeFileSync(join(folder, `Data/worlds/${world}/world.json`), JSON.stringify(manifest));
  if (license) cpSync(license, join(folder, "Config/license.json"));
  // A copy, because Foundry rewrites the packs that it opens.
  cpSync(dist, join(folder, "Data/systems", id), { recursive: true });
}

/**
 * `/join` answers 200 even when the launch failed, so only `/api/status` says that a world is up.
 * @type {(url: string, world: string) => Promise<State>}
 */
async function stateOf(url, world) {
  /** @type {(path: string) => Promise<Response | undefined>} */
  const get = (path) =>
    fetch(url + path, { redirect: "manual", signal: AbortSignal.timeout(5000) }).catch(() => undefined);
  const reply = await (await get("/api/status"))?.json().catch(() => undefined);
  const status = /** @type {{ active?: boolean, world?: string } | undefined} */ (reply);
  if (status?.active && status.world !== world) throw new Error(`${url} is not the Foundry that was launched here.`);
  if (status?.active) return "ready";
  return (await get("/join"))?.headers.get("location")?.includes("license") ? "license" : "starting";
}

/**
 * @param {Install} install
 * @param {string} dist The built system.
 */
export async function launch(install, dist) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const folder = mkdtempSync(join(tmpdir(), "facanha-foundry-"));
  const world = `test-${randomBytes(6).toString("hex")}`;
  const discard = () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  try {
    fillDataFolder(folder, world, install, dist);
  } catch (error) {
    discard();
    throw error;
  }
  const flags = [`--dataPath=${folder}`, `--port=${port}`, `--world=${world}`, "--noupnp", "--noupdate"];
  const child = spawn(process.execPath, [install.main, ...flags], { stdio: ["ignore", "pipe", "pipe"] });
  const exited = once(child, "close");
  let log = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (log = (log + text).slice(-2000)));
  /** For when this process ends first. The folder holds a copy of the licence. */
  const abandon = () => {
    child.kill("SIGKILL");
    discard();
  };
  process.once("exit", abandon);

  return {
    url,
    license: join(folder, "Config/license.json"),

    /** @type {(wanted: (state: State) => boolean, limit?: number) => Promise<State>} */
    async waitFor(wanted, limit = START_MS) {
      for (const end = Date.now() + limit; Date.now() < end; await sleep(250)) {
        if (child.exitCode !== null || child.signalCode) throw new Error(`Foundry stopped by itself:\n${log}`);
        const state = await stateOf(url, world);
        if (wanted(state)) return state;
      }
      throw new Error(`Foundry was not ready after ${limit / 1000} s:\n${log}`);
    },

    async close() {
      child.kill("SIGKILL");
      await exited;
      process.off("exit", abandon);
      discard();
    },
  };
}
