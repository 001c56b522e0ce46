import { fileURLToPath } from "node:url";

const fromRoot = (path) => new URL(`../../../${path}`, import.meta.url);

/**
 * All that the driver knows about the practice table in particular: how to get a fresh world, how to join it, and
 * where things are on its screen. Another host is another module with this function.
 */
export async function openHost({ generation, sample, dist = fileURLToPath(fromRoot("dist")) }) {
  const { startTable } = await import(fromRoot("build/table/server.js").href);
  const file = { true: "sandbox/sample.json", false: "tests/browser/driver/blank-world.json" }[sample] ?? sample;
  const content = sample === "new" ? undefined : fileURLToPath(fromRoot(file));
  const server = await startTable({ port: 0, dist, generation, sample: content });
  return {
    close: () => server.close(),

    /** Runs in the page before it loads. The table keeps a client setting in localStorage, as `key@user`. */
    presetSettings: (presets) => {
      const { getItem } = Storage.prototype;
      Storage.prototype.getItem = function (slot) {
        return getItem.call(this, slot) ?? JSON.stringify(presets[slot.split("@")[0]]) ?? null;
      };
    },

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

    popOutLabel: "Destacar mensagem",
    selectors: {
      card: "#chat .chat-log > .chat-message",
      cardHeader: ".message-header",
      chatInput: "#chat-message",
      menuEntry: "#context-menu .context-item",
      notice: "#notifications .notification",
      popOut: (id) => `.chat-popout .chat-message[data-message-id="${id}"]`,
      slot: (slot) => `#hotbar [data-slot="${slot}"]`,
      tab: (name) => `#sidebar-tabs [data-tab="${name}"]`,
      panel: (name) => `#sidebar #${name}`,
    },
  };
}
