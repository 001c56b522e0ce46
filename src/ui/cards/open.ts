import { cardOf, type Card } from "#host/cards/card.ts";

function isOpen(card: Card): boolean {
  try {
    return !card.voided && card.message.isContentVisible && Boolean(card.kind.isOpen?.(card));
  } catch {
    // A damaged card says so in the chat log, and must not take the list down with it.
    return false;
  }
}

/** The tests that this viewer can see and that still wait for rolls, latest first. */
export const openCards = (): Card[] =>
  game.messages.contents
    .flatMap((message) => cardOf(message) ?? [])
    .filter(isOpen)
    .reverse();
