/** A card's `content`: what an export, a relay or a world opened without the system shows in its place. */
import { summaryOf } from "./report.ts";
import { inert } from "#host/foundry/inert.ts";
import { nameOf } from "#host/subject.ts";
import { t } from "#host/text.ts";
import { asOnlooker } from "#host/viewer.ts";
import type { Card } from "#host/cards/card.ts";

export const CONTENT_CLASS = "fc-content";

function lineOf(card: Card, blind: boolean): string {
  const { kind, subject, voided } = card;
  const heading = [subject && nameOf(subject), kind.title(card)].filter(Boolean).join(": ");
  // Without the system, Foundry would show a blind card's `content` to its author.
  const result = (voided || !blind) && summaryOf(card);
  return [heading, result].filter(Boolean).join(" · ");
}

/** It is always an element, since Foundry draws a message's rolls itself when `content` is bare text. */
export function contentOf(card: Card, blind: boolean = card.message.blind): string {
  let line: string;
  try {
    line = asOnlooker(() => lineOf(card, blind));
  } catch {
    line = t("Card.Damaged");
  }
  return `<p class="${CONTENT_CLASS}">${inert(line)}</p>`;
}
