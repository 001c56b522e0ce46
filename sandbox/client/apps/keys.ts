import { instances } from "./application.ts";
import { closest } from "./dom.ts";
import { host } from "./host.ts";

/**
 * Foundry's key bindings, which rest only while a field or a form's button has the focus. Escape closes every window.
 * Tab and Space are the map's and the pause's, so they do nothing on a system's other controls.
 */
export function onKey(event: KeyboardEvent): void {
  if (closest(event, "input, textarea, select, [contenteditable], form button")) return;
  if (event.key === "Escape")
    for (const app of instances.values()) if (app.hasFrame) void app.close({ closeKey: true });
  const inSystem = closest(event, `.message-content, .application.${host.game.system?.id}`);
  if (inSystem && (event.key === "Tab" || event.key === " ")) event.preventDefault();
}
