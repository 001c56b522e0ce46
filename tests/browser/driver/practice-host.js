import { fileURLToPath } from "node:url";
import { SELECTORS, fromRoot, sampleFile } from "./hosts.js";

/**
 * All that the driver knows about the practice table in particular: how to get a fresh world and how to join it.
 * foundry-host.js is the same for Foundry.
 */
export async function openHost({ generation, sample, dist = fileURLToPath(fromRoot("dist")) }) {
  const { startTable } = await import(fromRoot("build/table/server.js").href);
  const server = await startTable({ port: 0, dist, generation, sample: sampleFile(sample) });
  return {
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
