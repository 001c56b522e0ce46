import type { Card } from "./card.ts";

/** Draws a card again on this client, for when what it shows depends on more than its own data. */
export function redraw(card: Card): void {
  // Foundry draws only the latest messages, and would post an older one out of its place.
  if (!document.querySelector(`.chat-message[data-message-id="${card.id}"]`)) return;
  const log = ui.chat as foundry.applications.sidebar.tabs.ChatLog & { updateMessage(message: ChatMessage): unknown };
  log.updateMessage(card.message);
}
