import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

/** Keeps the browser from reaching anything but the pages it is sent to. */
export const CHROMIUM_ARGUMENTS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-gpu",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
];

/** The headless shell comes first: it opens a seat at the table for a third of the processor time. */
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "microsoft-edge",
  "chrome",
];

/** @returns {string[]} Where Chrome, Chromium and Edge install themselves on this platform. */
function usualPlaces() {
  const { env, platform } = process;
  if (platform === "win32") {
    const programs = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];
    const roots = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA];
    return programs.flatMap((program) => roots.flatMap((root) => (root ? join(root, program) : [])));
  }
  if (platform === "darwin") {
    return ["Google Chrome", "Chromium", "Microsoft Edge"].map(
      (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
    );
  }
  return ["/opt/google/chrome/chrome", "/opt/microsoft/msedge/msedge", "/snap/bin/chromium"];
}

/**
 * Looks in FACANHA_CHROMIUM, on the PATH, in the usual places, then among Playwright's own browsers.
 * A FACANHA_CHROMIUM that names no file is not passed over.
 * @returns {string | undefined}
 */
export function findChromium() {
  const { FACANHA_CHROMIUM, PATH = "" } = process.env;
  if (FACANHA_CHROMIUM) return existsSync(FACANHA_CHROMIUM) ? FACANHA_CHROMIUM : undefined;
  const suffix = process.platform === "win32" ? ".exe" : "";
  const folders = PATH.split(delimiter).filter(Boolean);
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command + suffix)));
  return [...onPath, ...usualPlaces(), chromium.executablePath()].find((path) => existsSync(path));
}

/** @type {(command: string, ...parameters: string[]) => boolean} */
const run = (command, ...parameters) =>
  spawnSync(command, parameters, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } })
    .status === 0;

/**
 * Finds a Chromium, installing one if need be. When there is none, prints how to get one.
 * @returns {string | undefined}
 */
export function ensureChromium() {
  const { FACANHA_CHROMIUM } = process.env;
  const missing = () => !FACANHA_CHROMIUM && !findChromium();
  if (missing() && process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    run("apt-get", "update");
    run("apt-get", "install", "--yes", "--no-install-recommends", "chromium-headless-shell", "fonts-liberation");
  }
  if (missing()) {
    run(process.execPath, createRequire(import.meta.url).resolve("@playwright/test/cli"), "install", "chromium");
  }
  const found = findChromium();
  if (found) return found;
  console.error(
    FACANHA_CHROMIUM
      ? `FACANHA_CHROMIUM is ${FACANHA_CHROMIUM}, which does not exist: set it to a Chrome, Edge or Chromium program.`
      : "The browser tests need Chrome, Edge or Chromium: install one, or set FACANHA_CHROMIUM to its full path.",
  );
  return undefined;
}
