import type { Card } from "../../core/cards/card.ts";
import { Refusal } from "../../core/notices.ts";
import { requireActor, type Subject } from "../../core/subject.ts";

/** The character whom a card is about, or a refusal if they are gone. */
export function ownerOf(card: Card): { subject: Subject; actor: Actor } {
  const { subject } = card;
  if (!subject) throw new Refusal("Notice.BadRequest");
  return { subject, actor: requireActor(subject) };
}
