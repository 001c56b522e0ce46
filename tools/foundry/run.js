// Runs the browser specs against a licence holder's Foundry. docs/foundry.md has the steps.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DIST } from "../build/files.js";
import { launch } from "./launch.js";

const ACCEPT_MS = 600_000;

/**
 * Launches Foundry once. If it asks for a key or for its agreement, that is the holder's to give: this only waits,
 * and then copies the signed licence to `signed`.
 * @param {import("./install.js").Install} install
 * @param {string} signed
 * @param {(text: string) => void} tell
 */
export async function settleLicense(install, signed, tell, dist = DIST) {
  const foundry = await launch(install, dist);
  try {
    if ((await foundry.waitFor((state) => state !== "starting")) === "license") {
      tell(`Foundry wants its licence agreement accepted. Read it at ${foundry.url}/license (waiting 10 minutes).`);
      // A failed request also reads as "starting", so the answer must hold.
      let clear = 0;
      await foundry.waitFor((state) => (clear = state === "license" ? 0 : clear + 1) > 2, ACCEPT_MS);
    }
    cpSync(foundry.license, signed);
  } finally {
    await foundry.close();
  }
}

/** @type {(given: { install: import("./install.js").Install, rest: string[] }) => Promise<number>} */
export async function testFoundry({ install, rest }) {
  const folder = mkdtempSync(join(tmpdir(), "facanha-license-"));
  const license = join(folder, "license.json");
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  // Leaving through `exit` lets the copies of the licence be removed.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(130));
  await settleLicense(install, license, console.log);
  const env = { ...process.env, FACANHA_FOUNDRY: JSON.stringify({ ...install, license }) };
  const command = ["node_modules/@playwright/test/cli.js", "test", ...rest];
  const playwright = spawn(process.execPath, command, { stdio: "inherit", env });
  process.once("exit", () => playwright.kill("SIGINT"));
  const [status] = await once(playwright, "exit");
  return status ?? 1;
}
