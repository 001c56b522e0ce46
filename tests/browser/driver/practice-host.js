import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { unpackWorld } from "../../fixtures/worlds/saved.js";
import { SELECTORS, fromRoot, sampleFile } from "./hosts.js";

/** Each package keeps its port from test to test, so that the browser finds its files in the cache. */
const ports = new Map();

/** Runs in the page. Resolves once the game is ready, or to the reason why it will not be. */
function loaded() {
  return new Promise((resolve) => {
    const look = () => {
      const failure = document.querySelector("#failure")?.textContent;
      if (!failure && !globalThis.game?.ready) return;
      observer.disconnect();
      resolve(failure);
    };
    const observer = new MutationObserver(look);
    const watch = () => {
      observer.observe(document.body, { childList: true });
      globalThis.Hooks?.once("ready", look);
      look();
    };
    // The table's own script has run, and defined Hooks, by the time that the page has loaded.
    if (document.readyState === "complete") watch();
    else window.addEventListener("load", watch);
  });
}

/**
 * All that the driver knows about the practice table in particular: how to get a fresh world and how to join it.
 * foundry-host.js is the same for Foundry.
 */
export async function openHost({ generation, sample, dist = fileURLToPath(fromRoot("dist")) }) {
  const { startTable } = await import(fromRoot("build/table/server.js").href);
  const world = String(sample).endsWith(".json.gz") ? unpackWorld(sampleFile(sample)) : undefined;
  const start = (port) => startTable({ port, dist, generation, world, sample: sampleFile(sample), unchanging: true });
  const server = await (ports.has(dist) ? start(ports.get(dist)).catch(() => start(0)) : start(0));
  ports.set(dist, server.port);
  return {
    blank: `${server.url}/favicon.ico`,
    async close() {
      await server.close();
      if (world) rmSync(world, { recursive: true });
    },

    async enter(page, user, { theme }) {
      const url = new URL(server.url);
      url.search = new URLSearchParams({ user, generation, theme });
      await page.goto(url.href, { waitUntil: "commit" });
    },

    async ready(page) {
      const failure = await page.evaluate(loaded);
      if (failure) throw new Error(failure);
    },

    async openMenu(seat, _key, label) {
      await (await seat.showTab("settings")).getByRole("button", { name: label }).click();
    },

    popOutLabel: "Destacar mensagem",
    selectors: SELECTORS,
  };
}
