import { cardsOf, type Card } from "./card.ts";

declare module "./kind.ts" {
  interface CardKind<S> {
    /** Whether the card still waits for rolls. The narrator's panel lists those that do. */
    isOpen?(card: Card<S>): boolean;
  }
}

/** The tests that this viewer can see and that still wait for rolls, latest first. Their features must be loaded. */
export const openCards = (): Card[] =>
  cardsOf()
    .filter((card) => !card.voided && card.message.isContentVisible && card.kind?.isOpen?.(card))
    .reverse();
