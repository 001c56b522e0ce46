/** What the practice table and Foundry have in common for the driver. */
import { fileURLToPath } from "node:url";

export const fromRoot = (path) => new URL(`../../../${path}`, import.meta.url);

/** The file with a new world's content, for the `sample` option. */
export function sampleFile(sample) {
  const file = { true: "sandbox/sample.json", false: "tests/browser/driver/blank-world.json" }[sample] ?? sample;
  return sample === "new" ? undefined : fileURLToPath(fromRoot(file));
}

/** Runs in the page before it loads. Client settings are in localStorage by key, to which the table adds `@user`. */
export function presetSettings(presets) {
  const { getItem } = Storage.prototype;
  Storage.prototype.getItem = function (slot) {
    return getItem.call(this, slot) ?? JSON.stringify(presets[slot.split("@")[0]]) ?? null;
  };
}

export const SELECTORS = {
  card: "#chat .chat-log > .chat-message",
  cardHeader: ".message-header",
  chatInput: "textarea#chat-message, #chat-message [contenteditable=true]",
  menuEntry: "#context-menu .context-item",
  notice: "#notifications .notification",
  popOut: (id) => `.chat-popout .chat-message[data-message-id="${id}"]`,
  slot: (slot) => `#hotbar [data-slot="${slot}"]`,
  panel: (name) => `#sidebar #${name}`,
};
