/** A creature's "Nome: texto" paragraph as an item. */
import { storedRules } from "#engine/powers/stored.ts";
import { t } from "#host/text.ts";
import { nameKey, type ItemData } from "#statblocks/common/catalogue.ts";
import type { Lookup } from "#statblocks/common/lookup.ts";
import { fold } from "../../text/page.ts";
import type { Paragraph } from "../../text/paragraphs.ts";
import { differs } from "../../text/power/differs.ts";
import type { Drafter } from "../../text/power/drafter.ts";
import { draftWithParts } from "../../text/power/parts.ts";
import { readNamed } from "../../text/power/read.ts";

const OF_A_SPELL = /\b(?:magias?|feiticos?|conjur\w+|spells?|casts?)\b/;

/** A spider's "Teia" is not the wizard's spell, and a mule's "Coice" may have numbers of its own. */
function isAnother({ name, text }: Paragraph, entry: ItemData, drafter: Drafter, type: string): boolean {
  if (entry.type.endsWith("-spell") && !OF_A_SPELL.test(fold(text))) return true;
  const reading = readNamed(name, text, drafter.dialect);
  const drafted = reading ? draftWithParts(reading, drafter, type).rules : [];
  return differs(storedRules({ rules: drafted }), storedRules(entry.system));
}

/**
 * The catalogue's of that name, or else a plain one of the first type. The narrator's own entry is always meant, but one
 * of ours may only share the name, so then the user is asked.
 */
export function paragraphItem(
  paragraph: Paragraph,
  types: readonly [string, ...string[]],
  lookup: Lookup,
  drafter: Drafter,
): ItemData {
  const { name, text } = paragraph;
  const entry = lookup.catalogue.shippedAs(name.replace(/ ?\([^()]*\)$/, ""), types);
  if (!entry || !isAnother(paragraph, entry, drafter, types[0])) return lookup.item(name, types, text);
  const choices = [
    { value: "text", label: t("Paste.Namesake.text") },
    { value: "entry", label: t("Paste.Namesake.entry") },
  ];
  const chosen = lookup.offer(`namesake.${nameKey(name)}`, t("Paste.Namesake.label", { name }), choices, "text");
  return chosen === "entry" ? lookup.item(name, types, text) : lookup.own(name, types[0], text);
}
