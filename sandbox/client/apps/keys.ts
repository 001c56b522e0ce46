import { instances } from "./application.ts";
import { closest } from "./dom.ts";
import { host } from "./host.ts";

/** T targets the token under the pointer, or lets it go. */
function targetHovered(): void {
  const row = document.querySelector<HTMLElement>("[data-token-id]:hover");
  const token = host.canvas.scene?.tokens.get(row?.dataset.tokenId)?.object;
  token?.setTarget(!host.game.user.targets.has(token), { releaseOthers: true });
}

/**
 * Foundry's key bindings, which rest while a field or a form's button has the focus. Escape closes every window.
 * Tab and Space are the map's and the pause's, so they do nothing on a system's other controls. By the harsher
 * reading, T rests on any button.
 */
export function onKey(event: KeyboardEvent): void {
  if (closest(event, "input, textarea, select, [contenteditable], form button")) return;
  if (event.code === "KeyT" && !closest(event, "button")) targetHovered();
  if (event.key === "Escape")
    for (const app of instances.values()) if (app.hasFrame) void app.close({ closeKey: true });
  const inSystem = closest(event, `.message-content, .application.${host.game.system?.id}`);
  if (inSystem && (event.key === "Tab" || event.key === " ")) event.preventDefault();
}
