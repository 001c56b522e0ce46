import { fileURLToPath } from "node:url";
import { SELECTORS, fromRoot, sampleFile } from "./hosts.js";

/** Each package keeps its port from test to test, so that the browser finds its files in the cache. */
const ports = new Map();

/**
 * All that the driver knows about the practice table in particular: how to get a fresh world and how to join it.
 * foundry-host.js is the same for Foundry.
 */
export async function openHost({ generation, sample, dist = fileURLToPath(fromRoot("dist")) }) {
  const { startTable } = await import(fromRoot("build/table/server.js").href);
  const start = (port) => startTable({ port, dist, generation, sample: sampleFile(sample), unchanging: true });
  const server = await (ports.has(dist) ? start(ports.get(dist)).catch(() => start(0)) : start(0));
  ports.set(dist, server.port);
  return {
    blank: `${server.url}/favicon.ico`,
    close: () => server.close(),

    async enter(page, user, { theme }) {
      const url = new URL(server.url);
      url.search = new URLSearchParams({ user, generation, theme });
      await page.goto(url.href, { waitUntil: "commit" });
    },

    async ready(page) {
      const ready = () => globalThis.game?.ready || document.querySelector("#failure")?.textContent;
      const outcome = await (await page.waitForFunction(ready, null, { polling: 25, timeout: 60_000 })).jsonValue();
      if (outcome !== true) throw new Error(outcome);
    },

    async openMenu(seat, _key, label) {
      await (await seat.showTab("settings")).getByRole("button", { name: label }).click();
    },

    popOutLabel: "Destacar mensagem",
    selectors: SELECTORS,
  };
}
