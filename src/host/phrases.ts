/** What the engine says, in a viewer's language and with names as they may see them. */
import type { Phrase, Slots } from "#engine/text.ts";
import { actorAt } from "#host/foundry/documents.ts";
import { nameOf, subjectOf } from "./subject.ts";
import { formatNumber, t } from "./text.ts";

const localized = (value: Slots[string]): Slots[string] =>
  typeof value === "number" && !Number.isInteger(value) ? formatNumber(value) : value;

export function slotsOf({ slots: given = {}, about }: Phrase, user?: User): Slots {
  const slots = Object.fromEntries(Object.entries(given).map(([name, value]) => [name, localized(value)]));
  if (!about) return slots;
  const actor = actorAt(about);
  return { ...slots, name: actor ? nameOf(subjectOf(actor), user) : t("Card.Unknown") };
}

export const say = (phrase: Phrase): string => t(phrase.key, slotsOf(phrase));
