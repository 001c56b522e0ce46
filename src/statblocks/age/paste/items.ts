/** The lists of a block as items: the compendium's where it has them, and plain ones where it does not. */
import { CONTACT_TERMS } from "#engine/belongings/loan.ts";
import { fold } from "#host/text.ts";
import { roleNamed } from "#age/data/focus.ts";
import { ownItem, sameName, type ItemData } from "#statblocks/common/catalogue.ts";
import { equipmentOf } from "../../paste/gear.ts";
import { paragraphItem } from "../../paste/powers/paragraph.ts";
import type { Lookup } from "#statblocks/common/lookup.ts";
import type { MappedAge } from "../text/map.ts";
import type { AgeDetails } from "../text/parse.ts";
import drafter from "../text/power-draft.ts";

/** The attribute that usually goes with a focus of an ability that we lack. */
const NEAREST: Record<string, string> = { accuracy: "dexterity", fighting: "strength", cunning: "intelligence" };

const TERMS = { lent: /^(?:emprestado|lent)$/, kept: /^(?:permanente|for good)$/ };

const GEAR = ["age-gear", "age-armor", "age-shield", "age-weapon", "age-consumable"] as const;

/** "Dona Zefa (abrigo, emprestado)", as a copied sheet prints it in either language. */
function contactOf(printed: string): ItemData {
  const [, name = printed, provides = "", terms = ""] = /^(.+?) \((.+?)(?:, ([^,]+))?\)$/.exec(printed) ?? [];
  const known = CONTACT_TERMS.find((id) => TERMS[id].test(fold(terms)));
  if (known) return ownItem(name, "age-contact", "", { provides, terms: known });
  return ownItem(name, "age-contact", "", { provides: [provides, terms].filter(Boolean).join(", ") });
}

export function itemsOfBlock(
  { focuses, attacks }: MappedAge,
  details: AgeDetails,
  lookup: Lookup,
): { items: ItemData[]; money: string[] } {
  const { catalogue } = lookup;
  const focusOf = (name: string): ItemData => {
    const ability = details.focuses.find((focus) => sameName(focus.name, name))?.ability ?? "intelligence";
    const own = { attribute: NEAREST[ability] ?? ability, role: roleNamed(name) };
    return lookup.match(name, "age-focus") ?? ownItem(name, "age-focus", "", own);
  };
  // What is worn comes first, and is made apart.
  const carried = details.equipment.slice(details.worn.armor.length + details.worn.shields.length);
  const isWeapon = (name: string): boolean => attacks.some((attack) => sameName(attack.name, name));
  const { items: gear, money } = equipmentOf(carried, GEAR, lookup, isWeapon);
  const items = [
    ...catalogue.rejoin(focuses).map(focusOf),
    ...catalogue.rejoin(details.talents).map((name) => lookup.item(name, ["age-talent"])),
    ...details.powers.map((paragraph) => paragraphItem(paragraph, ["age-talent"], lookup, drafter)),
    ...catalogue.rejoin(details.spells).map((name) => lookup.item(name, ["age-spell"])),
    ...gear,
    ...details.contacts.map(contactOf),
  ];
  return { items, money };
}
