/** A card's `content`: what an export, a relay or a world opened without the system shows in its place. */
import { nameOf } from "../subject.ts";
import { t } from "../text.ts";
import { asOnlooker } from "../viewer.ts";
import type { Card } from "./card.ts";

declare module "./kind.ts" {
  interface CardKind<S> {
    /** The result in one short line of plain text, as this viewer may see it, for the message's `content`. */
    summary?(card: Card<S>): string;
  }
}

function lineOf(card: Card): string {
  const { kind, subject, voided } = card;
  const heading = [subject && nameOf(subject), kind.title(card)].filter(Boolean).join(": ");
  return [heading, voided ? t("Undo.Done") : kind.summary?.(card)].filter(Boolean).join(" · ");
}

/** Foundry enriches `content`, so nothing in a name may read as a link or an inline roll. */
const inert = (text: string): string => foundry.utils.escapeHTML(text).replaceAll("[", "［").replaceAll("]", "］");

/** It is always an element, since Foundry draws a message's rolls itself when `content` is bare text. */
export function contentOf(card: Card): string {
  try {
    return `<p>${inert(asOnlooker(() => lineOf(card)))}</p>`;
  } catch {
    return `<p>${inert(t("Card.Damaged"))}</p>`;
  }
}
