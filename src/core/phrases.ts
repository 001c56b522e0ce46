/** What the engine says, in a viewer's language and with names as they may see them. */
import type { Phrase, Slots } from "./engine/text.ts";
import { actorAt } from "./foundry/documents.ts";
import { nameOf, subjectOf } from "./subject.ts";
import { t } from "./text.ts";

export function slotsOf({ slots = {}, about }: Phrase, user?: User): Slots {
  if (!about) return slots;
  const actor = actorAt(about);
  return { ...slots, name: actor ? nameOf(subjectOf(actor), user) : t("Card.Unknown") };
}

export const say = (phrase: Phrase): string => t(phrase.key, slotsOf(phrase));
